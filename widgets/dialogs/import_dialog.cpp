#include "widgets/dialogs/import_dialog.h"

#include "core/formats/catalogue.h"
#include "core/formats/levels/source_pictures.h"
#include "core/formats/native/mapping_file.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/level_preview.h"
#include "widgets/dialogs/rule_choice.h"
#include "widgets/dialogs/source_list.h"
#include "widgets/text/numbers.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace pathglass {

struct ImportDialog::Previewed {
    Project project;
    QList<SourceRow> rows;
    std::shared_ptr<const Pictures> pictures;
    QString text;
};

ImportDialog::Previewed ImportDialog::previewOf(const Level& level, const ImportMapping& mapping,
                                                std::shared_ptr<const Pictures> pictures) {
    const Loaded loaded = importLevel(level, mapping);
    const Grid& grid = loaded.project.grid;
    const QList<SourceRow> rows = listSources(level, mapping);
    if (!pictures || pictures->bounds != grid.bounds() || pictures->placement != loaded.project.placement) {
        const LevelArt art = paintArt(level, mapping);
        pictures = std::make_shared<const Pictures>(
            Pictures{std::make_shared<const QImage>(art.image), thumbnailsOf(level, mapping, rows, art.image),
                     art.remarks.mid(0, 1), grid.bounds(), loaded.project.placement});
    }
    const QStringList sentences = QStringList{tr("%1 × %2 cells, of which %3 are walls.")
                                                  .arg(grid.width())
                                                  .arg(grid.height())
                                                  .arg(countText(grid.count(kWall)))} +
                                  loaded.remarks + pictures->remarks;
    return {loaded.project, rows, pictures, sentences.join(u' ')};
}

ImportDialog::ImportDialog(QWidget* parent, Level level, const std::optional<ImportMapping>& mapping)
    : FormDialog(parent, tr("Import %1").arg(QFileInfo(level.path).fileName()), tr("Import")),
      level_(std::make_shared<const Level>(std::move(level))), guessed_(plainLabel()), sources_(new SourceList),
      choice_(new RuleChoice), result_(plainLabel()), preview_(new LevelPreview), job_([this](const QString& message) {
          showResult(message, true);
          acceptButton().setEnabled(false);
      }),
      lightJob_([this](const QString&) { preview_->light({}); }) {
    guess(mapping ? chosenIn(*mapping, *level_) : ImportOptions{});
    form().addRow(guessed_);
    addOptions();
    filter_->setPlaceholderText(tr("Filter by name or rule"));
    filter_->setAccessibleName(tr("Filter"));
    filter_->setClearButtonEnabled(true);
    form().addRow(filter_);
    form().addRow(sources_);
    form().addRow(tr("The chosen rows become"), choice_);
    result_->setObjectName("importResult");
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->addWidget(plainLabel(tr("Click the picture to say what everything like that cell is.")));
    column->addWidget(preview_, 1);
    column->addWidget(result_);
    setPreview(right);
    addMappingButtons();
    resize(1180, 680);

    connect(filter_, &QLineEdit::textChanged, sources_, &SourceList::filter);
    connect(sources_, &QTreeWidget::itemSelectionChanged, this, &ImportDialog::showChoice);
    connect(choice_, &RuleChoice::edited, this, [this] { setRules(choice_->rule()); });
    connect(preview_, &LevelPreview::pointedAt, this, &ImportDialog::offerChoices);
    listRows();
}

void ImportDialog::selectSource(const QString& key) {
    if (const auto found = std::ranges::find(level_->sources, key, &LevelSource::key); found != level_->sources.end()) {
        sources_->choose({static_cast<int>(found - level_->sources.begin())});
    }
}

void ImportDialog::addOptions() {
    if (level_->levels.size() > 1) {
        auto* levels = new QComboBox;
        levels->addItems(level_->levels);
        levels->setCurrentText(level_->name);
        form().addRow(tr("Level"), levels);
        connect(levels, &QComboBox::textActivated, this, [this, levels](const QString& name) {
            if (attempt(this, [&] { level_ = std::make_shared<const Level>(readLevel(level_->path, name)); })) {
                guess(chosenIn(mapping_, *level_));
                listRows();
            }
            levels->setCurrentText(level_->name);
        });
    }
    const auto addNumber = [this]<typename Box, typename Value>(const QString& label, Box* box,
                                                                Value ImportMapping::* member) {
        form().addRow(label, box);
        connect(this, &ImportDialog::mappingReplaced, box, [this, box, member] { box->setValue(mapping_.*member); });
        connect(box, &Box::valueChanged, this, [this, member](Value value) {
            mapping_.*member = value;
            preview();
        });
    };
    if (level_->takesColliderBox()) {
        QDoubleSpinBox* box = decimalBox(0, 1, mapping_.colliderBox, 2);
        box->setSingleStep(0.1);
        box->setToolTip(tr("A shape blocks a cell if it overlaps this central share of it"));
        addNumber(tr("Collider box"), box, &ImportMapping::colliderBox);
    }
    if (level_->takesThreshold()) {
        addNumber(tr("Dark below"), spinBox(1, 255, mapping_.threshold), &ImportMapping::threshold);
    }
    if (level_->takesCellSize()) {
        addNumber(tr("Pixels per cell"), spinBox(1, kMaxImageCell, mapping_.cellSize), &ImportMapping::cellSize);
    }
    auto* art = new QCheckBox(tr("Show the level's art in the preview"));
    art->setChecked(true);
    form().addRow(art);
    connect(art, &QCheckBox::toggled, this, [this](bool on) {
        showsArt_ = on;
        preview();
    });
}

void ImportDialog::addMappingButtons() {
    const QString kind = tr("Mapping");
    const auto load = [this, kind] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Load a mapping"), QFileInfo(level_->path).path(),
                                                          kind + " (*.json *.pathglass)");
        if (!path.isEmpty() && attempt(this, [&] { guess(chosenIn(readMappingFile(path), *level_)); })) {
            listRows();
        }
    };
    const auto keep = [this, kind] {
        const QString path = askForOutput(this, tr("Save the mapping"),
                                          QFileInfo(level_->path).dir().filePath("game.mapping"), {{kind, "json"}});
        attempt(this, [&] {
            const auto isPath = [&](const QString& file) {
                return QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(path);
            };
            if (std::ranges::any_of(level_->files, isPath)) {
                throw InputError(path, 0, tr("this file is a part of the level; choose another name"));
            }
            if (!path.isEmpty()) {
                writeMappingFile(mapping_, path);
            }
        });
    };
    for (QPushButton* added : {button(tr("Load mapping…"), tr("Use the rules that were saved for another level"), load),
                               button(tr("Save mapping…"), tr("Keep these rules for the game's other levels"), keep)}) {
        buttons().addButton(added, QDialogButtonBox::ResetRole);
    }
}

void ImportDialog::guess(const ImportOptions& options) {
    const Guess guessed = guessMapping(*level_, options);
    mapping_ = guessed.mapping;
    guessed_->setText(guessed.sentences.join(u' '));
    guessed_->setHidden(guessed.sentences.isEmpty());
}

void ImportDialog::listRows() {
    job_.cancel();
    pictures_.reset();
    sources_->fill(listSources(*level_, mapping_));
    sources_->showRules(mapping_);
    emit mappingReplaced();
    showChoice();
    preview();
}

void ImportDialog::showChoice() {
    const SourceIds chosen = sources_->chosen();
    choice_->setEnabled(!chosen.empty());
    choice_->present(chosen.empty() ? ImportRule{} : mapping_.ruleFor(level_->sources[chosen.front()].key));
    lightJob_.start([level = level_, mapping = mapping_,
                     chosen](const std::stop_token&) { return cellsOfSources(*level, mapping, chosen); },
                    [this](std::vector<CellRect> cells) { preview_->light(std::move(cells)); },
                    std::chrono::milliseconds(30));
}

void ImportDialog::setRules(ImportRule rule) {
    for (const int source : sources_->chosen()) {
        rule.source = level_->sources[source].key;
        mapping_.setRule(rule);
    }
    // A weak guess is not made once the user has chosen walls. What the picture shows stays, as their choice.
    attempt(this, [&] {
        const QList<ImportRule> shown = mapping_.rules;
        guess(chosenIn(mapping_, *level_));
        QSet<QString> kept;
        for (const ImportRule& own : std::as_const(mapping_.rules)) {
            kept.insert(own.source);
        }
        ImportOptions options = chosenIn(mapping_, *level_);
        for (ImportRule old : shown) {
            old.guessed = false;
            options.rules += kept.contains(old.source) ? QList<ImportRule>() : QList{old};
        }
        if (options != chosenIn(mapping_, *level_)) {
            guess(options);
        }
    });
    sources_->showRules(mapping_);
    preview();
}

void ImportDialog::offerChoices(Cell cell, QPoint onScreen) {
    constexpr CellCost kMud = 3 * kPlainToll;
    job_.finish();
    filter_->clear();
    const std::vector<CellCover> covers =
        acceptButton().isEnabled() ? coversOf(*level_, mapping_, cell) : std::vector<CellCover>();
    const SourceIds like = sourcesLike(*level_, covers, pictures_ ? pictures_->thumbnails : std::vector<QImage>());
    sources_->choose(like);
    if (like.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [text, rule] :
         {std::pair(tr("Everything like this is a wall"), ImportRule{{}, Effect::Wall}),
          std::pair(tr("Everything like this is mud, at a cost of 3"), ImportRule{{}, Effect::Costs, kMud}),
          std::pair(tr("Everything like this is free"), ImportRule{{}, Effect::Free})}) {
        menu->addAction(text, this, [this, chosen = rule] {
            setRules(chosen);
            choice_->present(chosen);
        });
    }
    QMenu* others = menu->addMenu(tr("Choose something else here"));
    QSet<int> listed;
    for (const CellCover& cover : covers) {
        for (const int source : cover.sources) {
            if (!listed.contains(source)) {
                listed.insert(source);
                others->addAction(withoutMnemonic(level_->sources[source].label), this,
                                  [this, source] { sources_->choose({source}); });
            }
        }
    }
    menu->popup(onScreen);
}

void ImportDialog::showResult(const QString& text, bool doubtful) {
    result_->setText(doubtful ? u"⚠ "_s + text : text);
}

void ImportDialog::preview() {
    job_.start([level = level_, mapping = mapping_,
                pictures = pictures_](const std::stop_token&) { return previewOf(*level, mapping, pictures); },
               [this](const Previewed& previewed) {
                   if (std::exchange(pictures_, previewed.pictures) != previewed.pictures) {
                       sources_->showThumbnails(pictures_->thumbnails);
                       showChoice();
                   }
                   preview_->present(previewed.project, showsArt_ ? pictures_->art : nullptr);
                   sources_->showCounts(previewed.rows);
                   showResult(previewed.text, emptinessWarning(previewed.project.grid).has_value());
                   acceptButton().setEnabled(true);
               },
               std::chrono::milliseconds(30));
}

} // namespace pathglass

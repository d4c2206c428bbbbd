#include "widgets/lab/lab_panel.h"

#include "core/formats/output_file.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/dialog.h"
#include "widgets/export/picture.h"
#include "widgets/paint/theme.h"
#include "widgets/text/numbers.h"
#include "widgets/text/refusal_text.h"

#include <QHeaderView>
#include <QMouseEvent>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

enum QuerySource : std::uint8_t { Random, Own };

constexpr int kTicks = 1000;
constexpr int kRowHeight = 24;

/// One for each goal. At most `count`, evenly spaced, because a scenario lists its queries from the shortest to the
/// longest.
std::vector<LabQuery> ownQueries(const Project& project, std::size_t count) {
    std::vector<LabQuery> all;
    for (const Query& query : project.queries) {
        for (const Cell goal : query.start ? query.goals() : std::vector<Cell>()) {
            all.push_back({*query.start, goal});
        }
    }
    std::vector<LabQuery> some(std::min(count, all.size()));
    for (std::size_t i = 0; i < some.size(); ++i) {
        some[i] = all[i * all.size() / some.size()];
    }
    return some;
}

/// The same search as a rung's. The lab ignores typed H, which a document can say only by choosing a heuristic.
Settings forDocument(Settings settings, const Grid& grid) {
    settings.ignoresTypedGuess = false;
    if (!usesTypedGuess(settings, grid)) {
        return settings;
    }
    if (grid.graph() != nullptr) {
        settings.heuristic = Heuristic::Zero;
    } else if (grid.links().empty() && !grid.lattice().isHex()) {
        settings.heuristic = settings.heuristicInUse();
    } else {
        settings.heuristic = Heuristic::Formula; // an empty one is the automatic H, which has no name of its own here
    }
    return settings;
}

} // namespace

LabPanel::LabPanel(Workspace& workspace)
    : Panel(workspace), count_(spinBox(1, 100'000, 100)), seed_(spinBox(0, 999'999, 1)),
      run_(button(tr("Run"), tr("Time every optimisation on these queries"), [this] { runOrCancel(); })),
      export_(
          button(tr("Export…"), tr("Write the figures as CSV, or the plots as a picture"), [this] { askAndWrite(); })),
      verdict_(plainLabel()), note_(plainLabel()), job_([this](const QString& message) {
          stop();
          note_->setText(message);
      }) {
    source_->addItems({tr("random"), tr("of the map's")});
    source_->setAccessibleName(tr("Which queries"));
    source_->setToolTip(
        tr("Seeded random queries, or one from each start to each of its goals in this document or scenario"));
    count_->setAccessibleName(tr("How many queries"));
    count_->setToolTip(count_->accessibleName());
    seed_->setAccessibleName(tr("Seed"));
    seed_->setPrefix(tr("seed "));
    run_->setObjectName("run");
    run_->setProperty("primary", true);
    progress_->setRange(0, kTicks);
    measure_->addItems(labMeasureNames());
    measure_->setAccessibleName(tr("What the plots show"));
    plot_->setObjectName("plot");
    plot_->setToolTip(tr("Click a bar to choose its rung, or a dot to open its query in the timeline"));
    plot_->installEventFilter(this);
    table_->setAccessibleName(tr("Figures of each rung"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->setMinimumSectionSize(kRowHeight);
    table_->verticalHeader()->setDefaultSectionSize(kRowHeight);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setShowGrid(false);
    table_->horizontalHeader()->setHighlightSections(false);
    verdict_->setFont(textFont(16, QFont::DemiBold));
    note_->setFont(textFont(14));
    setObjectName("panel");
    setAttribute(Qt::WA_StyledBackground);

    QVBoxLayout* column = scrollingColumn(this);
    column->setContentsMargins(24, 14, 24, 14);
    column->setSpacing(10);
    column->addLayout(row({headingLabel(tr("Optimisation lab"), 20), nullptr, faintLabel(tr("Queries")), count_,
                           source_, seed_, run_, measure_, export_}));
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, verdict_, plot_, note_, table_}) {
        column->addWidget(part);
    }
    column->addStretch();

    connect(source_, &QComboBox::currentIndexChanged, this,
            [this](int source) { seed_->setEnabled(source == Random); });
    connect(measure_, &QComboBox::currentIndexChanged, this, &LabPanel::replot);
    connect(table_, &QTableWidget::currentCellChanged, this, [this](int rung) {
        if (ladder_ && rung >= 0) {
            choose(rung);
        }
    });
    connect(&ticker_, &QTimer::timeout, this, &LabPanel::showProgress);
    source_->setCurrentIndex(workspace.project().queries.size() > 10 ? Own : Random);
    present({});
}

void LabPanel::replot() {
    plottedIn_ = &Theme::ofApplication();
    if (ladder_) {
        plot_->present(*ladder_, measure(), chosen_, *plottedIn_);
    }
}

void LabPanel::refresh() {
    if ((ladder_ || job_.busy()) &&
        measuredOn_ != std::pair(workspace().document.grid(), workspace().settings().rules)) {
        present({});
        note_->setText(tr("The map or its rules have changed. Run again for figures that are true of them."));
    } else if (plottedIn_ != &Theme::ofApplication()) {
        replot();
    }
}

void LabPanel::runOrCancel() {
    if (job_.busy()) {
        stop();
        return;
    }
    if (const std::optional<QString> refusal =
            refusalText({.rules = workspace().settings().rules}, workspace().document.grid())) {
        present({});
        note_->setText(*refusal);
        return;
    }
    measuredOn_ = {workspace().document.grid(), workspace().settings().rules};
    done_ = std::make_shared<std::atomic<double>>(0);
    run_->setText(tr("Cancel"));
    showProgress();
    progress_->show();
    ticker_.start(100);
    job_.start(
        [project = workspace().project(), rules = measuredOn_.second, random = source_->currentIndex() == Random,
         count = count_->value(), seed = seed_->value(), done = done_](const std::stop_token& stop) {
            return climbLadder(project.grid, rules,
                               random ? randomQueries(project.grid, rules, count, seed) : ownQueries(project, count),
                               {.stop = stop, .progress = [done](double share) { *done = share; }});
        },
        [this](std::optional<Ladder> ladder) {
            const bool asked = !ladder->queries.empty();
            present(asked ? std::move(ladder) : std::nullopt);
            if (!asked) {
                note_->setText(tr("There are no queries to run."));
            }
        });
}

void LabPanel::showProgress() {
    const std::vector<Rung> rungs = rungsFor(measuredOn_.second);
    const double done = *done_;
    progress_->setValue(static_cast<int>(done * kTicks));
    progress_->setFormat(
        rungName(rungs[std::min(static_cast<std::size_t>(done * std::ssize(rungs)), rungs.size() - 1)]));
}

void LabPanel::stop() {
    job_.cancel();
    ticker_.stop();
    run_->setText(tr("Run"));
    progress_->hide();
}

void LabPanel::present(std::optional<Ladder> ladder) {
    stop();
    ladder_ = std::move(ladder);
    for (QWidget* part : std::initializer_list<QWidget*>{measure_, export_, verdict_, plot_, table_}) {
        part->setVisible(ladder_.has_value());
    }
    if (!ladder_) {
        note_->setText(tr("Which optimisation is worth it on this map? Run the same queries up a ladder, from the "
                          "textbook's A* to the fastest algorithms."));
        return;
    }
    verdict_->setText(verdictText(*ladder_, measuredOn_.first));
    fillTable();
    choose(static_cast<int>(&ladder_->tuned() - ladder_->rungs.data()));
}

void LabPanel::fillTable() {
    const QStringList columns = QStringList{tr("Queries"), tr("Time each")} + labMeasureNames();
    table_->clear();
    table_->setColumnCount(static_cast<int>(columns.size()));
    table_->setRowCount(static_cast<int>(ladder_->rungs.size()));
    table_->setHorizontalHeaderLabels(columns);
    for (int line = 0; line < table_->rowCount(); ++line) {
        const Rung& rung = ladder_->rungs[line];
        QStringList figures{
            ladder_->answeredAll(rung) || rung.refused
                ? countText(std::ssize(rung.trials))
                : tr("%1 of %2").arg(countText(std::ssize(rung.trials)), countText(std::ssize(ladder_->queries)))};
        if (!rung.trials.empty()) {
            figures << secondsText(ladder_->summary(rung).meanSeconds);
            for (int number = 0; number < measure_->count(); ++number) {
                const auto shown = static_cast<LabMeasure>(number);
                figures << measureText(shown, measured(*ladder_, rung, shown));
            }
        }
        table_->setVerticalHeaderItem(line, new QTableWidgetItem(rungName(rung)));
        for (int column = 0; column < figures.size(); ++column) {
            table_->setItem(line, column, new QTableWidgetItem(figures[column]));
            table_->item(line, column)->setTextAlignment(Qt::AlignCenter);
        }
    }
    table_->setFixedHeight((table_->rowCount() + 2) * kRowHeight);
}

void LabPanel::choose(int rung) {
    chosen_ = rung;
    table_->selectRow(rung);
    note_->setText(rungNote(*ladder_, ladder_->rungs[rung], measuredOn_.first));
    replot();
}

bool LabPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress || !ladder_) {
        return false;
    }
    const QPointF point = static_cast<QMouseEvent*>(event)->position();
    if (const std::optional<int> rung = plot().rungAt(point)) {
        choose(*rung);
    } else if (const std::optional<int> query = plot().queryAt(point)) {
        openQuery(*query);
    }
    return true;
}

void LabPanel::openQuery(int query) {
    const LabQuery ends = ladder_->queries[query];
    workspace().document.edit(tr("Open a query of the lab"), [&](Project& project) {
        const auto same = [&](const Query& known) {
            return known.start == ends.start && known.goal == ends.goal && known.moreGoals.isEmpty();
        };
        project.activeQuery = static_cast<int>(std::ranges::find_if(project.queries, same) - project.queries.begin());
        if (project.activeQuery == project.queries.size()) {
            project.queries.append({tr("From the lab"), ends.start, ends.goal});
        }
        Settings& settings = searchSettings(project, workspace().activeSearch());
        const Notation notation = settings.notation;
        settings = forDocument(ladder_->rungs[chosen_].settings, project.grid);
        settings.notation = notation;
    });
    workspace().seek({});
    emit queryOpened();
}

void LabPanel::write(const QString& path) const {
    if (suffixOf(path) == u"csv") {
        writeFile(path, ladderCsv(*ladder_));
    } else {
        writeLadderPicture(path, *ladder_, measure(), chosen_);
    }
}

void LabPanel::askAndWrite() {
    const QString path = askForOutput(this, tr("Export the lab's results"), u"lab"_s,
                                      {{tr("Every query's figures"), "csv"},
                                       {tr("PNG picture"), "png"},
                                       {tr("SVG picture"), "svg"},
                                       {tr("PDF picture"), "pdf"}});
    if (!path.isEmpty() && ladder_) {
        attempt(this, [&] { write(path); });
    }
}

} // namespace pathglass

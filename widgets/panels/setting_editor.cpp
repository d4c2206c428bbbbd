#include "widgets/panels/setting_editor.h"

#include "core/formats/input_error.h"
#include "core/methods/guarantee.h"
#include "widgets/controls/fitting.h"
#include "widgets/controls/parts.h"
#include "widgets/panels/preset_box.h"
#include "widgets/text/wording.h"

#include <QCheckBox>
#include <QLineEdit>

namespace pathglass {

namespace {

bool namesUnitType(const LabelledSetting& field) { return field.name == u"unit"; }

} // namespace

void changeSetting(Workspace& workspace, const LabelledSetting& field, const QString& value) {
    workspace.document.edit(SettingEditor::tr("Change %1").arg(field.label), [&](Project& project) {
        Settings& settings = searchSettings(project, workspace.activeSearch());
        Settings changed = settings;
        field.set(changed, value);
        if (changed.algorithm != settings.algorithm) {
            changeAlgorithm(settings, changed.algorithm, knownPresets());
            return;
        }
        const bool renames = changed.notation != settings.notation;
        settings = changed;
        for (int index = 0; renames && index < searchCount(project); ++index) {
            searchSettings(project, index).notation = changed.notation;
        }
    });
}

QList<Choice> choicesIn(const LabelledSetting& field, const Workspace& workspace) {
    const Grid& grid = workspace.document.grid();
    const Settings& settings = workspace.settings();
    if (namesUnitType(field)) {
        QList<Choice> choices{{{}, SettingEditor::tr("Anyone")}};
        for (const UnitType& type : grid.unitTypes()) {
            choices.append({QString::fromStdString(type.name), QString::fromStdString(type.name)});
        }
        return choices;
    }
    if (field.name == u"costs" && settings.rules.directionCount(grid.lattice()) == grid.lattice().sideCount()) {
        return labelled(field.values, {SettingEditor::tr("1 a move"), SettingEditor::tr("10 a move")});
    }
    QList<Choice> choices = choicesOn(field, grid);
    // A value that this world refuses is still shown while it is the one in use.
    if (const QString value = field.get(settings); !choices.isEmpty() && !valuesOf(choices).contains(value)) {
        choices.append({value, field.labelOf(settings)});
    }
    for (Choice& choice : choices) {
        choice.label = field.name == u"words" ? choice.label : inTerms({grid, settings}, choice.label);
    }
    return choices;
}

bool suitsMap(const LabelledSetting& field, const Workspace& workspace) {
    const Grid& grid = workspace.document.grid();
    if (!appliesOn(field, grid)) {
        // Unless it is to be switched off again, because it has the search refused.
        return !field.hidden && refusalOf(workspace.settings(), grid) == Refusal::MapSettingOnGraph &&
               field.get(workspace.settings()) != field.get({});
    }
    if (namesUnitType(field)) {
        return !grid.unitTypes().empty() || !workspace.settings().rules.unit.empty();
    }
    return !grid.lattice().isHex() || (field.name != u"moves" && field.name != u"corners");
}

QString whyIdle(const LabelledSetting& field, const Workspace& workspace) {
    const Settings& settings = workspace.settings();
    const Traits& traits = settings.traits();
    const auto among = [&](const QStringList& names) { return names.contains(field.name); };
    if (workspace.project().query().isRange()) {
        if (!among({"moves", "corners", "costs", "ties", "max-steps", "agent-size", "unit", "order", "alternate",
                    "cell-names", "words"})) {
            return SettingEditor::tr("A movement range has no goal, and is always found as Dijkstra would.");
        }
    } else if ((among({"heuristic", "formula"}) && !traits.usesHeuristic()) ||
               (among({"weight"}) && !traits.takesWeight) || (among({"ties", "reopen"}) && !traits.takesTies) ||
               (among({"reopen"}) && traits.depthFirst()) || (among({"goal-test"}) && !traits.elementary()) ||
               (among({"cluster-size"}) && !traits.takesClusterSize)) {
        return SettingEditor::tr("%1 has no use for this setting.").arg(labelledSetting("algorithm").labelOf(settings));
    }
    return among({"corners"}) && settings.rules.moves == Moves::Four
               ? SettingEditor::tr("Only diagonal moves pass corners.")
               : QString();
}

SettingEditor::SettingEditor(Workspace& workspace, const LabelledSetting& field, bool snug)
    : Panel(workspace), field_(field) {
    QWidget* control = nullptr;
    if (field.isSwitch) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this](bool on) { apply(on ? "on" : "off"); });
        show_ = [box](const QString& value) { box->setChecked(value == u"on"); };
        control = box;
    } else if (field.choices.isEmpty() && !namesUnitType(field)) {
        auto* line = new QLineEdit;
        line->setPlaceholderText(field.name == u"formula" ? tr("such as max(dx, dy)") : QString());
        connect(line, &QLineEdit::editingFinished, this, [this, line] {
            if (line->isModified()) {
                line->setModified(false);
                apply(line->text());
            }
        });
        connect(line, &QLineEdit::returnPressed, line, &QWidget::clearFocus);
        show_ = [line](const QString& value) { line->setText(value); };
        control = line;
    } else {
        QComboBox* list = snug ? new SnugList : new QComboBox;
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMaxVisibleItems(static_cast<int>(kAlgorithms.size()));
        list->setFocusPolicy(Qt::TabFocus);
        connect(list, &QComboBox::activated, this, [this, list] { apply(list->currentData().toString()); });
        show_ = [list](const QString& value) {
            list->setCurrentIndex(list->findData(value, Qt::UserRole, Qt::MatchFixedString));
        };
        list_ = list;
        control = list;
    }
    control->setObjectName(field.name);
    control->setAccessibleName(field.label);
    setFocusProxy(control);
    setLayout(row({control}));
    SettingEditor::refresh();
}

void SettingEditor::offerChoices() {
    const QList<Choice> choices = choicesIn(field_, workspace());
    QStringList labels;
    std::ranges::transform(choices, std::back_inserter(labels), &Choice::label);
    if (std::exchange(offered_, labels) != labels) {
        list_->clear();
        for (const Choice& choice : choices) {
            list_->addItem(choice.label, choice.value);
        }
        shown_.reset();
    }
}

// A field that loses the focus as it is deleted must not apply its text.
SettingEditor::~SettingEditor() { focusProxy()->blockSignals(true); }

void SettingEditor::apply(const QString& value) {
    try {
        changeSetting(workspace(), field_, value);
        emit complained({});
    } catch (const InputError& error) {
        // A formula is kept to be mended; a wrong number must not look as if it were in use.
        if (field_.name != u"formula") {
            show_(field_.get(workspace().settings()));
        }
        emit complained(error.message());
    }
}

void SettingEditor::refresh() {
    // Scrubbing changes none of these.
    const Grid& grid = workspace().document.grid();
    const Basis basis{workspace().settings(), grid.lattice(), grid.unitTypes(),
                      workspace().project().query().isRange()};
    if (std::exchange(basis_, basis) == basis) {
        return;
    }
    const QString idle = whyIdle(field_, workspace());
    setEnabled(idle.isEmpty());
    focusProxy()->setToolTip(inTerms(workspace().project(), idle.isEmpty() ? field_.help : idle));
    if (auto* box = qobject_cast<QCheckBox*>(focusProxy())) {
        box->setText(inTerms(workspace().project(), field_.label));
    }
    if (list_ != nullptr) {
        offerChoices();
    }
    if (const QString value = field_.get(workspace().settings()); std::exchange(shown_, value) != value) {
        show_(value);
    }
}

} // namespace pathglass

#include "widgets/panels/setting_editor.h"

#include "core/formats/input_error.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace pathglass {

bool matters(const SettingField& field, const Settings& settings) {
    if (field.name == u"weight") {
        return settings.algorithm == Algorithm::AStar;
    }
    if (field.name == u"corners") {
        return settings.rules.moves == Moves::Eight;
    }
    if (field.name == u"ties" || field.name == u"reopen") {
        return settings.algorithm != Algorithm::BreadthFirst && !settings.repairs();
    }
    if (field.name == u"cluster-size") {
        return settings.algorithm == Algorithm::Hpa;
    }
    return (field.name != u"heuristic" && field.name != u"formula") || settings.usesHeuristic();
}

SettingEditor::SettingEditor(Workspace& workspace, const SettingField& field) : Panel(workspace), field_(field) {
    QWidget* control = nullptr;
    if (field.isSwitch) {
        auto* box = new QCheckBox(field.label);
        connect(box, &QCheckBox::clicked, this, [this](bool on) { apply(on ? "on" : "off"); });
        show_ = [box](const QString& value) { box->setChecked(value == u"on"); };
        control = box;
    } else if (field.choices.isEmpty()) {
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
        auto* list = new QComboBox;
        for (const Choice& choice : field.choices) {
            list->addItem(choice.label, choice.value);
        }
        list->setFocusPolicy(Qt::TabFocus);
        connect(list, &QComboBox::activated, this, [this, list] { apply(list->currentData().toString()); });
        show_ = [list](const QString& value) { list->setCurrentIndex(list->findData(value)); };
        control = list;
    }
    control->setObjectName(field.name);
    control->setAccessibleName(field.label);
    control->setToolTip(field.help);
    setFocusProxy(control);
    setLayout(row({control}));
}

// A field that loses the focus as it is deleted must not apply its text.
SettingEditor::~SettingEditor() { focusProxy()->blockSignals(true); }

void SettingEditor::apply(const QString& value) {
    try {
        workspace().editSettings(tr("Change %1").arg(field_.label),
                                 [&](Settings& settings) { field_.set(settings, value); });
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
    setEnabled(matters(field_, workspace().settings()));
    if (const QString value = field_.get(workspace().settings()); std::exchange(shown_, value) != value) {
        show_(value);
    }
}

} // namespace pathglass

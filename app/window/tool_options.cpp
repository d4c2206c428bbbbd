#include "app/window/menus.h"
#include "core/formats/input_error.h"
#include "widgets/controls/parts.h"
#include "widgets/tools/link_dialog.h"

#include <QCheckBox>

namespace pathglass {
namespace {

QCheckBox* switchFor(const Shell& shell, const QString& text, bool ToolChoice::* option) {
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(*shell.tool.*option);
    QObject::connect(box, &QCheckBox::clicked, box, [&shell, option](bool on) {
        shell.tool.update([&](ToolChoice& choice) { choice.*option = on; });
    });
    return box;
}

QDoubleSpinBox* budgetBox(const Shell& shell) {
    QDoubleSpinBox* box = decimalBox(0, 1e6, 0, 2);
    box->setObjectName("budget");
    box->setPrefix(Text::tr("Budget "));
    box->setAccessibleName(Text::tr("Budget"));
    box->setToolTip(Text::tr("The most that a cell in range may cost to reach"));
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [&shell](double budget) {
        if (shell.workspace().project().query().isRange()) {
            shell.document().edit(Text::tr("Set the movement range"),
                                  [&](Project& project) { project.query().budget = budget; });
        }
    });
    return box;
}

} // namespace

QWidget* makeToolOptions(const Shell& shell, bool /*asCard*/) {
    QSpinBox* size = spinBox(1, kLargestBrush, 1);
    size->setPrefix(Text::tr("Brush "));
    size->setAccessibleName(Text::tr("Brush size"));
    size->setToolTip(Text::tr("The brush's side, in cells ([ and ])"));
    QDoubleSpinBox* cost = linkCostBox();
    cost->setObjectName("link-cost");
    cost->setPrefix(Text::tr("Cost "));
    QDoubleSpinBox* budget = budgetBox(shell);
    QCheckBox* filled = switchFor(shell, Text::tr("Filled"), &ToolChoice::filled);
    QCheckBox* bothWays = switchFor(shell, Text::tr("Both ways"), &ToolChoice::bothWays);
    auto* options = new QWidget;
    options->setLayout(row({budget, filled, size, bothWays, cost}));
    options->setContentsMargins(0, 0, 4, 0);
    options->setStyleSheet("QAbstractSpinBox { padding: 0 4px; }");
    for (QAbstractSpinBox* box : options->findChildren<QAbstractSpinBox*>()) {
        box->setKeyboardTracking(false);
        // The tools' keys must work again once a number has been typed.
        QObject::connect(box, &QAbstractSpinBox::editingFinished, box, [&shell, box] {
            if (box->hasFocus()) {
                shell.tabs.current().setFocus();
            }
        });
    }
    const auto show = [&shell, size, cost, budget, filled, bothWays] {
        const bool searches = shell.tabs.count() > 0 && shell.tabs.current().mode() == Mode::Search;
        const ToolKind kind = searches ? shell.tool->kind : ToolKind::Pointer;
        const Query query = searches ? shell.workspace().project().query() : Query{};
        size->setVisible(kind >= ToolKind::Brush && kind <= ToolKind::Ellipse);
        filled->setVisible(kind == ToolKind::Rectangle || kind == ToolKind::Ellipse);
        bothWays->setVisible(kind == ToolKind::Link);
        cost->setVisible(kind == ToolKind::Link);
        budget->setVisible(query.isRange());
        if (const QSignalBlocker quiet(budget); query.isRange() && budget->value() != *query.budget) {
            budget->setValue(*query.budget);
        }
        if (size->value() != shell.tool->size) {
            size->setValue(shell.tool->size);
        }
    };
    show();
    QObject::connect(&shell.tool, &Notifier::changed, options, show);
    QObject::connect(&shell.tabs, &Tabs::stateChanged, options, show);
    QObject::connect(size, &QSpinBox::valueChanged, options,
                     [&](int side) { shell.tool.update([side](ToolChoice& choice) { choice.size = side; }); });
    QObject::connect(cost, &QDoubleSpinBox::valueChanged, options, [&shell, cost] {
        shell.tool.update([cost](ToolChoice& choice) { choice.linkCost = linkCostIn(*cost); });
    });
    return options;
}

} // namespace pathglass

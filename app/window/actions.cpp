#include "app/window/actions.h"

namespace pathglass {

QAction* Actions::add(QMenu* menu, const ActionSpec& spec) {
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.id);
    const QStringList shortcuts = spec.keys.split(u' ', Qt::SkipEmptyParts);
    action->setShortcuts(QList<QKeySequence>(shortcuts.begin(), shortcuts.end()));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? spec.tip : u"%1 (%2)"_qs.arg(spec.tip, keys));
    action->setCheckable(spec.checked != nullptr);
    menu->setToolTipsVisible(true);
    QObject::connect(action, &QAction::triggered, action, [this, run = spec.run] {
        run();
        update();
    });
    entries_.append({action, spec});
    return action;
}

QAction* Actions::operator[](const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const auto& entry) { return entry.second.id; });
    return found != entries_.end() ? found->first : nullptr;
}

QList<QAction*> Actions::all() const {
    QList<QAction*> actions;
    std::ranges::transform(entries_, std::back_inserter(actions), [](const auto& entry) { return entry.first; });
    return actions;
}

void Actions::update() {
    for (const auto& [action, spec] : std::as_const(entries_)) {
        action->setEnabled(!spec.enabled || spec.enabled());
        action->setChecked(spec.checked && spec.checked());
    }
}

} // namespace pathglass

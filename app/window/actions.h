#pragma once

#include "app/window/mode.h"

#include <QAction>
#include <QMenu>
#include <QScopedValueRollback>

#include <functional>
#include <optional>

namespace pathglass {

struct ActionSpec {
    QString id; ///< its object name
    QString text;
    QString tip;
    QString keys; ///< shortcuts, separated by spaces
    std::function<void()> run;
    std::function<bool()> enabled{};
    std::function<bool()> checked{};
};

/// Every action of the window, each in a menu and each able to say whether it applies now.
class Actions {
public:
    QAction* add(QMenu* menu, const ActionSpec& spec);
    /// While the result lives, the actions added apply, and have their keys, only in this mode.
    [[nodiscard]] QScopedValueRollback<std::optional<Mode>> onlyIn(Mode mode);
    QAction* operator[](const QString& id) const;
    QList<QAction*> all() const;
    /// Runs `prepare` each time before the action itself.
    void precede(const QAction* action, const std::function<void()>& prepare) { preparations_[action] = prepare; }
    void setMode(Mode mode);
    void update();

private:
    struct Entry {
        QAction* action;
        ActionSpec spec;
        std::optional<Mode> only;
    };

    bool inMode(const Entry& entry) const { return entry.only.value_or(mode_) == mode_; }
    void bindKeys(const Entry& entry) const;

    QList<Entry> entries_;
    QHash<const QAction*, std::function<void()>> preparations_;
    std::optional<Mode> adding_;
    Mode mode_ = Mode::Search;
};

} // namespace pathglass

#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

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
    QAction* operator[](const QString& id) const;
    QList<QAction*> all() const;
    void update();

private:
    QList<std::pair<QAction*, ActionSpec>> entries_;
};

} // namespace pathglass

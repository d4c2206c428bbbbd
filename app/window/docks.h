#pragma once

#include "app/window/tabs.h"

#include <QDockWidget>
#include <QMainWindow>

namespace pathglass {

/// The panels beside the map. Each is made for the current document when it is first seen.
class Docks : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QDockWidget* dock;
        QString name;
        QString tip;
        std::function<QWidget*(Workspace&)> make;

        /// Null until it is first seen.
        QWidget* panel() const;
        bool onShow() const;
    };

    Docks(QMainWindow& window, Tabs& tabs);
    ~Docks() override { empty(); }

    const QList<Entry>& entries() const { return entries_; }
    /// Brings the panel to the front, and returns it.
    QWidget* show(const QString& id);
    /// The layout of a first start.
    void resetLayout();

private:
    void add(const QString& id, const QString& name, const QString& tip,
             const std::function<QWidget*(Workspace&)>& make);
    void fill(const Entry& entry);
    void empty();
    void followTab();

    QMainWindow& window_;
    Tabs& tabs_;
    QList<Entry> entries_;
    QMetaObject::Connection insightWatch_;
};

} // namespace pathglass

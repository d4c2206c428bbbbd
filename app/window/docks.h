#pragma once

#include "app/window/actions.h"
#include "app/window/tabs.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPointer>

namespace pathglass {

/// The panels beside the map. Each is made for the current document when it is first seen, and
/// belongs to one mode.
class Docks : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QDockWidget* dock;
        QString name;
        QString tip;
        Mode mode;
        std::function<QWidget*(Tab&)> make;

        /// Null until it is first seen.
        QWidget* panel() const;
        bool onShow() const;
    };

    Docks(QMainWindow& window, Tabs& tabs, const Actions& actions);
    ~Docks() override { empty(); }

    const QList<Entry>& entries() const { return entries_; }
    /// Brings the panel to the front, and returns it.
    QWidget* show(const QString& id);
    /// The layout of a first start, for the mode on show.
    void resetLayout();
    /// Puts the other mode's panels away, and brings this one's back as they were.
    void showFor(Mode mode);

private:
    void add(const QString& id, const QString& name, const QString& tip, const std::function<QWidget*(Tab&)>& make,
             Mode mode = Mode::Search);
    void layOutSearch();
    void layOutPlay();
    void fill(const Entry& entry);
    void empty();
    void followTab();

    QMainWindow& window_;
    Tabs& tabs_;
    QList<Entry> entries_;
    Mode mode_ = Mode::Search;
    QList<QDockWidget*> putAway_; ///< the other mode's open docks, those in front last
    QPointer<Tab> filledFor_;
    bool playLaidOut_ = false;
    QMetaObject::Connection insightWatch_;
};

} // namespace pathglass

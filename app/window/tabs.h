#pragma once

#include "app/window/tab.h"
#include "core/formats/loaded.h"

#include <QPointer>
#include <QTabWidget>

namespace pathglass {

/// The open documents. Once the first is open, there is always a current one.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    explicit Tabs(Watched<ToolChoice>& tool);

    Tab& current() { return *at(currentIndex()); }
    Workspace& workspace() { return current().workspace; }

    Tab& add(Project project, Origin origin);
    /// The built-in example, with its playhead partway.
    void addExample();
    /// Reports what is wrong with the file, leaving the open documents as they are. Returns whether it opened.
    bool open(const QString& path);
    /// Offers the files to each opener, and opens them one by one if none takes them.
    void openAll(const QStringList& paths);
    /// `opener` is asked before files are opened as documents, and says whether it took them.
    void addOpener(const std::function<bool(const QStringList& paths)>& opener) { openers_.append(opener); }
    /// Opens what a crash left unsaved. Returns whether there was any.
    bool recover();

    void closeTab(int index);
    bool mayCloseAll();

    static QStringList recentFiles();

signals:
    /// To another tab or mode. Sent before a closed tab or a session goes, so that views of it can go first.
    void switched();
    /// Of the current tab, within one mode.
    void layoutChanged();
    void stateChanged();
    void remark(const QString& text);
    void manyQueriesOpened();

private:
    Tab* at(int index) const { return qobject_cast<Tab*>(widget(index)); }
    bool offerToOpeners(const QStringList& paths);
    void announce();
    void followMode(Tab& tab);
    void retitle(Tab& tab);
    std::optional<Loaded> read(const QString& path, bool& mappedByHand);
    void recover(const Autosave::Orphan& orphan, const QString& name);
    void remove(int index);

    Watched<ToolChoice>& tool_;
    QPointer<Tab> example_;
    QList<std::function<bool(const QStringList&)>> openers_;
};

} // namespace pathglass

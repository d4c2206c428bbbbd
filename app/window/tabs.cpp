#include "app/window/tabs.h"

#include "core/formats/catalogue.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/model/slides.h"
#include "widgets/text/language.h"

#include <QFileInfo>
#include <QSettings>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

void remember(const QString& path) {
    constexpr qsizetype kMostRecent = 10;
    if (!path.isEmpty()) {
        QStringList recent = QStringList{path} + Tabs::recentFiles();
        recent.removeDuplicates();
        QSettings().setValue("recent", recent.mid(0, kMostRecent));
    }
}

} // namespace

Tabs::Tabs(Watched<ToolChoice>& tool) : tool_(tool) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setTabBarAutoHide(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::tabCloseRequested, this, &Tabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        for (int other = 0; other < count(); ++other) {
            at(other)->shown().playhead.setPlaying(false);
        }
        if (index >= 0) {
            announce();
        }
    });
}

void Tabs::announce() {
    current().setFocus(); // a value half typed goes to its own document before its editor is deleted
    emit switched();
    emit stateChanged();
    current().setFocus();
}

void Tabs::followMode(Tab& tab) {
    if (tab.mode() == Mode::Play) {
        connect(&tab.session(), &PlaySession::changed, this, &Tabs::stateChanged);
        connect(&tab.shown(), &Workspace::remark, this, &Tabs::remark);
    }
    announce();
}

QStringList Tabs::recentFiles() { return QSettings().value("recent").toStringList(); }

Tab& Tabs::add(Project project, Origin origin) {
    remember(origin.path);
    auto* tab = new Tab(std::move(project), std::move(origin), tool_);
    Workspace& added = tab->workspace;
    connect(&added, &Workspace::changed, this, &Tabs::stateChanged);
    connect(&added, &Workspace::remark, this, &Tabs::remark);
    connect(&added.document.history(), &QUndoStack::indexChanged, this, &Tabs::stateChanged);
    for (const Notifier* shown : std::initializer_list<Notifier*>{&added.selection, &added.brush, &added.questioned}) {
        connect(shown, &Notifier::changed, this, &Tabs::stateChanged);
    }
    connect(&added.document.history(), &QUndoStack::cleanChanged, tab, [this, tab] { retitle(*tab); });
    connect(&tab->file, &DocumentFile::renamed, tab, [this, tab] {
        remember(tab->file.origin().path);
        retitle(*tab);
    });
    connect(tab, &Tab::modeChanged, this, [this, tab] { followMode(*tab); });
    // Whoever is drawing goes on drawing, and whoever is making slides goes on with this document's.
    if (const LayoutKind kind = count() > 0 ? current().layoutKind() : LayoutKind::Search;
        kind == LayoutKind::Draw || (kind == LayoutKind::Slides && !added.project().slides.isEmpty())) {
        tab->switchTo(kind);
    }
    connect(tab, &Tab::layoutChanged, this, [this, tab] {
        if (tab == currentWidget()) {
            tab->setFocus(); // a value half typed is taken before its editor is hidden
            emit layoutChanged();
            emit stateChanged();
            tab->setFocus();
        }
    });
    setCurrentIndex(addTab(tab, {}));
    retitle(*tab);
    // The example is only there until there is something else to show.
    if (example_ && !example_->workspace.document.modified() && example_->file.origin().path.isEmpty()) {
        remove(indexOf(example_));
    }
    return *tab;
}

void Tabs::retitle(Tab& tab) {
    const Origin& origin = tab.file.origin();
    setTabText(indexOf(&tab), withoutMnemonic(origin.name) + (tab.workspace.document.modified() ? "*" : ""));
    setTabToolTip(indexOf(&tab), plainTip(origin.path));
    emit stateChanged();
}

void Tabs::addExample() {
    example_ = &add(builtIn(":/examples/welcome.pathglass"), {tr("Example")});
    Workspace& example = example_->workspace;
    example_->switchTo(LayoutKind::Search);
    example.finish();
    // A step that finds a cheaper way into a cell shows more of A* than any other.
    const Recording& recording = *example.recording();
    example.playhead.seek({recording.series.nextImprovement(recording.trace->lastStep() * 7 / 10).value_or(1)});
    for (const Visit& visit : example.snapshot()->visits) {
        if (visit.result == VisitResult::Improved) {
            example.choose(visit.cell);
        }
    }
}

std::optional<Loaded> Tabs::read(const QString& path, bool& mappedByHand) {
    if (!isLevel(path)) {
        try {
            return openFile(path);
        } catch (const OutOfReach& outside) { // a scenario, which is nothing without its map
            Reach wider = Reach::around(path);
            wider.widen(outside.files());
            return askToRead(this, QFileInfo(path).fileName(), outside.files())
                       ? std::optional(openFile(path, {.reach = wider}))
                       : std::nullopt;
        }
    }
    ImportDialog dialog(this, readLevel(path));
    const ImportMapping guessed = dialog.mapping();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    mappedByHand = dialog.mapping() != guessed;
    return importLevel(dialog.level(), dialog.mapping());
}

bool Tabs::offerToOpeners(const QStringList& paths) {
    bool taken = true; // also if an opener fails, and has said why
    attempt(this, [&] { taken = std::ranges::any_of(openers_, [&](const auto& opener) { return opener(paths); }); });
    return taken;
}

void Tabs::openAll(const QStringList& paths) {
    if (paths.size() < 2 || !offerToOpeners(paths)) {
        for (const QString& path : paths) {
            open(path);
        }
    }
}

bool Tabs::open(const QString& path) {
    if (offerToOpeners({path})) {
        return true;
    }
    const QFileInfo file(path);
    for (int index = 0; index < count() && !isLevel(path); ++index) {
        if (const QString& known = at(index)->file.origin().path; file.exists() && !known.isEmpty() &&
                                                                  at(index)->file.origin().recovered.isEmpty() &&
                                                                  QFileInfo(known) == file) {
            setCurrentIndex(index);
            return true;
        }
    }
    std::optional<Loaded> loaded;
    bool mappedByHand = false;
    if (!attempt(this, [&] { loaded = read(path, mappedByHand); }) || !loaded) {
        return false;
    }
    Tab& tab = add(loaded->project, {.name = file.fileName(),
                                     .path = file.absoluteFilePath(),
                                     .rewritable = loaded->rewritable && !isLevel(path),
                                     .reach = isLevel(path) ? Reach() : Reach::around(path),
                                     .sources = loaded->sources});
    Workspace& opened = tab.workspace;
    if (mappedByHand) {
        opened.document.history().resetClean();
    }
    QStringList remarks = loaded->remarks;
    // A page brings its own settings, which must not replace the document's unasked.
    if (const QList<Slide>& slides = loaded->project.slides;
        !slides.isEmpty() && projectOf(loaded->project, slides.first()) == loaded->project) {
        tab.switchTo(tab.layoutKind() == LayoutKind::Slides ? LayoutKind::Slides : LayoutKind::Learn);
        turnSlide(opened, 0);
    } else if (!slides.isEmpty()) {
        remarks.append(tr("This document has slides. Page Down shows the first."));
    }
    if (!loaded->project.play.units.empty()) {
        remarks.append(tr("This document has units. F6 plays them."));
    }
    if (const QFileInfo scenario(path + u".scen"_s); scenario.isFile()) {
        remarks.append(tr("Open %1 for this map's queries.").arg(scenario.fileName()));
    }
    if (loaded->project.queries.size() > 1) {
        emit manyQueriesOpened();
    }
    emit remark(remarks.join(u' '));
    if (loaded->project.level && loaded->doubt && loaded->doubt->kind == Doubt::Kind::LinkNotFollowed) {
        tab.file.offerToFollowLevel();
    }
    return true;
}

void Tabs::recover(const Autosave::Orphan& orphan, const QString& name) {
    // Noted first, so that the next start knows if opening it is what crashes.
    Autosave::setCrashes(orphan.copy, orphan.crashes + 1);
    Loaded loaded = load(orphan.copy);
    loaded.remarks.prepend(tr("Pathglass did not close properly. This is the work that was not saved."));
    if (Project& project = loaded.project; orphan.crashes > 0 && project.query().start) {
        project.activeQuery = static_cast<int>(project.queries.size());
        project.queries.append({tr("No search")});
        loaded.remarks.append(tr("Its search was running then, so it has not been started again. Change its settings, "
                                 "then choose it under Queries."));
    }
    // The original may have changed since, so saving asks where to.
    add(loaded.project, {tr("%1 (recovered)").arg(name), orphan.original, false, orphan.copy,
                         Reach::around(orphan.original.isEmpty() ? orphan.copy : orphan.original)})
        .workspace.document.history()
        .resetClean();
    // Queued, because the window is still being built.
    QTimer::singleShot(0, this, [this, said = loaded.remarks.join(u' '), held = orphan.crashes > 0] {
        if (held) {
            emit manyQueriesOpened();
        }
        emit remark(said);
    });
}

bool Tabs::recover() {
    bool any = false;
    for (const Autosave::Orphan& orphan : Autosave::orphans()) {
        const QString name = orphan.original.isEmpty() ? tr("Untitled") : QFileInfo(orphan.original).fileName();
        if (orphan.crashes > 1 &&
            ask(this,
                tr("Pathglass stopped while it was recovering %1. The unsaved work is in %2.").arg(name, orphan.copy),
                {tr("Try again"), tr("Not now")}) != 0) {
            continue;
        }
        const bool opened = attempt(this, [&] { recover(orphan, name); });
        if (!opened) {
            QFile::rename(orphan.copy, orphan.copy + ".unreadable"); // kept, but not tried at every start
        }
        any = any || opened;
    }
    return any;
}

void Tabs::remove(int index) {
    const std::unique_ptr<Tab> closed(at(index));

    removeTab(index);
}

void Tabs::closeTab(int index) {
    setCurrentIndex(index);
    if (!current().file.mayClose()) {
        return;
    }
    Tab* closing = &current();
    example_ = example_ == closing ? nullptr : example_;
    if (count() == 1) {
        addExample();
    }
    remove(indexOf(closing));
}

bool Tabs::mayCloseAll() {
    for (int index = 0; index < count(); ++index) {
        if (at(index)->workspace.document.modified()) {
            setCurrentIndex(index);
            if (!current().file.mayClose()) {
                return false;
            }
        }
    }
    return true;
}

} // namespace pathglass

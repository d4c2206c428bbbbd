#include "app/window/examples.h"
#include "app/window/menus.h"
#include "core/formats/catalogue.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/generate_dialog.h"
#include "widgets/dialogs/map_dialogs.h"
#include "widgets/dialogs/own_edits_dialog.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

void askToOpen(const Shell& shell) {
    QStringList filters;
    QStringList all;
    for (const Format& format : formats()) {
        filters.append(u"%1 (*.%2)"_s.arg(format.name, format.suffixes.join(u" *.")));
        all += format.suffixes;
    }
    all.removeDuplicates();
    filters.prepend(Text::tr("Maps, graphs and levels (*.%1)").arg(all.join(u" *.")));
    const QString folder = QFileInfo(Tabs::recentFiles().value(0)).path();
    for (const QString& path :
         QFileDialog::getOpenFileNames(&shell.window, Text::tr("Open"), folder, filters.join(u";;"), nullptr,
                                       QFileDialog::HideNameFilterDetails)) {
        shell.tabs.open(path);
    }
}

void addRecentMenu(const Shell& shell, QMenu* menu) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&shell, menu] {
        menu->clear();
        for (const QString& path : Tabs::recentFiles()) {
            menu->addAction(withoutMnemonic(path), menu, [&shell, path] { shell.tabs.open(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(Text::tr("None yet"))->setEnabled(false);
        }
    });
}

void addExampleMenu(const Shell& shell, QMenu* menu) {
    for (const ExampleEntry& example : exampleEntries()) {
        shell.actions.add(menu, {"example-" + example.id, example.title, example.about, {}, [&shell, example] {
                                     Workspace& opened =
                                         shell.tabs.add(load(example.path()).project, {example.title}).workspace;
                                     shell.layouts.switchTo(LayoutKind::Search);
                                     shell.takeUp(ToolKind::Pointer);
                                     emit opened.remark(example.about);
                                 }});
    }
}

void showOwnEdits(const Shell& shell) {
    if (OwnEditsDialog(&shell.window, shell.workspace().project(), *shell.workspace().art).exec() ==
        QDialog::Accepted) {
        shell.tabs.current().file.handBack();
    }
}

} // namespace

void addFileMenu(const Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions;
    Tabs& tabs = shell.tabs;
    actions.add(menu, {"new", Text::tr("&New…"), Text::tr("Start an empty map"), "Ctrl+N", [&] {
                           if (const std::optional<Project> map = askForNewMap(&shell.window)) {
                               tabs.add(*map, {Text::tr("Untitled")});
                               shell.takeUp(ToolKind::Brush);
                           }
                       }});
    actions.add(menu, {"new-graph", Text::tr("New grap&h"), Text::tr("Start an empty graph of nodes and edges"),
                       "Ctrl+Alt+N", [&] {
                           tabs.add({Grid(Graph())}, {Text::tr("Untitled graph")});
                           shell.layouts.switchTo(LayoutKind::Draw);
                           shell.actions.update();
                           shell.actions["tool-node"]->trigger();
                       }});
    actions.add(
        menu, {"generate", Text::tr("&Generate…"), Text::tr("Start from a maze, rooms, caves or noise terrain"),
               "Ctrl+Shift+N", [&] {
                   if (GenerateDialog dialog(&shell.window); dialog.exec() == QDialog::Accepted) {
                       tabs.add(dialog.generated(), {Text::tr("Generated")}).workspace.document.history().resetClean();
                   }
               }});
    actions.add(menu, {"open", Text::tr("&Open…"), Text::tr("Open a document, a map or a game's level"), "Ctrl+O",
                       [&] { askToOpen(shell); }});
    addRecentMenu(shell, menu->addMenu(Text::tr("Open &recent")));
    addExampleMenu(shell, menu->addMenu(Text::tr("Open an &example")));
    menu->addSeparator();
    actions.add(menu, {"save", Text::tr("&Save"), Text::tr("Save the document"), "Ctrl+S",
                       [&] { tabs.current().file.save(); }});
    actions.add(menu, {"save-as", Text::tr("Save &as…"), Text::tr("Save under another name"), "Ctrl+Shift+S",
                       [&] { tabs.current().file.saveAs(); }});
    actions.add(menu, {"own-edits",
                       Text::tr("Cells &painted here…"),
                       Text::tr("List what you drew over the linked level, and hand it back to Tiled"),
                       {},
                       [&] { showOwnEdits(shell); },
                       [&] { return shell.workspace().project().level.has_value(); }});
    menu->addSeparator();
    actions.add(menu, {"next-tab", Text::tr("Next &tab"), Text::tr("Go to the next document"), "Ctrl+Tab",
                       [&] { tabs.setCurrentIndex((tabs.currentIndex() + 1) % tabs.count()); },
                       [&] { return tabs.count() > 1; }});
    actions.add(menu, {"close", Text::tr("&Close"), Text::tr("Close this document"), "Ctrl+W",
                       [&] { tabs.closeTab(tabs.currentIndex()); }});
    actions.add(menu,
                {"quit", Text::tr("&Quit"), Text::tr("Close every document"), "Ctrl+Q", [&] { shell.window.close(); }});
}

} // namespace pathglass

#include "app/window/menus.h"
#include "core/formats/input_error.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/progress_dialog.h"
#include "widgets/export/worksheet.h"
#include "widgets/model/frames.h"
#include "widgets/panels/storyboard_panel.h"

#include <QApplication>
#include <QClipboard>

namespace pathglass {
namespace {

void exportWorksheet(const Shell& shell) {
    const QString path =
        askForOutput(&shell.window, Text::tr("Export a worksheet"),
                     shell.tabs.current().file.suggestion() + Text::tr("-worksheet"), {{Text::tr("PDF"), "pdf"}});
    SlideMaker maker = slideMakerOf(shell.workspace());
    if (!path.isEmpty() && runWithProgress(&shell.window, Text::tr("Writing the worksheet"),
                                           [&](const Progress&) { writeWorksheet(path, maker); })) {
        emit shell.workspace().remark(Text::tr("Wrote %1").arg(path));
    }
}

} // namespace

void addExportMenu(const Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions;
    const auto dialogFor = [&](ExportKind kind) {
        return [&shell, kind] {
            shell.playhead().setPlaying(false);
            shell.workspace().finish();
            ExportDialog(&shell.window, shell.workspace(), kind,
                         shell.tabs.current().file.suggestion() + Text::tr("-search"))
                .exec();
        };
    };
    const auto hasSearch = [&] { return shell.workspace().recording() != nullptr; };
    actions.add(menu, {"export-picture", Text::tr("&Picture…"), Text::tr("Export this moment as PNG, SVG or PDF"),
                       "Ctrl+E", dialogFor(ExportKind::Picture)});
    actions.add(menu, {"copy-picture", Text::tr("&Copy as a picture"),
                       Text::tr("Put this moment on the clipboard, at 1920 × 1080"), "Ctrl+Shift+C", [&] {
                           shell.workspace().finish();
                           QApplication::clipboard()->setImage(
                               pictureOf(slideMakerOf(shell.workspace()).make(captureFrame(shell.workspace())), {}));
                           emit shell.workspace().remark(Text::tr("The picture is on the clipboard."));
                       }});
    actions.add(menu, {"export-animation",
                       Text::tr("&Animation…"),
                       Text::tr("Export the whole search as GIF or MP4"),
                       {},
                       dialogFor(ExportKind::Animation),
                       hasSearch});
    menu->addSeparator();
    actions.add(menu, {"add-slide", Text::tr("Add to &slides"),
                       Text::tr("Capture this moment and view for the storyboard"), "S", [&] {
                           addFrame(shell.workspace());
                           shell.docks.show("slides");
                       }});
    actions.add(menu, {"suggest-slides",
                       Text::tr("S&uggest slides"),
                       Text::tr("Add a slide for each key moment"),
                       {},
                       [&] {
                           addSuggestedFrames(shell.workspace());
                           shell.docks.show("slides");
                       },
                       hasSearch});
    QMenu* annotate = menu->addMenu(Text::tr("A&nnotate"));
    addTools(shell, annotate, ToolKind::Arrow, ToolKind::Callout);
    actions.add(
        annotate,
        {"clear-annotations", Text::tr("Remove all"), Text::tr("Remove every arrow, highlight and callout"), {}, [&] {
             shell.document().edit(Text::tr("Remove annotations"),
                                   [](Project& project) { project.annotations.clear(); });
         }});
    actions.add(menu,
                {"export-deck", Text::tr("&Deck…"), Text::tr("Export the slides as PPTX, PDF or numbered pictures"),
                 "Ctrl+Shift+E", dialogFor(ExportKind::Deck)});
    actions.add(menu, {"export-worksheet",
                       Text::tr("&Worksheet…"),
                       Text::tr("Export a printable exercise with its answer key"),
                       {},
                       [&] { exportWorksheet(shell); },
                       hasSearch});
    menu->addSeparator();
    actions.add(
        menu,
        {"export-map", Text::tr("&Map…"), Text::tr("Export the map for Tiled, a game engine or a benchmark"), {}, [&] {
             shell.tabs.current().file.exportMap();
         }});
}

} // namespace pathglass

#include "app/window/menus.h"
#include "app/window/play_window.h"
#include "core/formats/input_error.h"
#include "widgets/dialogs/dialog.h"
#include "widgets/play/play_studies.h"
#include "widgets/text/language.h"

namespace pathglass {
namespace {

/// Where a document's run was left, kept on its workspace.
constexpr const char* kPlayTick = "playTick";

void openSearch(const Shell& shell, const Route& route, const Rules& rules) {
    Workspace& opened = shell.tabs.add(searchOf(route, rules), {Text::tr("A unit's search")}).workspace;
    if (route.source == Source::FlowField) {
        emit opened.remark(Text::tr("A flow field is Dijkstra run backwards from the goal over the whole map. This "
                                    "one runs forwards from there, and stops at the unit."));
    } else if (route.source == Source::DStarRepair) {
        emit opened.remark(Text::tr("The unit mended an earlier search. This is the same question, searched afresh."));
    }
}

void play(const Shell& shell, bool atOnce) {
    Workspace& workspace = shell.workspace();
    workspace.playhead.setPlaying(false);
    RoutePtr route;
    const Rules rules = walkingRules(workspace.project().settings.rules.moves);
    attempt(&shell.window, [&] {
        PlayWindow window(&shell.window, workspace.document, shell.tabs.current().file.origin().name);
        PlaySession& session = window.session();
        session.stage.playhead.seek({workspace.property(kPlayTick).toInt()});
        if (atOnce) {
            session.selected.set({0});
            session.stage.playhead.setPlaying(true);
        }
        window.exec();
        workspace.setProperty(kPlayTick, session.state().tick);
        route = window.routeToOpen();
    });
    if (route) {
        openSearch(shell, *route, rules);
    }
}

} // namespace

void addPlayMenu(const Shell& shell, QMenu* menu) {
    shell.actions.add(menu,
                      {"play-mode", Text::tr("&Play mode"), Text::tr("Place units on this map and watch them walk"),
                       "F6", [&] { play(shell, false); }});
    menu->addSeparator();
    const auto addScene = [&](const QString& file, const QString& title, const QString& tip) {
        shell.actions.add(menu, {"scene-" + file, title, tip, {}, [&shell, file, title] {
                                     shell.tabs.add(builtIn(u":/scenes/%1.pathglass"_qs.arg(file)), {title});
                                     play(shell, true);
                                 }});
    };
    addScene("guard", Text::tr("One guard"), Text::tr("A patrol, and a chase that plans again as its target moves"));
    addScene("door", Text::tr("A closing door"), Text::tr("Three ways to react when a path is blocked"));
    addScene("crossing", Text::tr("Two crowds crossing"), Text::tr("How units keep out of each other's way"));
    addScene("pass", Text::tr("An army through a pass"), Text::tr("One flow field in place of hundreds of searches"));
    addScene("cover", Text::tr("Cover to cover"), Text::tr("A behaviour tree that advances on an enemy"));
}

} // namespace pathglass

#include "app/window/menus.h"
#include "core/formats/input_error.h"
#include "widgets/dialogs/presenter.h"
#include "widgets/model/frames.h"
#include "widgets/panels/quiz_panel.h"
#include "widgets/text/language.h"

#include <QDir>

namespace pathglass {
namespace {

void addLessons(const Shell& shell, QMenu* menu) {
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        const Project lesson = builtIn(file.filePath());
        const QString title = lesson.frames.first().title;
        shell.actions.add(menu, {"lesson-" + file.baseName(),
                                 u"%1. %2"_qs.arg(menu->actions().size() + 1).arg(title),
                                 lesson.frames.first().caption,
                                 {},
                                 [&shell, lesson, title] {
                                     shell.takeUp(ToolKind::Pointer);
                                     turnPage(shell.tabs.add(lesson, {title}).workspace, 0);
                                 }});
    }
}

} // namespace

void addLearnMenu(const Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions;
    addLessons(shell, menu->addMenu(Text::tr("&Lessons")));
    const auto scope = shell.actions.onlyIn(Mode::Search);
    const auto hasPages = [&] { return !shell.workspace().project().frames.isEmpty(); };
    actions.add(menu, {"next-page", Text::tr("&Next page"), Text::tr("Show the next page of the lesson or storyboard"),
                       "PgDown", [&] { turnPage(shell.workspace(), 1); }, hasPages});
    actions.add(menu, {"previous-page", Text::tr("P&revious page"), Text::tr("Show the page before"), "PgUp",
                       [&] { turnPage(shell.workspace(), -1); }, hasPages});
    menu->addSeparator();
    addTools(shell, menu, ToolKind::WhyNot, ToolKind::WhyNot);
    const auto addQuestion = [&](const QString& id, const QString& text, const QString& tip, Insight insight) {
        actions.add(menu, {id, text, tip, {}, [&shell, insight] {
                               shell.workspace().look.update([insight](Look& look) { look.insight = insight; });
                               shell.docks.show("explain");
                               if (insight == Insight::None) {
                                   shell.playhead().seek(Playhead::kEnd);
                               }
                           }});
    };
    addQuestion("why-no-path", Text::tr("Why n&o path?"),
                Text::tr("Show the region reached, and the fewest walls in the way"), Insight::None);
    addQuestion("cheapest-paths", Text::tr("Every &equally cheap path"),
                Text::tr("Show each cell that lies on a cheapest path"), Insight::CheapestPaths);
    addQuestion("doctor", Text::tr("Heuristic &doctor"), Text::tr("Set the guess against the true cost in every cell"),
                Insight::Doctor);
    menu->addSeparator();
    actions.add(menu,
                {"quiz", Text::tr("&Quiz"), Text::tr("Be asked which cell is next, and for its G, H and F"), "Q", [&] {
                     shell.takeUp(ToolKind::Pointer);
                     qobject_cast<QuizPanel*>(shell.docks.show("quiz"))->ask();
                 }});
    actions.add(menu,
                {"present", Text::tr("&Present"), Text::tr("Full screen, for a projector and a clicker; Esc ends it"),
                 "F5", [&] { Presenter(&shell.window, shell.workspace()).exec(); }});
}

} // namespace pathglass

#include "app/window/lessons.h"
#include "core/formats/input_error.h"
#include "widgets/dialogs/presenter.h"
#include "widgets/model/page_reader.h"
#include "widgets/panels/lesson_card.h"
#include "widgets/panels/quiz_panel.h"
#include "widgets/text/course.h"

namespace pathglass {
namespace {

PageReader& readerOf(const Shell& shell) { return PageReader::of(shell.workspace()); }

/// The first, unless a lesson is on show; empty after the last.
QString nextLesson(const Shell& shell) { return courseLessons().value(placeInCourse(readerOf(shell).lesson()) + 1).id; }

void turnForward(const Shell& shell) {
    PageReader& reader = readerOf(shell);
    const bool atEnd = reader.page() != nullptr && reader.place() + 1 == shell.workspace().project().slides.size();
    if (atEnd && !reader.lesson().isEmpty() && !nextLesson(shell).isEmpty() &&
        shell.layouts.current() == LayoutKind::Learn) {
        openLesson(shell, nextLesson(shell));
    } else {
        reader.turn(1);
    }
}

void startQuiz(const Shell& shell) {
    shell.takeUp(ToolKind::Pointer);
    readerOf(shell).setAside(); // first, since a page may hide the panels
    qobject_cast<QuizPanel*>(shell.layouts.show("quiz"))->ask();
}

/// A copy of the map and the search on show, without the pages, beside the tools.
void tryOnMyOwn(const Shell& shell) {
    Project copy = shell.workspace().project();
    copy.slides.clear();
    copy.settings.fault = Fault::None;
    shell.tabs.add(copy, {Text::tr("My own map")}).switchTo(LayoutKind::Search);
    shell.takeUp(ToolKind::Brush);
    emit shell.workspace().remark(Text::tr("This copy is yours to change. The lesson waits in its own tab."));
}

/// Each page has the tree if it speaks of it, and none has the quiz, whose questions would cross its own.
void fitPanelsToPage(const Shell& shell) {
    const Slide* page = readerOf(shell).page();
    if (page == nullptr || shell.layouts.current() != LayoutKind::Learn) {
        return;
    }
    const bool ofTree = page->parts.value_or(Parts()).testFlag(Part::Tree);
    for (const auto& [panel, wanted] : {std::pair("quiz", false), std::pair("tree", ofTree)}) {
        if (shell.layouts.panelsOnShow().contains(panel) != wanted) {
            shell.layouts.toggle(panel);
        }
    }
}

void furnishLearn(const Shell& shell, QMenu* lessons) {
    shell.layouts.supply(LayoutKind::Learn, LayoutSlot::Card, [](Tab& tab) { return new LessonCard(tab.workspace); });
    shell.layouts.supply(LayoutKind::Learn, LayoutSlot::Bar,
                         [lessons](Tab& tab) { return makeLessonPicker(tab, lessons); });
    shell.layouts.setButtons(LayoutKind::Learn,
                             {{"quiz", Text::tr("Quiz me")}, {"try-on-my-own", Text::tr("Try it on my own")}});
    // Learn shows no tools, so whatever was in hand would be there unseen.
    QObject::connect(&shell.layouts, &Layouts::arranged, lessons, [&shell] {
        if (shell.layouts.current() == LayoutKind::Learn) {
            shell.takeUp(ToolKind::Pointer);
            fitPanelsToPage(shell);
        }
    });
    QObject::connect(&shell.tabs, &Tabs::switched, lessons,
                     [&shell, lessons, links = QList<QMetaObject::Connection>()]() mutable {
                         for (const QMetaObject::Connection& link : std::as_const(links)) {
                             QObject::disconnect(link);
                         }
                         Workspace& workspace = shell.workspace();
                         // Queued, because opening a lesson may close the tab that asks for it.
                         links = {QObject::connect(
                                      &workspace, &ViewState::lessonWanted, lessons,
                                      [&shell](const QString& id) { openLesson(shell, id); }, Qt::QueuedConnection),
                                  QObject::connect(&workspace.slide, &Notifier::changed, lessons,
                                                   [&shell] { fitPanelsToPage(shell); })};
                     });
}

} // namespace

void addLearnMenu(const Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions;
    QMenu* lessons = menu->addMenu(Text::tr("&Lessons"));
    addLessons(shell, lessons);
    furnishLearn(shell, lessons);
    actions.add(menu, {"next-lesson", Text::tr("Ne&xt lesson"),
                       Text::tr("Open the lesson after this one, or else the first"), "Shift+PgDown",
                       [&] { openLesson(shell, nextLesson(shell)); }, [&] { return !nextLesson(shell).isEmpty(); }});
    const auto scope = shell.actions.onlyIn(Mode::Search);
    const auto hasPages = [&] { return !shell.workspace().project().slides.isEmpty(); };
    actions.add(menu, {"next-page", Text::tr("&Next page"), Text::tr("Show the next page of the lesson or storyboard"),
                       "PgDown", [&] { turnForward(shell); }, hasPages});
    actions.add(menu, {"previous-page", Text::tr("P&revious page"), Text::tr("Show the page before"), "PgUp",
                       [&] { readerOf(shell).turn(-1); }, hasPages});
    menu->addSeparator();
    addTools(shell, menu, ToolKind::WhyNot, ToolKind::WhyNot);
    const auto addQuestion = [&](const QString& id, const QString& text, const QString& tip, Insight insight) {
        actions.add(menu, {id, text, tip, {}, [&shell, insight] {
                               shell.workspace().look.update([insight](Look& look) { look.insight = insight; });
                               shell.layouts.show("explain");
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
    actions.add(menu, {"quiz", Text::tr("&Quiz"), Text::tr("Be asked which cell is next, and for its G, H and F"), "Q",
                       [&] { startQuiz(shell); }});
    actions.add(menu, {"try-on-my-own",
                       Text::tr("&Try it on my own"),
                       Text::tr("Open a copy of this map and search, with the tools to change them"),
                       {},
                       [&] { tryOnMyOwn(shell); }});
    actions.add(menu,
                {"present", Text::tr("&Present"), Text::tr("Full screen, for a projector and a clicker; Esc ends it"),
                 "F5", [&] { Presenter(&shell.window, shell.workspace()).exec(); }});
}

} // namespace pathglass

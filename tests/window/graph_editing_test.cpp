#include "app/window/examples.h"
#include "core/formats/catalogue.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/native/native.h"
#include "tests/support/window/window_driver.h"
#include "widgets/model/graph_edits.h"
#include "widgets/paint/graph_geometry.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

/// Works the window as a user does, and counts the clicks and keys.
class GraphUser : public WindowDriver {
public:
    const Graph& graph() { return *project().grid.graph(); }
    Cell node(const char* name) { return graph().find(name).value(); }
    GraphGeometry geometry() { return {cells(), graph()}; }
    QPointF nameAt(const char* name) { return geometry().nameBox(Graph::indexOf(node(name))).center(); }

    void clickAt(QPointF point) { dragAlong({point}); }
    void dragAlong(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers = {}) {
        ++clicks;
        dragThrough(points, modifiers);
    }
    void hit(const QString& sequence) {
        presses += static_cast<int>(sequence.count(u' ')) + 1;
        keys(sequence);
    }
    void type(const QString& text) {
        presses += static_cast<int>(text.size());
        QTest::keyClicks(&find<QLineEdit>("field-editor"), text);
    }
    void chooseFromMenu(QPointF point, const QString& entry) {
        QTest::mouseClick(window().tabs().current().canvas().viewport(), Qt::RightButton, {}, point.toPoint());
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, entry, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(entry));
        // By the keys, because newer versions of Qt ignore a click in a menu until the real pointer has moved.
        menu.setActiveAction(*found);
        QTest::keyClick(&menu, Qt::Key_Return);
        settle();
    }

    int clicks = 0;
    int presses = 0;
};

Project example(const QString& id) { return load(u":/examples/%1.pathglass"_s.arg(id)).project; }
Project triangle() {
    return parseGraph(
        R"(digraph { S [pos="0,0"] A [pos="1,1"] G [pos="2,0"] S->A [cost=2] A->G [cost=3] S->G [cost=9] })");
}

QString pathOf(const Project& project) {
    QStringList names;
    for (const Cell cell : solve(project, project.settings).path) {
        names.append(nameOf(project.grid.graph()->at(cell)));
    }
    return names.join(u", ");
}

} // namespace

class GraphEditingTest : public QObject {
    Q_OBJECT

private slots:
    void anExamQuestionIsDrawnFromNothing() {
        const Project wanted = example("seven-towns");
        const Graph& model = *wanted.grid.graph();
        GraphUser user;
        user.hit("Ctrl+Alt+N");
        const QRectF room = user.cells().area;
        for (const Graph::Node& node : model.nodes()) {
            user.clickAt(room.topLeft() +
                         QPointF(room.width() * (0.15 + node.place.x / 13), room.height() * (0.2 + node.place.y / 8)));
            user.type(nameOf(node));
            user.hit("Tab");
            user.type(decimalText(node.guess));
        }
        user.hit("Return 9");
        for (const Graph::Edge& edge : model.edges()) {
            user.dragAlong(
                {user.cells().centreOf(Graph::cellOf(edge.from)), user.cells().centreOf(Graph::cellOf(edge.to))},
                edge.bothWays ? Qt::NoModifier : Qt::ShiftModifier);
            user.type(decimalText(edge.cost));
        }
        user.hit("Return 2");
        user.clickAt(user.nameAt("Castle"));
        QCOMPARE(edgesOf(user.project()), edgesOf(wanted));
        QVERIFY(std::ranges::equal(user.graph().nodes(), model.nodes(), {}, &Graph::Node::guess, &Graph::Node::guess));
        QCOMPARE(pathOf(user.project()), "Harbour, Market, Mill, Bridge, Castle");
        QCOMPARE(user.workspace().recording()->trace->search().result.cost, cost(13));
        const ScratchDir folder;
        user.chooseFile(folder.filePath("answer.pdf"));
        user.trigger("export-answer");
        QVERIFY(folder.read("answer.pdf").startsWith("%PDF"));
        // At a slow pace, with two clicks for the menu and twelve keys to name the file.
        const double seconds = 3 * (user.clicks + 2) + 0.5 * (user.presses + 12);
        QVERIFY2(seconds < 180, qPrintable(u"%1 clicks and drags, %2 keys"_s.arg(user.clicks).arg(user.presses)));
        QCOMPARE(user.workspace().document.history().count(), 7 + 11 + 1);
    }

    void thePointerTypesAndMovesInPlace() {
        GraphUser user;
        user.show(triangle());
        user.clickAt(user.geometry().costBox(2).center());
        user.type("4.25");
        user.hit("Backtab");
        user.type("0");
        user.clickAt(user.geometry().guessBox(0).center());
        user.type("1,5");
        user.hit("Tab");
        user.type("7");
        user.hit("Esc");
        QCOMPARE(edgesOf(user.project()), "S>A 2, A>G 0, S>G 4.25");
        QVERIFY(user.graph().nodes()[0].guess == decimalCost(1.5) && user.graph().nodes()[1].guess == 0);

        const QPointF others = user.nameAt("S");
        const QPointF from = user.nameAt("A");
        user.dragAlong({from, from + QPointF(20, -20), from + QPointF(40, -60)});
        QVERIFY(QLineF(user.nameAt("A"), from + QPointF(40, -60)).length() < 12);
        QVERIFY(QLineF(user.nameAt("S"), others).length() < 0.5);
        user.hit("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(user.project() == triangle());
    }

    void whatWillNotDoIsRefusedInPlace() {
        GraphUser user;
        Workspace& workspace = user.show(triangle());
        QString said;
        connect(&workspace, &Workspace::remark, this, [&](const QString& text) { said = text; });
        user.clickAt(user.geometry().costBox(0).center());
        user.type("-1");
        user.hit("Return");
        VERIFY_CONTAINS(said, "the cost -1 is negative");
        user.type("far");
        user.clickAt(user.nameAt("A"));
        VERIFY_CONTAINS(said, "this should be a number");
        user.hit("F2");
        user.type(" G ");
        user.hit("Return");
        VERIFY_CONTAINS(said, "another node is called “G”");
        QVERIFY(user.project() == triangle());
        user.type("<b>%1");
        user.hit("Return");
        QCOMPARE(pathOf(user.project()), "S, <b>%1, G");
    }

    void theMenuAndTheEraserChangeEverythingElse() {
        GraphUser user;
        user.show(triangle());
        user.chooseFromMenu(user.geometry().costBox(0).center(), "Reverse it");
        user.chooseFromMenu(user.geometry().costBox(1).center(), "Make it go both ways");
        user.chooseFromMenu(user.nameAt("G"), "Make it the start");
        user.chooseFromMenu(user.nameAt("S"), "Make it the goal");
        user.chooseFromMenu(user.nameAt("A"), "Add a loop");
        user.type("0");
        user.hit("Return");
        QCOMPARE(edgesOf(user.project()), "A>S 2, A-G 3, S>G 9, A>A 0");
        QCOMPARE(pathOf(user.project()), "G, A, S");
        user.hit("E");
        user.clickAt(user.geometry().costBox(2).center());
        user.clickAt(user.nameAt("S"));
        QCOMPARE(edgesOf(user.project()), "A-G 3, A>A 0");
        const Project after = user.project();
        user.workspace().document.history().setIndex(0);
        QVERIFY(user.project() == triangle());
        user.workspace().document.history().setIndex(7);
        QVERIFY(user.project() == after);
    }

    void pinsFollowTheirNodesWhenOneIsRemoved() {
        Project project = parseGraph("graph { a--b--c--d; a--c }");
        const Cell b{1, 0};
        const Cell c{2, 0};
        const Cell d{3, 0};
        project.queries = {{.start = Cell{}, .goal = b, .moreGoals = {d}}, {.start = b, .goal = c}};
        project.notes = {{b, "gone"}, {d, "kept"}};
        project.annotations = {{Annotation::Kind::Arrow, b, c}, {Annotation::Kind::Arrow, c, d}};
        project.bookmarks = {{"gone", {.kind = Anchor::Kind::CellTaken, .cell = b}}};
        project.slides = {
            {.moment = project.bookmarks[0].moment, .look = {.chosen = b, .asked = {{}, b, c}}},
            {.moment = {.kind = Anchor::Kind::CellTaken, .cell = d}, .look = {.chosen = d, .asked = {{}, c, d}}}};
        removeNode(project, 1);
        QCOMPARE(edgesOf(project), "c-d 1, a-c 1");
        QVERIFY(project.queries == (QList<Query>{{.start = Cell{}, .goal = c}, {.goal = b}}));
        QVERIFY(project.notes == (QList<Note>{{c, "kept"}}) && project.bookmarks.isEmpty());
        QVERIFY(project.annotations == (QList<Annotation>{{Annotation::Kind::Arrow, b, c}}));
        QVERIFY(project.slides[0] == Slide{});
        QVERIFY(project.slides[1].moment.cell == c &&
                project.slides[1].look == (Look{.chosen = c, .asked = {{}, b, c}}));
        QVERIFY(readNative({"a", writeNative(project).bytes}).project == project);
    }

    void deleteTakesTheChosenNodeAndNoOther() {
        GraphUser user;
        user.show(triangle());
        user.clickAt(user.nameAt("S"));
        user.hit("Del Del");
        QCOMPARE(edgesOf(user.project()), "A>G 3");
        user.clickAt(user.nameAt("A"));
        user.hit("Ctrl+Z");
        QCOMPARE(user.workspace().look->chosen.value_or(kNowhere), user.node("A"));
    }

    void straightLinesGiveAnHThatNeverOverestimates() {
        GraphUser user;
        user.show(example("romania"));
        user.trigger("clear-guesses");
        user.trigger("tidy-graph");
        user.trigger("guess-from-distance");
        const Graph& graph = user.graph();
        QVERIFY(graph.at(user.node("Arad")).guess > 0 && graph.at(user.node("Bucharest")).guess == 0);
        for (const Graph::Edge& edge : graph.edges()) {
            QVERIFY(std::abs(graph.nodes()[edge.from].guess - graph.nodes()[edge.to].guess) <= edge.cost);
            QCOMPARE(graph.nodes()[edge.from].guess % kUnitCost, 0);
        }
    }

    void aGraphIsCopiedAsDotAndPastedInATabOfItsOwn() {
        GraphUser user;
        user.show(triangle());
        user.hit("Ctrl+C Ctrl+V");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), R"("S" -> "A" [label=2];)");
        QVERIFY(user.window().tabs().current().file.origin().name == u"Pasted" && user.project() == triangle());
    }

    void mapCommandsAreOffOnAGraph() {
        GraphUser user;
        user.hit("B");
        user.show(triangle());
        for (const char* id :
             {"tool-brush", "tool-fill", "tool-select", "tool-link", "tool-range", "resize", "select-all",
              "flip-horizontal", "cell-shape-1", "placement", "next-terrain", "terrain"}) {
            QVERIFY2(!user.window().commands()[id]->isEnabled(), id);
        }
        user.clickAt(user.nameAt("A"));
        QVERIFY(user.project() == triangle() && user.workspace().look->chosen == user.node("A"));
    }

    void hIsTypedOnCellsAndFollowsThem() {
        GraphUser user;
        user.show(parseMap("S.#.\n...G"));
        user.hit("0");
        user.click({1, 0});
        user.type("9");
        user.hit("Tab");
        user.type("0");
        user.hit("Return");
        QVERIFY(user.project().grid.typedGuesses() == (TypedGuesses{{{1, 0}, cost(9)}, {{3, 0}, 0}}));
        user.hit("X");
        QVERIFY(user.project().grid.typedGuesses() == (TypedGuesses{{{2, 0}, cost(9)}, {{0, 0}, 0}}));
        user.click({2, 0});
        user.hit("Backspace Return");
        QCOMPARE(user.project().grid.typedGuesses().size(), 1);
        user.hit("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(user.project().grid.typedGuesses().empty());
    }

    void everyExampleOpensFromTheMenu() {
        GraphUser user;
        QCOMPARE(exampleEntries().size(), QDir(":/examples").entryList({"*.pathglass"}).size() - 1);
        for (const ExampleEntry& entry : exampleEntries()) {
            QCOMPARE(load(entry.path()).remarks, QStringList());
            user.trigger("example-" + entry.id);
            QVERIFY(user.project() == example(entry.id));
            QCOMPARE(user.workspace().recording()->trace->search().result.outcome, Outcome::Found);
        }
    }

    void eachExampleShowsWhatItSays() {
        QCOMPARE(pathOf(example("romania")), "Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest");
        QCOMPARE(solve(example("romania")).cost, cost(418));
        QCOMPARE(solve(example("romania"), {.algorithm = Algorithm::Greedy}).cost, cost(450));
        QCOMPARE(solve(example("seven-towns")).cost, cost(13));
        QCOMPARE(solve(example("seven-towns"), {.goalTest = GoalTest::Seen}).cost, cost(16));
        QCOMPARE(solve(example("inconsistent-graph")).cost, cost(6));
        QCOMPARE(solve(example("inconsistent-graph"), {.reopen = true}).cost, cost(5));
        const Project trap = example("trap");
        QVERIFY(solve(trap, trap.comparisons.first()).cost > solve(trap, trap.settings).cost);
        const auto crosses = [](const Project& map, const char* terrain) {
            return std::ranges::any_of(
                solve(map).path, [&](Cell cell) { return map.grid.palette()[map.grid.at(cell)].name == terrain; });
        };
        QVERIFY(crosses(example("river"), "Bridge") && !crosses(example("river"), "Water"));
        QVERIFY(!crosses(example("hexes"), "Hills"));
        Project ledges = example("ledges");
        const Cost down = solve(ledges, ledges.settings).cost;
        std::swap(ledges.query().start, ledges.query().goal);
        QVERIFY(solve(ledges, ledges.settings).cost > down);
        ledges.grid.setLinks({});
        QVERIFY(solve(ledges, ledges.settings).outcome != Outcome::Found);
    }
};

PATHGLASS_TEST(GraphEditingTest, QApplication)
#include "graph_editing_test.moc"

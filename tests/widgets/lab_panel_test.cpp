#include "core/formats/native/native.h"
#include "core/world/field.h"
#include "tests/support/fixtures.h"
#include "widgets/lab/lab_panel.h"
#include "widgets/text/refusal_text.h"

using namespace pathglass;

class LabPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aRunIsPlottedOpenedExportedAndForgotten() {
        Workspace workspace(parseMap("S..#....\n.#.#.##.\n.#...#.G"));
        LabPanel panel(workspace);
        panel.resize(360, 900);
        panel.show();
        QTest::mouseClick(panel.findChild<QPushButton*>("run"), Qt::LeftButton);
        QTRY_VERIFY(panel.ladder() != nullptr);
        const Ladder ladder = *panel.ladder();

        panel.findChild<QTableWidget*>()->selectRow(static_cast<int>(ladder.rungs.size()) - 1);
        const QPoint dot = panel.plot().dots().front().toPoint();
        const LabQuery clicked = ladder.queries[*panel.plot().queryAt(dot)];
        QTest::mouseClick(panel.findChild<QWidget*>("plot"), Qt::LeftButton, {}, dot);
        QCOMPARE(*workspace.project().query().start, clicked.start);
        QCOMPARE(*workspace.project().query().goal, clicked.goal);
        QCOMPARE(workspace.settings().algorithm, Algorithm::Hpa);

        const ScratchDir folder;
        for (const char* name : {"lab.csv", "lab.png", "lab.svg", "lab.pdf"}) {
            panel.write(folder.filePath(name));
        }
        QCOMPARE(folder.read("lab.csv").count('\n'), 1 + std::ssize(ladder.rungs) * std::ssize(ladder.queries));
        QVERIFY(!QImage(folder.filePath("lab.png")).isNull());
        VERIFY_CONTAINS(folder.read("lab.svg"), "Tuned A*");
        VERIFY_CONTAINS(folder.read("lab.svg"), "JPS+ with landmarks");
        VERIFY_CONTAINS(folder.read("lab.csv"), "\"JPS+ with landmarks\",");
        QVERIFY(folder.read("lab.pdf").startsWith("%PDF"));

        workspace.document.edit("Wall", [](Project& project) { project.grid.set({1, 0}, kWall); });
        QVERIFY(panel.ladder() == nullptr);
    }

    void anOpenedQueryIsTheSearchThatWasTimed() {
        Project squares = parseMap("S..#....\n.#.3.##.\n.#...#.G");
        forEachCell({2, 0, 4, 3}, [&](Cell cell) { squares.grid.setTypedGuess(cell, cost(50 - cell.x)); });
        Project hexes = squares;
        hexes.grid.setLattice(kPointyHexes);
        Project linked = squares;
        linked.grid.setLinks(std::vector<Link>{{{0, 1}, {7, 1}}});
        const Project graph{.grid = Grid(Graph({{"a", {0, 0}, cost(1)}, {"b", {3, 3}, cost(9)}, {"c", {6, 0}, cost(5)}},
                                               {{0, 1}, {1, 2}, {0, 2, cost(3)}}))};
        for (Project project : {squares, hexes, linked, graph}) {
            project.settings.notation.vocabulary = Vocabulary::Textbook;
            Workspace workspace(project);
            LabPanel panel(workspace);
            panel.resize(360, 900);
            panel.show();
            panel.runOrCancel();
            QTRY_VERIFY(panel.ladder() != nullptr);
            const Ladder ladder = *panel.ladder();
            for (const QPointF dot : panel.plot().dots()) {
                const int query = *panel.plot().queryAt(dot.toPoint());
                QTest::mouseClick(panel.findChild<QWidget*>("plot"), Qt::LeftButton, {}, dot.toPoint());
                workspace.finish();
                const Result& shown = workspace.recording()->trace->search().result;
                QCOMPARE(shown.expanded, ladder.tuned().trials[query].expanded);
                QCOMPARE(shown.cost, ladder.tuned().trials[query].cost);
            }
            QVERIFY(!usesTypedGuess(workspace.settings(), project.grid));
            QVERIFY(workspace.settings().notation == project.settings.notation);
            QVERIFY(readNative({"saved", writeNative(workspace.project()).bytes}).project.settings ==
                    workspace.settings());
        }
    }

    void itSaysWhatCannotServeAWorld() {
        Project project = parseMap("S...\n....\n...G");
        project.grid.setLattice(kPointyHexes);
        Workspace workspace(project);
        LabPanel panel(workspace);
        const auto said = [&] {
            QStringList texts;
            std::ranges::transform(panel.findChildren<QLabel*>(), std::back_inserter(texts), &QLabel::text);
            return texts.join(u' ');
        };
        panel.findChild<QPushButton*>("run")->click();
        QTRY_VERIFY(panel.ladder() != nullptr);
        const std::vector<Rung>& rungs = panel.ladder()->rungs;
        const auto refused =
            std::ranges::find(rungs, Algorithm::Jps, [](const Rung& rung) { return rung.settings.algorithm; });
        QVERIFY(refused->refused && panel.ladder()->answeredAll(panel.ladder()->tuned()));
        panel.findChild<QTableWidget*>()->selectRow(static_cast<int>(refused - rungs.begin()));
        VERIFY_CONTAINS(said(), *refusalText(refused->settings, project.grid));

        workspace.editSettings("Size", [](Settings& settings) { settings.rules.agentSize = 2; });
        panel.findChild<QPushButton*>("run")->click();
        QVERIFY(panel.ladder() == nullptr);
        VERIFY_CONTAINS(said(), *refusalText(workspace.settings(), project.grid));
    }

    void timesAreAsAPersonWouldSayThem() {
        for (const auto& [seconds, said] :
             {std::pair(4e-8, "under 1 µs"), std::pair(1.234e-6, "1.2 µs"), std::pair(237.6e-6, "240 µs"),
              std::pair(999.7e-6, "1 ms"), std::pair(0.01849, "18 ms"), std::pair(0.9999, "1 s"),
              std::pair(150.0, "2.5 min")}) {
            QCOMPARE(secondsText(seconds), QString::fromUtf8(said));
        }
        QCOMPARE(measureText(LabMeasure::Preparation, 3e-7), "under 1 ms");
        QCOMPARE(measureText(LabMeasure::Speed, 0.003142), "0.0031×");
    }

    void cancellingKeepsTheLastFigures() {
        Workspace workspace(parseMap("S..\n..G"));
        LabPanel panel(workspace);
        auto* run = panel.findChild<QPushButton*>("run");
        run->click();
        QTRY_VERIFY(panel.ladder() != nullptr);
        run->click();
        QCOMPARE(run->text(), "Cancel");
        run->click();
        QVERIFY(run->text() == "Run" && panel.ladder() != nullptr);
    }

    void theVerdictKeepsCheapestPathsApartFromFasterOnes() {
        const auto rung = [](Technique technique, Algorithm algorithm, double seconds, int length) {
            return Rung{
                .technique = technique, .settings = {.algorithm = algorithm}, .trials = {{seconds, 1, cost(length)}}};
        };
        const Grid plain;
        Ladder ladder{{{}},
                      {rung(Technique::Tuned, Algorithm::AStar, 1, 100),
                       rung(Technique::OtherAlgorithm, Algorithm::Jps, 0.95, 100)}};
        QCOMPARE(verdictText(ladder, plain),
                 "For cheapest paths, nothing here clearly beats the tuned A*. It takes 1 s a path.");
        ladder.rungs.push_back(rung(Technique::OtherAlgorithm, Algorithm::JpsPlus, 0.25, 100));
        ladder.rungs.push_back(rung(Technique::OtherAlgorithm, Algorithm::Hpa, 0.1, 102));
        VERIFY_CONTAINS(verdictText(ladder, plain), "cheapest paths: JPS+, at 4× the tuned A*");
        VERIFY_CONTAINS(verdictText(ladder, plain), "HPA*, at 10×, with paths that cost 2% more");
    }
};

PATHGLASS_TEST(LabPanelTest, QApplication)
#include "lab_panel_test.moc"

#include "tests/support/fixtures.h"
#include "widgets/lab/lab_panel.h"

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
        QVERIFY(folder.read("lab.pdf").startsWith("%PDF"));

        workspace.document.edit("Wall", [](Project& project) { project.grid.set({1, 0}, kWall); });
        QVERIFY(panel.ladder() == nullptr);
    }
};

QTEST_MAIN(LabPanelTest)
#include "lab_panel_test.moc"

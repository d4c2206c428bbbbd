#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace pathglass;

class CheckCommandTest : public QObject {
    Q_OBJECT

private slots:
    void faultsListTheirCellsAndFail() {
        const ScratchDir dir;
        const Run run = runProgram({"check", dir.write("a.txt", "S#.G"), "--json"});
        QCOMPARE(run.status, 1);
        const QJsonArray findings = run.json()["findings"].toArray();
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[0]["kind"].toString(), "no-path");
        QCOMPARE(findings[0]["cells"][0].toArray(), (QJsonArray{3, 0}));
        QCOMPARE(findings[1]["severity"].toString(), "fault");
        QCOMPARE(findings[1]["cells"].toArray(), (QJsonArray{QJsonArray{2, 0}, QJsonArray{3, 0}}));
    }

    void remarksAlonePassUntilTheAgentIsTooLarge() {
        const ScratchDir dir;
        const QString map = dir.write("a.txt", "S..#G..\n.......\n...#...");
        const Run small = runProgram({"check", map});
        QCOMPARE(small.status, 0);
        VERIFY_CONTAINS(small.out, "would cut off up to 9 cells");
        const Run large = runProgram({"check", map, "--agent-size", "2"});
        QCOMPARE(large.status, 1);
        VERIFY_CONTAINS(large.out, "The passage at (3, 1) is too narrow for an agent of 2 × 2 cells.");
    }

    void aBudgetIsJudgedByTheCheapestPath() {
        const ScratchDir dir;
        const QString map = dir.write("a.txt", "S9G\n...");
        QCOMPARE(runProgram({"check", map, "--budget", "2.83", "--algorithm", "greedy"}).status, 0);
        VERIFY_CONTAINS(runProgram({"check", map, "--budget", "2.828"}).out, "costs 2.8284, over the budget of 2.828");
    }

    void aCleanMapHasNoFindings() {
        const ScratchDir dir;
        QCOMPARE(runProgram({"check", dir.write("a.txt", "S.\n.G"), "--json"}).out, "{\"findings\":[]}\n");
    }
};

QTEST_GUILESS_MAIN(CheckCommandTest)
#include "check_command_test.moc"

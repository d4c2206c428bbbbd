#include "tests/support/fixtures.h"

#include <QImage>
#include <QJsonArray>

using namespace pathglass;

class SearchCommandsTest : public QObject {
    Q_OBJECT

    ScratchDir folder_;
    QString map_ = folder_.write("map.txt", "S#..\n..#G\n....\n");

private slots:
    void everyCommandKeepsAGraphsFourDecimals() {
        const ScratchDir folder;
        const QString graph = folder.write("graph.dot", "digraph { S -> A [cost=0.1001] A -> G [cost=0.2] }");
        QCOMPARE(runProgram({"solve", graph, "--json"}).json()["cost"].toDouble(), 0.3001);
        QCOMPARE(runProgram({"explain", graph, "--json"}).json()["best_cost"].toDouble(), 0.3001);
        const QString log = folder.write("log.csv", "node\nS\nA\nG\n");
        QCOMPARE(runProgram({"audit", graph, log, "--json"}).json()["best_cost"].toDouble(), 0.3001);
    }

    void everyCommandHasHelp() {
        for (const char* command :
             {"info", "convert", "generate", "check", "solve", "trace", "explain", "render", "deck", "bench"}) {
            VERIFY_CONTAINS(runProgram({"--help"}).out, command);
            const Run run = runProgram({command, "--help"});
            QVERIFY(!run.out.simplified().contains("(default: )"));
            QVERIFY(run.status == 0 && run.out.contains("--json"));
        }
        QCOMPARE(runProgram({"slove"}).status, 2);
    }

    void solveReportsThePathAndWhetherItIsSure() {
        const QJsonObject found = runProgram({"solve", map_, "--json", "--costs", "classic"}).json();
        QCOMPARE(found["outcome"], "found");
        QCOMPARE(found["cost"], 54);
        QCOMPARE(found["optimal"], true);
        QCOMPARE(found["path"].toArray().last(), QJsonArray({3, 1}));
        QCOMPARE(runProgram({"solve", map_, "--json", "--weight", "2"}).json()["optimal"], false);
        QCOMPARE(runProgram({"solve", map_, "--json", "--to", "0,0"}).json()["cost"], 0);
    }

    void eachWayOfFailingHasItsStatusAndMessage_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("start in a wall") << QStringList{"--from", "1,0"} << 1 << "The start (1, 0) is in a wall";
        QTest::newRow("goal in a wall") << QStringList{"--to", "2,1"} << 1 << "The goal (2, 1) is in a wall";
        QTest::newRow("step limit") << QStringList{"--max-steps", "2"} << 1 << "Stopped at the step limit";
        QTest::newRow("outside") << QStringList{"--to", "4,0"} << 2 << "The goal (4, 0) is outside the map";
        QTest::newRow("bad cell") << QStringList{"--to", "4"} << 2 << "must look like 3,4";
        QTest::newRow("bad choice") << QStringList{"--moves", "6"} << 2 << "moves must be one of 8, 4";
        QTest::newRow("bad weight") << QStringList{"--weight", "nan"} << 2 << "weight must be a number";
        QTest::newRow("bad option") << QStringList{"--fast"} << 2 << "fast";
    }

    void eachWayOfFailingHasItsStatusAndMessage() {
        QFETCH(const QStringList, options);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const Run run = runProgram(QStringList{"solve", map_} + options);
        QCOMPARE(run.status, status);
        VERIFY_CONTAINS(status == 2 ? run.err : run.out, message);
    }

    void aMissingOrCutOffGoalIsNamed() {
        VERIFY_CONTAINS(runProgram({"solve", folder_.write("no-goal.txt", "S..")}).err, "The map has no goal");
        const QString cut = folder_.write("cut.txt", "S.#G");
        const Run run = runProgram({"solve", cut, "--json"});
        QVERIFY(run.status == 1 && run.json()["outcome"] == "no-path" && run.json()["cost"].isNull());
        QCOMPARE(runProgram({"solve", cut, "--json", "--nearest"}).json()["path"].toArray().last(), QJsonArray({1, 0}));
        VERIFY_CONTAINS(runProgram({"explain", cut}).out, "Removing one wall would open a way: (2, 0)");
    }

    void traceWritesARowPerStep() {
        const QString small = folder_.write("small.txt", "S.\n.G");
        QCOMPARE(runProgram({"trace", small, "-o", folder_.filePath("t.csv")}).status, 0);
        QCOMPARE(folder_.read("t.csv"),
                 "step,x,y,g,h,f,open\n1,0,0,0,1.414214,1.414214,3\n2,1,1,1.414214,0,1.414214,2\n");
        QCOMPARE(runProgram({"trace", small, "-o", small}).status, 2);
    }

    void explainHasThreeForms() {
        const QStringList classic{"explain", map_, "--json", "--costs", "classic"};
        const QJsonObject cell = runProgram(classic + QStringList{"--cell", "0,1", "--step", "1"}).json();
        QVERIFY(cell["state"] == "open" && cell["g"] == 10 && cell["h"] == 30 && cell["f"] == 40);
        QCOMPARE(cell["parent"].toArray(), QJsonArray({0, 0}));
        const QJsonObject via = runProgram(classic + QStringList{"--via", "0,2"}).json();
        QVERIFY(via["cost"] == 54 && via["via_cost"] == 60);
        const QJsonObject doctor = runProgram(classic + QStringList{"--formula", "3 * (dx + dy)"}).json();
        QVERIFY(doctor["admissible"] == false && doctor["best_cost"] == 54);
        QCOMPARE(runProgram(classic + QStringList{"--cell", "0,1", "--step", "99"}).status, 2);
    }

    void renderGivesTheSamePictureEachTime() {
        for (const char* name : {"a.png", "b.png"}) {
            const Run run = runProgram({"render", map_, "-o", folder_.filePath(name), "--step", "2", "--size",
                                        "800x600", "--title", "-style"});
            QVERIFY2(run.status == 0 && run.err.isEmpty(), qPrintable(run.err));
        }
        QCOMPARE(QImage(folder_.filePath("a.png")).size(), QSize(800, 600));
        QVERIFY(folder_.read("a.png") == folder_.read("b.png"));
        QCOMPARE(runProgram({"render", map_, "-o", folder_.filePath("c.png"), "--size", "99999x99999"}).status, 2);
        QVERIFY(!QFile::exists(folder_.filePath("c.png")));
    }

    void deckFallsBackOnTheKeyMoments() {
        const int slides = runProgram({"deck", map_, "-o", folder_.filePath("deck.png"), "--json", "--size", "640x360"})
                               .json()["slides"]
                               .toInt();
        QVERIFY(slides >= 3);
        QCOMPARE(QDir(folder_.path()).entryList({"deck-*.png"}).size(), slides);
    }

    void benchCountsWrongLengths() {
        folder_.write("line.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
        const Run run = runProgram(
            {"bench", folder_.write("line.scen", "version 1\n0 line.map 3 1 0 0 2 0 2\n0 line.map 3 1 0 0 1 0 5\n"),
             "--json", "--threads", "2"});
        QVERIFY(run.status == 1 && run.json()["queries"] == 2 && run.json()["wrong"] == 1 &&
                run.json()["expanded"] == 5);
    }

    void benchReadsALengthOfZeroAsNoPath_data() {
        QTest::addColumn<QByteArray>("goalAndLength");
        QTest::addColumn<int>("wrong");
        QTest::newRow("none is listed or found") << QByteArray("3 0 0") << 0;
        QTest::newRow("none is listed, but one is found") << QByteArray("1 0 0") << 1;
        QTest::newRow("one is listed, but none is found") << QByteArray("3 0 3") << 1;
        QTest::newRow("the start is the goal") << QByteArray("0 0 0") << 0;
    }

    void benchReadsALengthOfZeroAsNoPath() {
        QFETCH(const QByteArray, goalAndLength);
        QFETCH(const int, wrong);
        folder_.write("split.map", "type octile\nheight 1\nwidth 4\nmap\n..@.\n");
        const Run run = runProgram(
            {"bench", folder_.write("split.scen", "version 1\n0 split.map 4 1 0 0 " + goalAndLength), "--json"});
        QCOMPARE(run.json()["wrong"].toInt(-1), wrong);
        QCOMPARE(run.status, wrong);
    }
};

PATHGLASS_TEST(SearchCommandsTest, QCoreApplication)
#include "search_commands_test.moc"

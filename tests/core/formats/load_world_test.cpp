#include "core/pathglass.h"
#include "level_samples.h"
#include "tests/support/random_worlds.h"
#include "tests/support/textbook.h"

#include <nlohmann/json.hpp>

using namespace pathglass;

namespace {

LoadedWorld worldOfText(const QByteArray& text) { return loadWorld(nlohmann::json::parse(text.toStdString())); }

QString loadingError(const QByteArray& text) {
    try {
        worldOfText(text);
    } catch (const std::invalid_argument& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

std::vector<Cell> distinctCells(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

/// The game's reader and the application's agree, and the game finds the path that was exported.
void checkBothReaders(const Project& project) {
    const QByteArray bytes = encode(project, "a.json").bytes;
    const LoadedWorld world = worldOfText(bytes);
    const Project reopened = loadAs("a.json", bytes).project;
    QVERIFY(world.grid == reopened.grid);
    QVERIFY(world.grid.unitTypes() == project.grid.unitTypes());
    QVERIFY(world.placement == project.placement);
    QVERIFY(world.start == project.query().start);
    QVERIFY(distinctCells(world.goals) == distinctCells(project.query().goals()));
    QVERIFY(Solver(world.grid, {.rules = world.rules}).solve(*world.start, world.goals) ==
            Solver(project.grid, project.settings).solve(*project.query().start, project.query().goals()));
}

} // namespace

class LoadWorldTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfMapLoadsAsTheApplicationOpensIt() {
        std::mt19937 random(31);
        for (int round = 0; round < 150; ++round) {
            Project project = randomWorld(random, 9);
            project.placement = {
                0.5, 3, {-7.25, 1e6}, round % 2 == 0, project.grid.lattice().isSquare() && round % 3 == 0};
            if (!project.grid.lattice().isSquare()) {
                project.placement.tile = TileShape{32, 28, project.grid.lattice().isHex() ? 14.0 : 0.0};
            }
            if (round % 4 == 0) {
                project.grid.setTypedGuess({0, 0}, decimalCost(round / 8.0));
            }
            checkBothReaders(project);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(round)));
        }
    }

    void aGraphLoadsAsTheApplicationOpensIt() {
        std::mt19937 random(32);
        for (int round = 0; round < 50; ++round) {
            Project project{Grid(textbook::randomGraph(random, 12))};
            project.query() = {.start = Graph::cellOf(0), .goal = Graph::cellOf(project.grid.graph()->size() - 1)};
            checkBothReaders(project);
        }
    }

    void aUnitTypesSizeGoesWithIt() {
        Project project = parseMap("S..\n.G.\n...");
        project.grid.setUnitTypes({{"船 \"big\"", 2}, {"foot"}});
        project.settings.rules.unit = "船 \"big\"";
        QVERIFY(encode(project, "a.json").dropped.filter("unit types").isEmpty());
        QVERIFY(worldOfText(encode(project, "a.json").bytes).rules == project.settings.rules);
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << QString(message);
        };
        const auto map = [&](const QByteArray& member, const char* message) {
            row(R"({"width": 2, "height": 1, "costs": [1, 2], )" + member + "}", message);
        };
        row("[]", "the JSON: this should be an object");
        row(R"({"format": "pathglass"})", "the JSON: this has neither");
        row(R"({"costs": [1]})", "width: this is missing");
        map(R"("width": 5000)", "width: this should be from 1 to 4096");
        map(R"("width": 1.5)", "width: this should be a whole number");
        map(R"("costs": [1])", "costs: there are 1 cells, but the size is 2 by 1");
        map(R"("costs": [1, "2"])", "costs[1]: this should be a number");
        map(R"("costs": [1, 0.001])", "costs[1]: this should be 0 for a wall");
        map(R"("lattice": {"tiling": "round"})", "lattice.tiling: this should be one of square, hex, staggered");
        map(R"("barred": [[0, 0, 1]])", "barred[0]: this should be a barred move");
        map(R"("barred": [[0, 0, 0, 1]])", "barred[0]: a barred move is between two cells of the map");
        map(R"("links": [{"from": [0, 0], "to": [2, 0]}])", "links[0]: a link joins two different cells");
        map(R"("links": [{"from": [0, 0], "to": [1, 0], "cost": -1}])", "links[0].cost: this should be from 0");
        map(R"("h": [[2, 0, 1]])", "h[0][0]: this should be from 0 to 1");
        map(R"("moves": 6)", "moves: this should be 4 or 8");
        map(R"("unit": "boat")", "unit: there is no unit type called boat");
        map(R"("unitTypes": [{"name": "a"}, {"name": "a"}])", "unitTypes: a unit type has a name of its own");
        map(R"("unitTypes": [{"name": "a", "costs": [1, -1]}])", "unitTypes[0].costs[1]: this should be 0");
        map(R"("start": [1e30, 0])", "start[0]: this should be from");
        map(R"("cellWidth": 0)", "cellWidth: this should be above 0");
        row(R"({"nodes": [{"name": "a"}, {"name": "a"}]})", "nodes[1].name: each node needs a name of its own");
        row(R"({"nodes": [{"name": "a"}], "edges": [{"from": "a", "to": "b"}]})",
            "edges[0].to: there is no node called b");
    }

    void badInputIsNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QCOMPARE(loadingError(text).left(message.size()), message);
    }

    void bothReadersTakeAndRefuseTheSameValues_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("good");
        using Values = std::initializer_list<const char*>;
        const auto rows = [](const QByteArray& form, Values good, Values bad) {
            for (const auto& [values, isGood] : {std::pair(good, true), std::pair(bad, false)}) {
                for (const char* value : values) {
                    const QByteArray text = QByteArray(form).replace('?', value);
                    QTest::newRow(text.constData()) << text << isGood;
                }
            }
        };
        const auto map = [&](const QByteArray& member, Values good, Values bad) {
            rows(R"({"width": 2, "height": 1, "costs": [1, 2], )" + member + "}", good, bad);
        };
        rows(R"({"width": ?, "height": 1, "costs": [1]})", {"1", "1.0"}, {"0", "2", "1.5", "4097", "null", "true"});
        rows(R"({"width": 2, "height": 1, "costs": [1, ?]})", {"0", "0.01", "0.07", "1000"},
             {"-1", "0.001", "1.005", "1000.01", "1e300", "null", "true", "[1]", "1, 1"});
        map(R"("links": [{"from": [0, 0], "to": [1, 0], "cost": ?}])", {"0", "0.07", "1000", "null"},
            {"-0.01", "0.001", "1e9", "1e308", "true"});
        map(R"("links": [{"from": [0, 0], "to": ?}])", {"[1, 0]"},
            {"[0, 0]", "[2, 0]", "[1, -1]", "[0.5, 0]", "[1]", "[1, 0, 0]", "1", "null"});
        map(R"("links": ?)", {"[]", "null"}, {"{}", "1", "[1]", "[null]"});
        map(R"("unitTypes": [{"name": "a", "size": ?}])", {"1", "2", "null"}, {"0", "1.5", "1000", "true"});
        map(R"("unitTypes": [{"name": "a"}, {"name": ?}])", {"\"b\"", "\"A\""}, {"\"a\"", "\"\"", "1", "null"});
        map(R"("unitTypes": [{"name": "a", "costs": ?}])", {"[0, 3]", "[1, 2]", "null"},
            {"[]", "[1]", "[1, -1]", "[1, 0.001]", "1"});
        map(R"("barred": [?])", {"[0, 0, 1, 0]"}, {"[0, 0, 0, 0]", "[0, 0, 0, 1]", "[0, 0, 1]", "1"});
        map(R"("h": [?])", {"[1, 0, 0]", "[1, 0, 2.00005]"}, {"[2, 0, 1]", "[1, 0, -1]", "[1, 0, 1e30]", "[1, 0]"});
        map(R"("lattice": ?)", {"{}", R"({"tiling": "hex"})"}, {"1", R"({"tiling": "round"})"});
        map(R"("goals": [?])", {"[1, 0]", "[2, 0]", "[0, -1]"}, {"[1]", "null"});
        const QByteArray placed = R"("cellHeight": 1, "originX": 0, "originY": 0, )";
        map(placed + R"("cellWidth": ?)", {"0.5", "32"}, {"0", "-1", "true"});
        map(placed + R"("cellWidth": 1, "yUp": ?)", {"true", "false", "null"}, {"1"});
        map(placed + R"("cellWidth": 1, "lattice": {"tiling": "hex"}, "tile": {"height": 4, ?})",
            {R"("width": 4, "side": 2)", R"("width": 4000)"},
            {R"("width": 4, "side": 5)", R"("width": 4, "side": -1)", R"("width": 4001)", R"("width": 0)"});
        rows(R"({"nodes": [{"name": "a", "at": [0, ?]}], "edges": []})", {"-2.5", "1e7"}, {"1.1e7", "1e300", "null"});
        rows(R"({"nodes": [{"name": "a", "at": [0, 0], "h": ?}], "edges": []})", {"0", "0.12345"}, {"-1", "1e30"});
        rows(R"({"nodes": [{"name": "a", "at": [0, 0]}, {"name": "b", "at": [4, 0]}], "edges": [{"from": "a", ?}]})",
             {R"("to": "b")", R"("to": "b", "cost": 0, "oneWay": true)"},
             {R"("to": "c")", R"("to": "b", "cost": -1)", R"("to": "b", "cost": 1e30)", R"("to": "b", "oneWay": 1)"});
    }

    void bothReadersTakeAndRefuseTheSameValues() {
        QFETCH(QByteArray, text);
        QFETCH(bool, good);
        const QString refusal = errorOf([&] { loadAs("a.json", text); });
        QVERIFY2(refusal.isEmpty() == good, qPrintable(refusal));
        QVERIFY2(loadingError(text).isEmpty() == good, qPrintable(loadingError(text)));
        if (good) {
            const Project opened = loadAs("a.json", text).project;
            QVERIFY(worldOfText(text).grid == opened.grid);
            QVERIFY(worldOfText(text).placement == opened.placement);
        }
    }

    void anExportWithAGoalOffTheMapOpens_data() {
        QTest::addColumn<bool>("isFirst");
        QTest::newRow("the first") << true;
        QTest::newRow("a further one") << false;
    }

    void anExportWithAGoalOffTheMapOpens() {
        QFETCH(bool, isFirst);
        Project project = parseMap("S.G");
        project.query().moreGoals = {{7, 0}, {1, 0}};
        if (isFirst) {
            std::swap(*project.query().goal, project.query().moreGoals.first());
        }
        const QByteArray exported = encode(project, "a.json").bytes;
        QVERIFY(worldOfText(exported).goals == project.query().goals());
        const Loaded opened = loadAs("a.json", exported);
        QVERIFY(opened.project.query().goals() == std::vector<Cell>({{2, 0}, {1, 0}}));
        VERIFY_CONTAINS(opened.remarks.join(u' '), "off the map was left out. The first was at (7, 0)");
    }

    void tooManyTerrainsAreRefused() {
        QByteArrayList costs;
        for (int cell = 1; cell <= 100 * 50; ++cell) {
            costs.append(QByteArray::number(cell / 100.0));
        }
        VERIFY_CONTAINS(loadingError(R"({"width": 100, "height": 50, "costs": [)" + costs.join(',') + "]}"),
                        "costs: a map holds at most 4096 kinds of terrain");
    }
};

PATHGLASS_TEST(LoadWorldTest, QCoreApplication)
#include "load_world_test.moc"

#include "core/document/merge.h"
#include "level_samples.h"
#include "tests/support/reimport.h"
#include "tests/support/test_program.h"

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

QString writeRow(const ScratchDir& dir, const QByteArray& gids, int left = 0) {
    const QByteArray layer = "<layer name='a'><data encoding='csv'><chunk y='0' height='1' x='" +
                             QByteArray::number(left) + "' width='" + QByteArray::number(gids.count(',') + 1) + "'>" +
                             gids + "</chunk></data></layer>";
    return dir.write("levels/a.tmx", tmx("infinite='1'", layer));
}

QByteArray object(const QByteArray& name, int x, int y = 0) {
    return u"<object name='%1' x='%2' y='%3' width='10' height='10'/>"_s.arg(QString(name))
        .arg(x * 10)
        .arg(y * 10)
        .toUtf8();
}

/// A finite level of one row.
QString writeObjects(const ScratchDir& dir, int width, const QByteArray& objects, const QByteArray& layers = {}) {
    return dir.write("a.tmx", tmx("height='1' width='" + QByteArray::number(width) + "'",
                                  layers + "<objectgroup name='things'>" + objects + "</objectgroup>"));
}

/// Saved, opened again and brought up to date.
Project reopened(const Project& project) {
    const QString path = project.level->path + ".pathglass";
    save(encode(project, path), path);
    return reimport(load(path).project).project;
}

Project linkedTo(const Grid& grid) { return {.grid = grid, .level = LevelLink{.path = {}, .base = {grid}}}; }

QStringList namesOf(const Project& project) {
    QStringList names;
    std::ranges::transform(project.queries, std::back_inserter(names), &Query::name);
    return names;
}

} // namespace

class ReimportTest : public QObject {
    Q_OBJECT

private slots:
    void editsSurviveAChangeMadeWhileTheDocumentWasClosed() {
        const ScratchDir dir;
        Project project = load(writeRow(dir, "2,1,2,1,1")).project;
        project.grid.set({0, 0}, kGround);
        project.grid.set({1, 0}, kWall);
        QVERIFY(reimport(project).project == project);
        const QString document = dir.filePath("a.pathglass");
        save(encode(project, document), document);
        writeRow(dir, "2,1,1,2,3");
        QCOMPARE(drawing(reimport(load(document).project).project), ".#.#3");
    }

    void theLinkMovesWithTheFolderAndTheDocumentOutlivesItsLevel() {
        const ScratchDir dir;
        const Project project = load(dir.write("old/levels/a.csv", "0,1\n")).project;
        save(encode(project, dir.filePath("old/a.pathglass")), dir.filePath("old/a.pathglass"));
        QVERIFY(QDir(dir.path()).rename("old", "new"));
        QVERIFY(QFile::remove(dir.filePath("new/levels/a.csv")));
        const Project opened = load(dir.filePath("new/a.pathglass")).project;
        QCOMPARE(opened.level->path, dir.filePath("new/levels/a.csv"));
        QCOMPARE(drawing(opened), ".#");
        VERIFY_CONTAINS(errorOf([&] { reimport(opened); }), "there is no such file");
    }

    void anEditedTerrainAlsoCoversNewCells() {
        const ScratchDir dir;
        Project project = load(writeRow(dir, "2,3,3,1")).project;
        std::vector<Terrain> palette = project.grid.palette();
        palette.back() = {"mud", 0x112233, 700};
        project.grid.setPalette(palette);
        writeRow(dir, "2,1,3,3");
        project = reimport(project).project;
        QCOMPARE(drawing(project), "#.77");
        writeRow(dir, "2,3,1,1");
        project = reimport(project).project;
        QCOMPARE(drawing(project), "#7..");
        QCOMPARE(project.grid.palette(), palette);
    }

    void everythingShiftsWhenTheLevelGrowsLeftwards() {
        const ScratchDir dir;
        Project project = load(writeRow(dir, "1,1,1,2")).project;
        project.grid.set({1, 0}, kWall);
        project.query().start = Cell{0, 0};
        project.notes.append({{2, 0}, "here"});
        project.annotations.append({.from = {2, 0}, .to = {1, 0}});
        project.play.units.push_back({.cell = {2, 0}});
        writeRow(dir, "2,1,1,1,1,2", -2);
        project = reimport(project).project;
        QCOMPARE(drawing(project), "#.S#.#");
        QCOMPARE(project.notes.first().cell, (Cell{4, 0}));
        QCOMPARE(project.annotations.first().to, (Cell{3, 0}));
        QCOMPARE(project.play.units.front().cell, (Cell{4, 0}));
        QCOMPARE(project.placement.origin.x, -20.0);
    }

    void aCropStays() {
        const ScratchDir dir;
        Project project = load(writeRow(dir, "2,1,1,2")).project;
        project.grid = parseMap(".#").grid;
        project.level->corner = {-1, 0};
        writeRow(dir, "1,2,2,1,1", -1);
        project = reimport(project).project;
        QCOMPARE(drawing(project), "##");
        QCOMPARE(project.level->corner, (Cell{-2, 0}));
    }

    void theStartFollowsItsMarkerUntilTheUserMovesIt() {
        const ScratchDir dir;
        Project project = load(dir.write("a.csv", "S,0,0,G\n")).project;
        project.query().goal = Cell{2, 0};
        dir.write("a.csv", "G,S,0,X\n");
        QCOMPARE(drawing(reimport(project).project), ".SG#");
    }

    void wallsAddedToTheLevelCountAsInAFreshImport() {
        const ScratchDir dir;
        const QByteArray wall = object("wall_1", 0);
        const QList<std::array<QByteArray, 4>> changes{
            {wall, "", wall + object("wall_2", 2), ""},
            {"", "", "", csvLayer("collision", "0,0,1")},
            {wall, csvLayer("collision", "0,0,0"), wall, csvLayer("collision", "0,0,1")},
            {"", csvLayer("trees", "1,0,0"), "", csvLayer("trees", "1,0,0") + csvLayer("collision", "0,0,1")}};
        for (const auto& [objects, layers, laterObjects, laterLayers] : changes) {
            const Project project = load(writeObjects(dir, 3, objects, layers)).project;
            const Project fresh = load(writeObjects(dir, 3, laterObjects, laterLayers)).project;
            QVERIFY(!fresh.grid.isFree({2, 0}));
            QCOMPARE(drawing(reopened(project)), drawing(fresh));
        }
    }

    void whatTheUserChoseIsNotGuessedAgain() {
        const ScratchDir dir;
        const QByteArray trees = csvLayer("trees", "0,1,0");
        const QString path = writeObjects(dir, 3, object("wall_1", 0), trees);
        const Project byLayer = load(path, {.layer = "trees"}).project;
        const Project unticked = load(path, {.rules = {{"object:wall_1", Effect::Ignore}}}).project;
        Project stored = byLayer; // as versions 1 and 2 have it: rules, and no word of how they came about
        stored.level->mapping = {.rules = {{"layer:trees", Effect::Wall}, {"object:wall_1", Effect::Free}}};
        writeObjects(dir, 3, object("wall_1", 0) + object("wall_2", 2), trees);
        QCOMPARE(drawing(reopened(byLayer)), ".#.");
        QCOMPARE(drawing(reopened(unticked)), "..#");
        QCOMPARE(drawing(reopened(stored)), ".##");
    }

    void aFiniteLevelThatGrowsLeftTakesEditsAlongEvenThroughAShrinking() {
        const ScratchDir dir;
        const auto write = [&](int width, int left) {
            return writeObjects(dir, width,
                                object("start", left) + object("wall", left + 2) + object("goal", left + 6));
        };
        Project project = load(write(7, 0)).project;
        project.grid.set({4, 0}, project.grid.terrainCosting(500));
        project.grid.set({2, 0}, kGround);
        project.grid.setBarred({4, 0}, {5, 0});
        project.grid.setLinks({{{0, 0}, {5, 0}}});
        project.notes.append({{4, 0}, "door"});
        const Project drawn = project;
        write(10, 3);
        project = reopened(project);
        QCOMPARE(drawing(project), "...S...5.G");
        QCOMPARE(project.notes.first().cell, (Cell{7, 0}));
        QVERIFY(project.grid.bars({7, 0}, {8, 0}) && project.grid.links().between({3, 0}, {8, 0}));
        write(2, 0);
        project = reopened(project);
        QVERIFY(project.grid.width() == 2 && project.grid.isPlain());
        write(7, 0);
        project = reopened(project);
        QVERIFY(project.grid == drawn.grid && project.notes == drawn.notes && project.queries == drawn.queries);
        QVERIFY(project.level->setAside.empty());
    }

    void aResizedLevelIsLinedUpByItsWallsOnAnySide() {
        std::mt19937 random(3);
        for (int round = 0; round < 100; ++round) {
            Grid world(30, 30);
            for (int walls = 0; walls < 200; ++walls) {
                world.set({randomInt(random, 0, 29), randomInt(random, 0, 29)}, kWall);
            }
            const auto part = [&](CellRect area) {
                Grid grid(area.width, area.height);
                for (int y = 0; y < area.height; ++y) {
                    grid.write({0, y}, world.row(area.y + y).subspan(area.x, area.width));
                }
                return grid;
            };
            CellRect before{8, 8, 14, 14};
            CellRect after = CellRect::spanning({randomInt(random, 0, 8), randomInt(random, 0, 8)},
                                                {randomInt(random, 21, 29), randomInt(random, 21, 29)});
            if (round % 2 == 0) {
                std::swap(before, after);
            }
            Project project = linkedTo(part(before));
            project.notes = {{Cell{15, 15} - before.corner(), {}}};
            world.set({12, 12}, world.at({12, 12}) == kWall ? kGround : kWall);
            QCOMPARE(merged(project, {part(after)}).notes.first().cell, (Cell{15, 15} - after.corner()));
        }
    }

    void aRoomThatIsMadeWiderKeepsItsLeftSide() {
        Project project = linkedTo(parseMap("#####\n#...#\n#####").grid);
        project.notes = {{{1, 1}, {}}};
        QCOMPARE(merged(project, {parseMap("########\n#......#\n########").grid}).notes.first().cell, (Cell{1, 1}));
    }

    void drawnLedgesAndLinksStayAndTheLevelsOwnFollowIt() {
        Grid level(5, 1);
        level.setBarred({0, 0}, {1, 0});
        level.setBarred({1, 0}, {2, 0});
        level.setLinks({{{0, 0}, {4, 0}}, {{1, 0}, {4, 0}}, {{2, 0}, {4, 0}}});
        Project project = linkedTo(level);
        project.grid.setBarred({0, 0}, {1, 0}, false);
        project.grid.setBarred({4, 0}, {3, 0});
        project.grid.setLinks({{{1, 0}, {4, 0}, 700}, {{2, 0}, {4, 0}}, {{4, 0}, {0, 0}}});
        project.grid.setUnitTypes({{"boat"}});
        project.placement.isometric = true;
        level.setBarred({1, 0}, {2, 0}, false);
        level.setBarred({2, 0}, {3, 0});
        level.setLinks({{{0, 0}, {4, 0}}, {{1, 0}, {4, 0}}, {{3, 0}, {0, 0}}});
        project = merged(project, {level});
        QVERIFY(project.grid.barredMoves() == (std::vector<BarredMove>{{{2, 0}, {3, 0}}, {{4, 0}, {3, 0}}}));
        QVERIFY(project.grid.links() == Links({{{3, 0}, {0, 0}}, {{1, 0}, {4, 0}, 700}, {{4, 0}, {0, 0}}}));
        QVERIFY(project.placement.isometric && project.grid.findUnitType("boat") != nullptr);
    }

    void anotherCellSizeScalesWhatWasDrawnAndLeavesNoBrokenRoute() {
        Project project = linkedTo(Grid(4, 2));
        project.grid.set({1, 0}, kWall);
        project.grid.setBarred({2, 0}, {3, 0});
        project.slides = {{.look = {.asked = {{0, 1}, {1, 1}, {2, 1}}}}};
        const Project finer = merged(project, {Grid(8, 4), {0.5, 0.5, {}}});
        QCOMPARE(drawing(finer), "..##..../..##..../......../........");
        QVERIFY(finer.grid.barredMoves() == (std::vector<BarredMove>{{{5, 0}, {6, 0}}, {{5, 1}, {6, 1}}}));
        QVERIFY(finer.slides.first().look.asked.empty());
        QCOMPARE(merged(project, {Grid(2, 1), {2, 2, {}}}).slides.first().look.asked,
                 (std::vector<Cell>{{0, 0}, {1, 0}}));
    }

    void spawnsAndExitsGiveQueriesThatFollowTheLevel() {
        const ScratchDir dir;
        const QByteArray north = object("spawn_north", 0) + object("exit_north", 1);
        Project project = load(writeObjects(dir, 9, north + object("chest", 7))).project;
        project.query().budget = 5;
        project.queries.append({"mine", Cell{8, 0}, Cell{7, 0}});
        writeObjects(dir, 9, object("exit_south", 3) + north + object("spawn_south", 2) + object("chest", 6));
        project = reopened(project);
        QCOMPARE(namesOf(project).size(), 3);
        QVERIFY(project.queries[0] == (Query{"spawn_north → exit_north", Cell{0, 0}, Cell{1, 0}, 5}));
        QVERIFY(project.queries[1] == (Query{"mine", Cell{8, 0}, Cell{6, 0}}));
        QVERIFY(project.queries[2] == (Query{"spawn_south → exit_south", Cell{2, 0}, Cell{3, 0}}));
        writeObjects(dir, 9, object("spawn_north", 4) + object("exit_north", 1) + object("exit_east", 5));
        project = reopened(project);
        QCOMPARE(namesOf(project), (QStringList{"spawn_north → exit_north", "mine", "spawn_north → exit_east"}));
        QCOMPARE(project.queries[0].start, (Cell{4, 0}));
    }

    void aRenamedLayerIsReported() {
        const ScratchDir dir;
        const Project project = load(dir.write("a.tmx", tmx("width='2' height='1'", csvLayer("solid", "1,0")))).project;
        dir.write("a.tmx", tmx("width='2' height='1'", csvLayer("rock", "1,0")));
        VERIFY_CONTAINS(reimport(project).remarks.join(u' '), "no longer has the layer “solid”");
    }
};

PATHGLASS_TEST(ReimportTest, QCoreApplication)
#include "reimport_test.moc"

#include "level_samples.h"

using namespace pathglass;

namespace {

QString writeRow(const ScratchDir& dir, const QByteArray& gids, int left = 0) {
    const QByteArray layer = "<layer name='a'><data encoding='csv'><chunk y='0' height='1' x='" +
                             QByteArray::number(left) + "' width='" + QByteArray::number(gids.count(',') + 1) + "'>" +
                             gids + "</chunk></data></layer>";
    return dir.write("levels/a.tmx", tmx("infinite='1'", layer));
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

    void aRenamedLayerIsReported() {
        const ScratchDir dir;
        const Project project = load(dir.write("a.tmx", tmx("width='2' height='1'", csvLayer("solid", "1,0")))).project;
        dir.write("a.tmx", tmx("width='2' height='1'", csvLayer("rock", "1,0")));
        VERIFY_CONTAINS(reimport(project).remarks.join(u' '), "no longer has the layer “solid”");
    }
};

QTEST_GUILESS_MAIN(ReimportTest)
#include "reimport_test.moc"

#include "level_samples.h"
#include "tests/support/test_program.h"

using namespace pathglass;

namespace {

constexpr const char* kLdtk = R"({"worldLayout":"Free",
  "defs":{"layers":[{"uid":1,"intGridValues":[{"value":2,"identifier":"wall"},{"value":1,"identifier":"water"}]}]},
  "levels":[
    {"identifier":"One","worldX":32,"worldY":-16,"layerInstances":[
      {"__identifier":"Things","__type":"Entities","__cWid":2,"__cHei":1,"__gridSize":16,"entityInstances":[
        {"__identifier":"Player","px":[4,8],"__pivot":[0.5,1],"width":8,"height":8}]},
      {"__identifier":"Ground","__type":"IntGrid","__cWid":4,"__cHei":2,"__gridSize":8,"layerDefUid":1,
       "intGridCsv":[0,1,2,2,0,0,0,2]}]},
    {"identifier":"Two","layerInstances":null,"externalRelPath":"a/Two.ldtkl"}]})";

constexpr const char* kRos = "image: m.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\noccupied_thresh: 0.65\n";

} // namespace

class LevelReadersTest : public QObject {
    Q_OBJECT

private slots:
    void ldtkMatchesValuesByNumberAndFindsThePlayer() {
        const Loaded loaded = loadAs("a.ldtk", kLdtk);
        QCOMPARE(drawing(loaded.project), "S.##/...#");
        QCOMPARE(loaded.project.placement, (Placement{8, 8, {32, -16}, false}));
        QCOMPARE(loaded.levels, (QStringList{"One", "Two"}));
        VERIFY_CONTAINS(loaded.remarks.join(u' '), "Left walkable: Value 1 in “Ground” (water)");
        QCOMPARE(drawing(loadAs("a.json", kLdtk, {.layer = "ground"}).project), "S#../....");
    }

    void badLdtkNamesTheCause() {
        VERIFY_CONTAINS(refusalOf("a.ldtk", kLdtk, {.level = "Two"}), "Two.ldtkl” is missing");
        VERIFY_CONTAINS(refusalOf("a.ldtk", kLdtk, {.level = "Three"}), "its levels are: One, Two");
        VERIFY_CONTAINS(refusalOf("a.ldtk", QByteArray(kLdtk).replace("0,0,0,2", "0")), "there are 5 cells");
        VERIFY_CONTAINS(refusalOf("a.json", "[1, 2]"), "not a Tiled map");
    }

    void plainJsonHoldsTheWholeWorld() {
        const QByteArray json =
            R"({"width":2,"height":2,"costs":[1,1,1,0],"lattice":{"tiling":"hex","staggerAxis":"x","staggerIndex":"odd"},
            "start":[0,0],"goals":[[1,0],[0,1]],"barred":[[0,0,1,0]],"links":[{"from":[0,0],"to":[1,1],"cost":2.5}]})";
        const Project project = loadAs("a.json", json).project;
        QVERIFY(project.grid.lattice() == kFlatHexes);
        QVERIFY(project.query().goals() == (std::vector<Cell>{{1, 0}, {0, 1}}));
        QVERIFY(project.grid.barredMoves() == (std::vector<BarredMove>{{{0, 0}, {1, 0}}}));
        QVERIFY(project.grid.links() == Links({{{0, 0}, {1, 1}, 250}}));
        VERIFY_CONTAINS(loadAs("a.json", QByteArray(json).replace("[0,1]", "[0,7]")).remarks.join(u' '), "(0, 7)");
        for (const auto& [from, to] : {std::pair("1,0]],\"l", "0,7]],\"l"), std::pair("[1,1]", "[0,7]")}) {
            VERIFY_CONTAINS(refusalOf("a.json", QByteArray(json).replace(from, to)), "(0, 7)");
        }
    }

    void rosFollowsItsThresholdsAndMode() {
        const ScratchDir dir;
        dir.write("m.pgm", "P2 4 1 255\n0 205 254 50\n");
        const auto read = [&](const QByteArray& rest) { return load(dir.write("m.yaml", kRos + rest)).project; };
        QCOMPARE(drawing(read("free_thresh: 0.196")), "##.#");
        QCOMPARE(drawing(read("free_thresh: 0.25")), "#..#");
        QCOMPARE(drawing(read("free_thresh: 0.25\rnegate: true")), ".##.");
        QCOMPARE(drawing(read("mode: raw")), ".##6");
        QCOMPARE(read("free_thresh: 0\nmode: scale").grid.cellCost({1, 0}), 400);
        QCOMPARE(read("free_thresh: 0.25").placement.centreOf({0, 0}), (WorldPoint{-0.75, 2.25}));
        VERIFY_CONTAINS(errorOf([&] { read("free_thresh: 0,2"); }), "m.yaml, line 5: free_thresh: “0,2”");
        VERIFY_CONTAINS(errorOf([&] { read(""); }), "free_thresh: this is missing");
        VERIFY_CONTAINS(refusalOf("m.yaml", kRos + QByteArray("mode: raw")), "m.pgm: there is no such file");
        VERIFY_CONTAINS(refusalOf("m.yaml", "image: [a"), "damaged");
    }

    void imagesTakeAThresholdAndACellSize() {
        const QByteArray image = "P2 5 2 255\n255 255 100 255 255\n255 255 255 255 200\n";
        QCOMPARE(drawing(loadAs("a.pgm", image).project), "..#../.....");
        QCOMPARE(drawing(loadAs("a.pgm", image, {.threshold = 210, .cellSize = 2}).project), ".##");
        const QByteArray wide = "P5 5000 1 255\n" + QByteArray(5000, 'a');
        QCOMPARE(loadAs("a.pgm", wide).project.grid.width(), 2500);
        VERIFY_CONTAINS(refusalOf("a.pgm", wide, {.cellSize = 1}), "choose a larger cell size");
        VERIFY_CONTAINS(refusalOf("a.pgm", "P5 30000 30000 255\n"), "over the limit");
        VERIFY_CONTAINS(refusalOf("a.png", "text"), "damaged");
    }

    void transparentPixelsAreFree() {
        const ScratchDir dir;
        QImage image(2, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, qRgba(0, 0, 0, 0));
        image.setPixel(1, 0, qRgba(0, 0, 0, 255));
        QVERIFY(image.save(dir.filePath("a.png")));
        QCOMPARE(drawing(load(dir.filePath("a.png")).project), ".#");
    }

    void csvReadsTheSameHoweverItWasSaved() {
        const Grid clean = loadAs("a.csv", "0,1,2.5\n1,0,0\n").project.grid;
        QCOMPARE(clean.cellCost({2, 0}), 250);
        QCOMPARE(clean.count(kWall), 2);
        for (const char* saved : {"0;1;2,5\r\n1;0;0", "\xEF\xBB\xBF 0\t1\t2.50\r1.0\t0\t0\r\r", "sep=|\n0|1|2.5\n1|0|0",
                                  "0  1 2.5\n1 0 0", "My level, first draft\n\n0,1,2.5\n,,\n1,0,0\n,,\n",
                                  "A,B,C\n\"0\",\"1\",\"2,5\"\n1,0,0", ",,,,\n,0,1,2.5,\n,1,0,0,\n", ",X,2.5\nx,,\n"}) {
            QVERIFY2(loadAs("a.CSV", saved).project.grid == clean, saved);
        }
    }

    void csvKnowsWhoWroteIt() {
        QCOMPARE(drawing(loadAs("a.csv", "-1,0\n7,-1\n").project), ".#/#.");
        QCOMPARE(drawing(loadAs("a.csv", "0,1,\n2,0\n").project), ".#/..");
        QCOMPARE(drawing(loadAs("a.csv", "S,#,\n,,\n,#,G\n").project), "S#./.../.#G");
        QCOMPARE(drawing(loadAs("a.csv", ",X,\n,,\n,X,\n").project), ".#./.../.#.");
    }

    void badCsvNamesTheLine() {
        VERIFY_CONTAINS(refusalOf("a.csv", "0,1,0\n0,1\n"), "a.csv, line 2: this row has 2 cells, but the first has 3");
        VERIFY_CONTAINS(refusalOf("a.csv", "0,1\n0,1\nTotal,2\n"), "line 3: “total” is not a number");
        VERIFY_CONTAINS(refusalOf("a.csv", "(1),(1)\n(1),4\n"), "line 1: “(1)” is not a number");
        VERIFY_CONTAINS(refusalOf("a.csv", "\n\n"), "no grid");
        VERIFY_CONTAINS(refusalOf("a.csv", QByteArray("0,").repeated(5000)), "over the limit");
        VERIFY_CONTAINS(refusalOf("a.csv", QByteArray("0\n").repeated(5000)), "over the limit");
    }
};

PATHGLASS_TEST(LevelReadersTest, QCoreApplication)
#include "level_readers_test.moc"

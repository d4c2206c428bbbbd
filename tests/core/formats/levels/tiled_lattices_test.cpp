#include "../level_samples.h"
#include "core/formats/levels/tiled/painted_layer.h"
#include "core/formats/output_file.h"
#include "tests/support/test_program.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

using namespace pathglass;

namespace {

void addArrangements() {
    QTest::addColumn<QByteArray>("attributes");
    QTest::newRow("orthogonal") << QByteArray("orientation='orthogonal' tilewidth='24' tileheight='24'");
    QTest::newRow("isometric") << QByteArray("orientation='isometric' tilewidth='24' tileheight='24'");
    for (const QByteArray orientation : {"hexagonal", "staggered"}) {
        for (const QByteArray axis : {"x", "y"}) {
            for (const QByteArray index : {"odd", "even"}) {
                QTest::newRow((orientation + ' ' + axis + ' ' + index).constData())
                    << "tilewidth='24' tileheight='24' hexsidelength='12' orientation='" + orientation +
                           "' staggeraxis='" + axis + "' staggerindex='" + index + "'";
            }
        }
    }
}

/// 5 × 4 cells. Tile 1 is blank, and tile 2, a wall by its shape, is red in the middle.
QString writeLevel(const ScratchDir& dir, const QByteArray& attributes) {
    QImage tiles(48, 24, QImage::Format_ARGB32);
    tiles.fill(Qt::transparent);
    QPainter(&tiles).fillRect(32, 8, 8, 8, Qt::red);
    dir.write("art/set.png", pngOf(tiles));
    return dir.write("a.tmx", "<map width='5' height='4' " + attributes + R"(>
        <tileset firstgid="1" name="set" tilewidth="24" tileheight="24" columns="2" tilecount="2"><image source="art/set.png" width="48" height="24"/>
          <tile id="1"><objectgroup><object x="10" y="10" width="4" height="4"/></objectgroup></tile></tileset>
        <layer name="a" width="5" height="4"><data encoding="csv">2,1,1,1,1,1,2,2,1,1,1,1,1,2,1,1,1,1,1,2</data></layer></map>)");
}

void drawAtRandom(Project& project, std::mt19937& random) {
    Grid& grid = project.grid;
    const auto anywhere = [&] {
        return Cell{randomInt(random, 0, grid.width() - 1), randomInt(random, 0, grid.height() - 1)};
    };
    std::vector<Link> links;
    for (int count = 0; count < 30; ++count) {
        const Cell cell = anywhere();
        if (const Cell other = grid.lattice().neighbour(cell, count % grid.lattice().sideCount());
            grid.canBar(cell, other)) {
            grid.setBarred(cell, other);
            grid.setBarred(other, cell, count % 3 == 0);
        }
        if (const Cell other = anywhere(); count < 4 && other != cell) {
            links.push_back({cell, other, 125 * count});
        }
    }
    grid.setLinks(links);
    grid.set({0, 0}, kGround);
    grid.fill({1, 0}, 2, kWall);
    grid.fill({2, 1}, 2, grid.terrainCosting(350));
}

/// Has Tiled read a map and write it again, if Tiled is installed.
QString throughTiled(const QString& path) {
    const QString program = QStandardPaths::findExecutable("tiled");
    QString copy = path + ".tmj";
    if (program.isEmpty()) {
        return path;
    }
    return QProcess::execute(program, {"--export-map", "json", path, copy}) == 0 ? copy : QString();
}

} // namespace

class TiledLatticesTest : public QObject {
    Q_OBJECT

private slots:
    void artAndShapesLieOnTheirCells_data() { addArrangements(); }
    void artAndShapesLieOnTheirCells() {
        QFETCH(QByteArray, attributes);
        const ScratchDir dir;
        const QString path = writeLevel(dir, attributes);
        const Project project = load(path).project;
        QCOMPARE(cellsOf(project), "#..../.##../...#./....#");
        QCOMPARE(project.placement.isometric, attributes.contains("isometric"));
        const Layout layout(project.grid.bounds(), project.grid.lattice(), project.placement);
        const QImage art = paintArt(readLevel(path), project.level->mapping).image;
        const double scale = 24 / layout.cellSize().x;
        QCOMPARE(art.size(), (QSizeF(layout.size().x, layout.size().y) * scale).toSize());
        for (int index = 0; index < 20; ++index) {
            const Cell cell{index % 5, index / 5};
            const QPointF centre(layout.centre(cell).x, layout.centre(cell).y);
            for (const QPoint corner : {QPoint(-4, -4), QPoint(3, 3)}) {
                QCOMPARE(art.pixelColor((centre * scale).toPoint() + corner) == Qt::red, !project.grid.isFree(cell));
            }
        }
    }

    void objectsOnHexesAreInPixels() {
        const QByteArray map =
            R"(<map orientation="hexagonal" width="3" height="3" tilewidth="20" tileheight="24" hexsidelength="12">
            <objectgroup name="o"><object name="start" x="29" y="31"><point/></object><object name="goal" x="21" y="22"><point/></object>
            <object name="wall" x="0" y="44" width="40" height="10"/></objectgroup></map>)";
        const Project project = loadAs("a.tmx", map).project;
        QVERIFY(project.grid.lattice() == kPointyHexes);
        QCOMPARE(cellsOf(project), ".../S../##.");
        QCOMPARE(project.query().goal, project.query().start);
        const WorldPoint centre = project.placement.centreOf({0, 1}, kPointyHexes);
        QCOMPARE(QPointF(centre.x, centre.y), QPointF(20, 30));
    }

    void anInfiniteMapThatStartsOnAnOddRowSwapsItsParity() {
        const QByteArray layer =
            "<layer name='a'><data encoding='csv'><chunk x='0' y='-1' width='1' height='2'>1,2</chunk></data></layer>";
        const Project project = loadAs("a.tmx", tmx("orientation='staggered' infinite='1'", layer)).project;
        QVERIFY(project.grid.lattice() == (Lattice{Tiling::Staggered, StaggerAxis::Y, true}));
    }

    void exportsKeepTheWholeWorld_data() { addArrangements(); }
    void exportsKeepTheWholeWorld() {
        QFETCH(QByteArray, attributes);
        const ScratchDir dir;
        const Project imported = load(writeLevel(dir, attributes)).project;
        Project project{imported.grid, {.origin = {}, .isometric = imported.placement.isometric}};
        if (attributes.contains("even")) {
            project.placement = imported.placement;
        }
        std::mt19937 random(attributes.size());
        drawAtRandom(project, random);
        project.query() = {.start = Cell{0, 0}, .goal = Cell{4, 1}, .moreGoals = {{0, 3}, {1, 2}}};
        const QString path = dir.filePath("out.tmx");
        const Encoded encoded = encode(project, path);
        QCOMPARE(encoded.dropped, QStringList());
        save(encoded, path);
        for (const QString& written : {path, throughTiled(path)}) {
            const Loaded loaded = load(written);
            QCOMPARE(loaded.remarks, QStringList());
            QVERIFY(loaded.project.grid == project.grid);
            QVERIFY(loaded.project.placement == project.placement);
            QVERIFY(loaded.project.queries == project.queries);
        }
    }

    void paintedCellsGoBackAsALayer_data() { addArrangements(); }
    void paintedCellsGoBackAsALayer() {
        QFETCH(QByteArray, attributes);
        const ScratchDir dir;
        const QString original = writeLevel(dir, attributes);
        for (const QString& level : {original, throughTiled(original)}) {
            Project project = load(level).project;
            std::mt19937 random(attributes.size());
            drawAtRandom(project, random);
            const QString path = dir.write("other/copy." + QFileInfo(level).suffix(), {});
            save(withPaintedLayer(project, path), path);
            for (const QString& written : {path, throughTiled(path)}) {
                const Loaded loaded = load(written);
                QVERIFY(!loaded.remarks.join(u' ').contains(u"missing"));
                QCOMPARE(cellsOf(loaded.project), cellsOf(project));
                QVERIFY(loaded.project.grid == project.grid);
            }
            VERIFY_CONTAINS(errorOf([&] { withPaintedLayer(project, level); }), "choose another name");
        }
    }
};

PATHGLASS_TEST(TiledLatticesTest, QCoreApplication)
#include "tiled_lattices_test.moc"

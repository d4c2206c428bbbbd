#include "core/formats/opening.h"
#include "level_samples.h"
#include "tests/support/reimport.h"
#include "tests/support/test_program.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

using namespace pathglass;

namespace {

constexpr const char* kLabelled = ",0,1,2\n0,0,1,0\n1,0,0,1\n";

/// 5 × 4 cells of 10 pixels, with a wall on the diagonal and a red mark in the top right cell.
QByteArray picture(const QColor& ruling) {
    QImage image(51, 41, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int line = 0; line <= 50; line += 10) {
        painter.fillRect(line, 0, 1, 41, ruling);
        painter.fillRect(0, line, 51, 1, ruling);
    }
    for (int corner = 1; corner < 40; corner += 10) {
        painter.fillRect(corner, corner, 9, 9, Qt::black);
    }
    painter.fillRect(43, 3, 5, 5, Qt::red);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

/// A link as documents of versions 1 and 2 hold it: no rule is marked as a guess.
QByteArray drawnWhenLinked(const QString& name, const QByteArray& bytes, const ImportMapping& mapping) {
    const ScratchDir dir;
    const Project linked{.grid = Grid(1, 1), .level = LevelLink{dir.write(name, bytes), mapping, {Grid(1, 1)}}};
    const Project once = reimport(linked).project;
    const Project saved =
        openFile(dir.write("a.pathglass", encode(once, dir.write("a.pathglass", {})).bytes), {}).project;
    return saved.grid == once.grid ? drawing(saved) : "changed by saving";
}

} // namespace

class PlainReadingTest : public QObject {
    Q_OBJECT

private slots:
    void anEarlierDocumentKeepsItsTable() {
        const ImportMapping ones{.rules = {{"value:1", Effect::Wall}}};
        QCOMPARE(drawnWhenLinked("a.csv", kLabelled, ones), "..#2/..#./#..#");
        QCOMPARE(drawnWhenLinked("a.csv", "-1,0.5\n-1,-1\n", {.rules = {{"value:0.5", Effect::Wall}}}), ".#/..");
        QCOMPARE(drawnWhenLinked("a.csv", "2,0,0,0,0\n1,1,1,1,0\n0,0,0,0,0\n0,1,1,1,1\n0,0,0,0,3\n", ones),
                 "2..../####./...../.####/....3");
    }

    void anEarlierDocumentKeepsItsPicture() {
        QCOMPARE(drawnWhenLinked("a.png", picture(Qt::lightGray), {.cellSize = 10, .rules = {{"dark", Effect::Wall}}}),
                 "#...#./.#..../..#.../...#../......");
    }

    void optionsApplyToThePictureAsItStands() {
        const QByteArray faint = picture(Qt::lightGray);
        QCOMPARE(drawing(loadAs("a.png", faint).project), "#...G/.#.../..#../...#.");
        QCOMPARE(drawing(loadAs("a.png", faint, {.cellSize = 10}).project), "#...#./.#..../..#.../...#../......");
        QCOMPARE(loadAs("a.png", faint, {.threshold = 128}).project.grid.count(kWall), 4 * 81 + 25);
    }

    void rulingDoesNotWallEveryCell() {
        QCOMPARE(drawing(loadAs("a.png", picture(Qt::black), {.cellSize = 10}).project), "#...G/.#.../..#../...#.");
    }

    void aNewDocumentKeepsItsReading() {
        const ScratchDir dir;
        const QString table = dir.write("a.csv", kLabelled);
        const QString image = dir.write("a.png", picture(Qt::lightGray));
        const QString path = dir.write("a.pathglass", {});
        const ImportOptions inverted{.rules = {{"value:0", Effect::Wall}, {"value:1", Effect::Free}}};
        for (const Loaded& loaded : {load(table), load(image), load(image, {.cellSize = 10}),
                                     load(image, {.threshold = 99}), load(table, inverted)}) {
            const Loaded opened = openFile(dir.write("a.pathglass", encode(loaded.project, path).bytes), {});
            QCOMPARE(opened.remarks, QStringList());
            QCOMPARE(drawing(opened.project), drawing(loaded.project));
        }
        QCOMPARE(QJsonDocument::fromJson(encode(load(table, inverted).project, path).bytes)["version"].toInt(), 3);
    }
};

PATHGLASS_TEST(PlainReadingTest, QCoreApplication)
#include "plain_reading_test.moc"

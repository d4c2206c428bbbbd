#include "core/formats/catalogue.h"
#include "core/formats/output_file.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

using namespace pathglass;

namespace {

constexpr const char* kMarks = "87,62.5,91\n45,78,99.5\n";

/// A document in `folder` that links to `file`, which it has never seen.
QString received(const ScratchDir& dir, const QString& folder, const QByteArray& file) {
    runProgram({"convert", dir.write("sender/x.csv", "S,0,0\n0,1,G\n"), dir.filePath("sender/a.pathglass")});
    return dir.write(folder + "/a.pathglass", dir.read("sender/a.pathglass").replace("x.csv", file));
}

bool follows(const QString& document, const QStringList& options = {}) {
    return runProgram(QStringList{"info", document, "--json"} + options).json()["dearest"] == 99.5;
}

QByteArray levelWith(const QByteArray& tileset, const QByteArray& objects = {}) {
    return "<map width='3' height='1' tilewidth='8' tileheight='8'>" + tileset +
           "<layer name='collision'><data encoding='csv'>0,1,0</data></layer><objectgroup>" + objects +
           "</objectgroup></map>";
}

} // namespace

class LinksCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aReceivedDocumentCannotBringInAPrivateFile() {
        const ScratchDir dir;
        dir.write("Documents/marks.csv", kMarks);
        const QString document = received(dir, "Downloads", "../Documents/marks.csv");
        const Run run = runProgram({"convert", document, dir.filePath("Downloads/answer.pathglass")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "marks.csv is outside the document's folder");
        VERIFY_CONTAINS(run.err, "--follow-links");
        QVERIFY(!dir.read("Downloads/answer.pathglass").contains("62.5"));
        QCOMPARE(runProgram({"check", document}).status, 1);
        QVERIFY(follows(document, {"--follow-links"}));
        QCOMPARE(runProgram({"check", document, "--follow-links"}).status, 0);

        const QString beside = dir.filePath("Documents/answer.pathglass");
        VERIFY_CONTAINS(runProgram({"convert", document, beside}).err, "would be followed unasked");
        QVERIFY(!follows(beside));
    }

    void aSymbolicLinkDoesNotLeadOut() {
#ifdef Q_OS_WIN
        QSKIP("Qt cannot make symbolic links on Windows");
#endif
        const ScratchDir dir;
        const QString marks = dir.write("Downloads-old/marks.csv", kMarks);
        const QString document = received(dir, "Downloads", "near.csv");
        QVERIFY(QFile::link(marks, dir.filePath("Downloads/near.csv")));
        QVERIFY(!follows(document));
    }

    void neitherAnAbsolutePathNorAScenarioLeadsOut() {
        const ScratchDir dir;
        const QString marks = dir.write("Downloads-old/marks.csv", kMarks);
        QVERIFY(!follows(received(dir, "Downloads", marks.toUtf8())));
        const QString scenario =
            dir.write("Downloads/a.scen", "version 1\n0 ../Downloads-old/marks.csv 3 2 0 0 1 0 1\n");
        QCOMPARE(runProgram({"info", scenario}).status, 2);
        QVERIFY(follows(scenario, {"--follow-links"}));
        dir.write("maps/a.map", "type octile\nheight 1\nwidth 2\nmap\n..");
        QCOMPARE(
            runProgram({"bench", dir.write("Downloads/b.scen", "version 1\n0 ../maps/a.map 2 1 0 0 1 0 1\n")}).status,
            0);
    }

    void aRepositoryIsWithinReachUnlessItIsTheHomeFolder() {
        const ScratchDir dir;
        dir.write("game/levels/a.csv", kMarks);
        const QString document = received(dir, "game/docs", "../levels/a.csv");
        QVERIFY(!follows(document));
        dir.write("game/.git/HEAD", {});
        QVERIFY(follows(document));
#ifdef Q_OS_WIN
        QSKIP("on Windows, no variable moves the home folder");
#endif
        const QByteArray home = qgetenv("HOME");
        qputenv("HOME", dir.filePath("game").toLocal8Bit());
        const bool atHome = follows(document);
        qputenv("HOME", home);
        QVERIFY(!atHome);
    }

    void theSameHoldsForALevelsTilesetsTemplatesAndPictures() {
        const ScratchDir dir;
        dir.write("private/set.tsx", "<tileset name='s' tilewidth='8' tileheight='8'/>");
        dir.write("private/thing.tx", "<template><object name='secret'/></template>");
        dir.write("private/photo.png", pngOf(QImage(8, 8, QImage::Format_Mono)));
        const QString document = received(dir, "got", "a.tmx");
        const QByteArray own = "<tileset firstgid='1' name='s' tilewidth='8' tileheight='8'>";
        for (const QByteArray& level :
             {levelWith("<tileset firstgid='1' source='../private/set.tsx'/>"),
              levelWith(own + "</tileset>", "<object template='../private/thing.tx'/>"),
              levelWith(own + "<image source='../private/photo.png' width='8' height='8'/></tileset>")}) {
            QCOMPARE(runProgram({"info", dir.write("got/a.tmx", level), "--json"}).json()["height"], 1);
            const Run run = runProgram({"info", document, "--json"});
            QCOMPARE(run.json()["height"], 2);
            VERIFY_CONTAINS(run.err, "/private/");
            QCOMPARE(runProgram({"info", document, "--json", "--follow-links"}).json()["height"], 1);
        }
    }

    void numberedPicturesNeverReplaceTheInput() {
        const ScratchDir dir;
        const QString input = dir.filePath("floor-01.png");
        QCOMPARE(runProgram({"convert", dir.write("a.txt", "..#\n..."), input}).status, 0);
        const QByteArray before = dir.read("floor-01.png");
        QCOMPARE(runProgram({"deck", input, "-o", dir.filePath("floor.png"), "--from", "0,0", "--to", "2,1"}).status,
                 2);
        QCOMPARE(dir.read("floor-01.png"), before);
    }

    void paintedCellsAreListedAndHandedBack() {
        const ScratchDir dir;
        const QString level = dir.write("a.tmx", levelWith("<tileset firstgid='1' name='s'/>"));
        Project project = load(level).project;
        project.grid.set({1, 0}, kGround);
        project.grid.set({2, 0}, kWall);
        const QString document = dir.write("a.pathglass", encode(project, dir.filePath("a.pathglass")).bytes);
        VERIFY_CONTAINS(runProgram({"info", document, "--painted"}).out,
                        "here: 2\n  (1, 0): plain ground\n  (2, 0): wall");
        QCOMPARE(runProgram({"info", document, "--painted", "--json"}).json()["painted_cells"].toArray(),
                 (QJsonArray{QJsonArray{1, 0, 1}, QJsonArray{2, 0, 0}}));
        QCOMPARE(runProgram({"convert", document, level, "--painted-layer"}).status, 2);
        QCOMPARE(runProgram({"convert", document, dir.filePath("copy.tmx"), "--painted-layer"}).status, 0);
        const Loaded copy = load(dir.filePath("copy.tmx"));
        QVERIFY(copy.project.grid == project.grid && copy.layers.contains("collision"));
    }
};

PATHGLASS_TEST(LinksCommandTest, QCoreApplication)
#include "links_command_test.moc"

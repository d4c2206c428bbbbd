#include "core/formats/native/native.h"
#include "core/formats/output_file.h"
#include "level_samples.h"
#include "tests/support/test_program.h"

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

void addWorld(std::mt19937& random, Project& project) {
    Grid& grid = project.grid;
    const auto coin = [&] { return randomInt(random, 0, 1) == 0; };
    const auto anywhere = [&] {
        return Cell{randomInt(random, 0, grid.width() - 1), randomInt(random, 0, grid.height() - 1)};
    };
    grid.setLattice({static_cast<Tiling>(randomInt(random, 0, 2)), coin() ? StaggerAxis::X : StaggerAxis::Y, coin()});
    std::vector<Link> links;
    for (int count = randomInt(random, 0, 8); count > 0; --count) {
        const Cell from = anywhere();
        if (const Cell to = grid.lattice().neighbour(from, randomInt(random, 0, 5)); grid.canBar(from, to)) {
            grid.setBarred(from, to);
        } else if (from != Cell{}) {
            links.push_back({from, {}, randomInt(random, 0, kMaxLinkCost)});
        }
        project.query().moreGoals.append(anywhere());
    }
    grid.setLinks(links);
    if (coin()) {
        grid.setUnitTypes({{"船", 2}, {"foot"}});
        std::vector<Terrain> palette = grid.palette();
        palette.front().unitCosts = {{"船", kWallCost}, {"foot", 125}};
        grid.setPalette(palette);
        project.settings.rules.unit = "船";
    }
}

Project elaborateProject(std::mt19937& random, const ScratchDir& dir) {
    const auto fraction = [&] { return randomInt(random, 1, 1'000'000) / 7.0; };
    const auto cell = [&] { return Cell{randomInt(random, -5, 50), randomInt(random, -5, 50)}; };
    Project project = randomProject(random, 24);
    for (int extra = randomInt(random, 0, 1) * 70; extra > 0; --extra) {
        project.grid.set({0, 0}, project.grid.addTerrain({"泥 \"" + std::to_string(extra), 0xABCDEF, extra}));
    }
    project.settings = randomSettings(random);
    addWorld(random, project);
    project.placement = {fraction(), fraction(), {-fraction(), fraction()}, randomInt(random, 0, 1) == 0};
    if (randomInt(random, 0, 1) == 0) {
        project.placement.isometric = true;
        project.placement.tile = {14, 12, 6};
    }
    project.queries.append({"guard\\\n", cell(), std::nullopt, fraction(), fraction()});
    project.activeQuery = randomInt(random, 0, 1);
    project.notes.append({cell(), "<b>\t🙂"});
    if (randomInt(random, 0, 2) > 0) {
        const Grid base = randomInt(random, 0, 1) == 0 ? project.grid : randomProject(random, 9).grid;
        project.level = {dir.filePath("levels/a.tmx"),
                         {"One", 0.35, 7, 3, {{"a", Effect::Wall}, {"b", Effect::Costs, 125}, {"c", Effect::Free}}},
                         {base, project.placement, cell(), std::nullopt},
                         cell()};
        project.level->base.objects = {{"chest", cell(), LevelObject::Role::Goal, "loot", {1, 2, 3, 4}}};
        project.level->setAside = {
            base.palette(), {{cell(), 3, kWall}}, {{cell(), cell()}}, {}, {{{0, 0}, {0, 90}, 25}}};
    }
    return project;
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void saveThenOpenIsTheIdentity() {
        const ScratchDir dir;
        const QString path = dir.filePath("a.pathglass");
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            const Project project = elaborateProject(random, dir);
            const Loaded loaded = readNative({path, encode(project, path).bytes});
            QVERIFY2(loaded.project == project && loaded.rewritable, qPrintable(QString::number(round)));
        }
    }

    void aDocumentCutShortAnywhereIsRefused() {
        const QByteArray whole = writeNative(parseMap("S#\n3G")).bytes.trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size) {
            const QString message = errorOf([&] { readNative({"a.pathglass", whole.left(size)}); });
            QVERIFY2(message.startsWith(u"a.pathglass, line") && message.contains(u"cut short"), qPrintable(message));
        }
    }

    void aDamagedDocumentNamesTheLineAndCause() {
        const QByteArray good = writeNative(parseMap("S#\n3G")).bytes;
        const QList<std::array<QByteArray, 3>> cases{
            {"\"version\": 1", "\"version\": 5", "a newer Pathglass"},
            {"\"width\": 2", "\"width\": 5000", "over the limit"},
            {"\".#\"", "\".#.\"", "this row has 3 cells"},
            {"\".#\"", "\".?\"", "“?” is not in the palette"},
            {"\"cost\": 3", "\"cost\": 0", "a cost runs from"},
        };
        for (const auto& [from, to, cause] : cases) {
            const QString message = refusalOf("a.pathglass", QByteArray(good).replace(from, to));
            const QString place = u"a.pathglass, line %1:"_s.arg(good.left(good.indexOf(from)).count('\n') + 1);
            QVERIFY2(message.contains(place) && message.contains(cause), qPrintable(message));
        }
    }

    void onlyWhatLosesNothingIsRewritable() {
        const QByteArray header = "type octile\nheight 1\nwidth 2\nmap\n";
        QVERIFY(loadAs("a.map", header + ".@").rewritable);
        QVERIFY(!loadAs("a.map", header + ".T").rewritable);
        QVERIFY(!loadAs("a.map", "My map\n" + header + ".@").rewritable);
        QVERIFY(!loadAs("a.pathglass", "{\"extra\": 1," + writeNative({}).bytes.mid(1)).rewritable);
    }

    void textMapsReadTheSameHoweverTheyWereSaved() {
        for (const char* saved : {"S#\r\n3G", "\xEF\xBB\xBFs#\r3g\r", "\n  S#  \n\n  3G\n\n"}) {
            QCOMPARE(drawing(loadAs("a.txt", saved).project), "S#/3G");
        }
    }

    void aTitleAboveATextMapIsLeftOutButASlipIsNot() {
        const Loaded titled = readTextMap({"a.txt", "Level 1\n\n# the cellar\nS.#\n..G\n"});
        QVERIFY(titled.project == parseMap("S.#\n..G") && !titled.rewritable);
        QCOMPARE(titled.remarks.size(), 2);
        VERIFY_CONTAINS(errorOf([] { readTextMap({"a.txt", "Sxy\n..G\n"}); }), "“x” in column 2");
        VERIFY_CONTAINS(errorOf([] { readTextMap({"a.txt", "..\n\n..."}); }), "line 3: this row has 3 cells");
        VERIFY_CONTAINS(errorOf([] { readTextMap({"a.txt", "SS"}); }), "line 1: there is a second “S”");
    }

    void badTextAndMovingAiFilesNameTheLineAndCause() {
        const QByteArray header = "type octile\nheight 2\nwidth 2\nmap\n";
        const QList<std::array<QByteArray, 3>> cases{
            {"a.txt", "", "the file is empty"},
            {"a.txt", QByteArray(5000, '.'), "line 1: the map is over the limit"},
            {"a.txt", QByteArray(".\n").repeated(5000), "the map is over the limit"},
            {"a.map", header + "..", "a.map, line 5: there are 1 rows"},
            {"a.map", header + "..\n.", "line 6: this row has 1 cells"},
            {"a.map", header + "..\n.x", "line 6: “x” in column 2"},
            {"a.map", "type octile\nheight 9999\nwidth 2\nmap\n", "line 4: the map is over the limit"},
            {"a.scen", "0 a.map 2 2 0 0 1 1 1\nversion 1\n", "line 2: there are queries above"},
            {"a.scen", "0 a.map 0 0 1 x 1\n", "line 1: “x” is not a whole number"},
            {"a.scen", "version 2\n", "line 1: only scenarios of version 1"},
            {"a.scen", "version 1\n0 a.map 2 2 0 0", "line 2: a query has nine fields"},
            {"a.scen", "version 1\n0 a.map 2 2 0 0 5 5 1", "line 2: the start or goal is outside"},
            {"a.scen", "version 1\n0 b.map 2 2 0 0 1 1 1", "line 2: the map “b.map” is not beside"},
        };
        for (const auto& [name, bytes, cause] : cases) {
            VERIFY_CONTAINS(refusalOf(name, bytes), cause);
        }
    }

    void aScenarioOpensOnItsLongestQuery() {
        const ScratchDir dir;
        dir.write("a.map", "type octile\nheight 1\nwidth 4\nmap\n.B..");
        const Project oldest =
            load(dir.write("a.scen", "0 a.map 0 0 1 0 1\n0 a.map 0 0 3 0 3\n0 a.map 1 0 3 0 2")).project;
        QCOMPARE(drawing(oldest), "S..G");
        VERIFY_CONTAINS(errorOf([&] { load(dir.write("a.scen", "0 a.map 0 0 4 0 4")); }), "outside the 4 × 1 map");
    }

    void noFileThatIsWorkedFromCanBeReplaced() {
        const ScratchDir dir;
        const QString input = dir.write("a-02.png", "input");
        {
            const ProtectedFiles inputs({input});
            for (const char* name : {"a-02.png", "./a-02.png"}) {
                VERIFY_CONTAINS(errorOf([&] { writeFile(dir.filePath(name), "x"); }), "this is the input");
            }
            OutputSeries series;
            series.add(dir.filePath("a-01.png"), "1");
            VERIFY_CONTAINS(errorOf([&] { series.add(input, "2"); }), "this is the input");
        }
        QCOMPARE(dir.read("a-02.png"), "input");
        QCOMPARE(QDir(dir.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"a-02.png"});
        writeFile(input, "new");
    }

    void norCanItThroughASymbolicLink() {
#ifdef Q_OS_WIN
        QSKIP("Qt cannot make symbolic links on Windows");
#endif
        const ScratchDir dir;
        const QString input = dir.write("a.png", "input");
        QVERIFY(QFile::link(input, dir.filePath("alias.png")));
        const ProtectedFiles inputs({input});
        VERIFY_CONTAINS(errorOf([&] { writeFile(dir.filePath("alias.png"), "x"); }), "this is the input");
    }

    void aSeriesAppearsTogetherAndKeepsNoFileOpen() {
        const ScratchDir dir;
        const auto openFiles = [] { return QDir("/dev/fd").count(); }; // Windows would not move an open one
        const auto before = openFiles();
        OutputSeries series;
        for (int index = 0; index < 50; ++index) {
            series.add(dir.filePath(QString::number(index)), QByteArray::number(index));
        }
        QVERIFY(openFiles() == before && QDir(dir.path()).isEmpty());
        series.commit();
        QCOMPARE(dir.read("49"), "49");
    }

    void anOversizedFileIsRefusedUnread() {
        const ScratchDir dir;
        QVERIFY(QFile::resize(dir.write("a.pathglass", ""), kMaxFileBytes + 1));
        VERIFY_CONTAINS(errorOf([&] { load(dir.filePath("a.pathglass")); }), "over the limit of 256 MB");
    }

    void aSaveThatFailsLeavesTheOldFileWhole() {
        const ScratchDir dir;
        const QString path = dir.write("a.txt", "old");
        OutputFile(path).write("abandoned");
        QCOMPARE(dir.read("a.txt"), "old");
        VERIFY_CONTAINS(errorOf([&] { save({"new", {}, {{"gone/b.txt", "x"}}}, path); }), "cannot be written");
        QCOMPARE(dir.read("a.txt"), "old");
        QCOMPARE(QDir(dir.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.txt"});
        VERIFY_CONTAINS(errorOf([&] { writeFile(dir.path(), "x"); }), "not an ordinary file");
    }
};

PATHGLASS_TEST(DocumentsTest, QCoreApplication)
#include "documents_test.moc"

#include "core/formats/catalogue.h"
#include "core/formats/native/native.h"
#include "core/formats/output_file.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace pathglass;

namespace {

/// Most changes keep the syntax and spoil the meaning, so that they reach past the first check.
QByteArray mutated(const QByteArray& bytes, std::mt19937& random) {
    static const QRegularExpression token(R"(-?[0-9.]+|"[^"]*")");
    static const QList<QByteArray> values{
        "0",      "-1",  "1",    "2",  "0.5", "4097", "2147483647", "-2147483648", "4294967295", "1e308",  "-1e308",
        "1e-308", "nan", "null", "[]", "{}",  "\"\"", "\"0\"",      "\"-7\"",      "\"1e18\"",   "\"..\"", "\n"};
    const int at = randomInt(random, 0, std::max(0, static_cast<int>(bytes.size()) - 1));
    const int length = randomInt(random, 1, 30);
    switch (randomInt(random, 0, 9)) {
    case 0: return bytes.left(at);
    case 1: return QByteArray(bytes).remove(at, length);
    case 2: return QByteArray(bytes).insert(at, bytes.mid(at, length));
    case 3: return QByteArray(bytes).replace(at, 1, QByteArray(1, static_cast<char>(random())));
    default: break;
    }
    const QRegularExpressionMatch match = token.match(QString::fromLatin1(bytes.mid(at, 200)));
    return QByteArray(bytes).replace(at + std::max<qsizetype>(match.capturedStart(), 0), match.capturedLength(),
                                     values[randomInt(random, 0, static_cast<int>(values.size()) - 1)]);
}

/// A damaged file is refused, or else read into a project that can itself be saved and opened.
void readMutations(const QString& path, std::mt19937& random) {
    const QByteArray original = SourceFile::read(path).bytes;
    for (int round = 0; round < std::max(40, qEnvironmentVariableIntValue("PATHGLASS_MUTATIONS")); ++round) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(round % 2 == 0 ? mutated(original, random) : mutated(mutated(original, random), random));
        file.close();
        Project project;
        if (errorOf([&] { project = load(path).project; }).isEmpty()) {
            const QString failure = errorOf([&] { readNative({path, writeNative(project, path).bytes}); });
            QVERIFY2(failure.isEmpty(), qPrintable(failure));
        }
    }
    writeFile(path, original);
}

} // namespace

/// PATHGLASS_MUTATIONS sets the rounds per file, for a longer run under the sanitizers.
class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void whatWeWriteSurvivesDamage() {
        std::mt19937 random(1);
        const ScratchDir folder;
        for (const char* sample : {"tests/widgets/version-1.pathglass", "resources/examples/seven-towns.pathglass"}) {
            const Project project = load(sourcePath(sample)).project;
            for (const Format& format : formats()) {
                if (format.writes(project.grid)) {
                    const QString path = folder.filePath("sample." + format.suffixes.first());
                    save(encode(project, path), path);
                    readMutations(path, random);
                }
            }
        }
    }

    void mazesSurviveDamage() {
        std::mt19937 random(3);
        const ScratchDir folder;
        for (const QFileInfo& file :
             QDir(sourcePath("tests/core/formats/mazes")).entryInfoList(QDir::Files, QDir::Name)) {
            readMutations(folder.write(file.fileName(), SourceFile::read(file.filePath()).bytes), random);
        }
    }

    void realLevelsSurviveDamage() {
        SKIP_WITHOUT_SHARED();
        std::mt19937 random(2);
        const ScratchDir folder;
        QStringList levels;
        for (QDirIterator files(sharedPath("levels"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QFileInfo file = files.nextFileInfo(); file.size() < 12'000) {
                levels.append(folder.write(QDir(sharedPath("levels")).relativeFilePath(file.filePath()),
                                           SourceFile::read(file.filePath()).bytes));
            }
        }
        levels = levels.filter(QRegularExpression(R"(\.(tmx|tmj|ldtk|tscn|yaml|csv)$)"));
        levels.sort();
        QVERIFY(levels.size() > 20);
        for (const QString& path : std::as_const(levels)) {
            readMutations(path, random);
        }
    }
};

PATHGLASS_TEST(MutationTest, QCoreApplication)
#include "mutation_test.moc"

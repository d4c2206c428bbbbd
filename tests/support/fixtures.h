#pragma once

#include "core/formats/format.h"
#include "core/formats/output_file.h"
#include "core/query/result.h"
#include "tests/support/test_program.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <random>

namespace pathglass {

/// A text map, as written in a raw string.
Project parseMap(const QByteArray& text);
/// A graph in DOT.
Project parseGraph(const QByteArray& dot);
/// Such as "a-b 2, b>c 1.5", where > is one way.
QString edgesOf(const Project& project);
/// The project's active query under these settings.
Result solve(const Project& project, const Settings& settings = {});
constexpr Cost cost(int whole) { return whole * kUnitCost; }
inline bool nearly(double a, double b, double share = 1e-6) { return std::abs(a - b) <= share * std::max(1.0, b); }

int randomInt(std::mt19937& random, int least, int most);
/// Walls, perhaps terrain, and a start and goal on free cells.
Project randomProject(std::mt19937& random, int longestSide);
Settings randomSettings(std::mt19937& random);

QString sourcePath(const QString& relative);
/// In the folder of public test data beside the checkout, which may be absent.
QString sharedPath(const QString& relative);
#define SKIP_WITHOUT_SHARED()                                                                                          \
    if (!QFile::exists(sharedPath("maps"))) {                                                                          \
        QSKIP("../shared, which holds the public maps and levels, is absent");                                         \
    }

class ScratchDir : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
};

/// The message of the InputError that `action` throws, or an empty string.
QString errorOf(const std::function<void()>& action);

struct Run {
    int status = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// Runs the real program, without a display.
Run runProgram(const QStringList& arguments);

/// `part` if the text holds it, and otherwise the text, which a failed comparison then shows.
inline QString partOrWhole(const QString& text, const QString& part) { return text.contains(part) ? part : text; }

/// For QCOMPARE's messages.
char* toString(Cell cell);

} // namespace pathglass

#define VERIFY_CONTAINS(text, part) QCOMPARE(pathglass::partOrWhole(text, part), QString(part))

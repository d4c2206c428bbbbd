#include "tests/support/fixtures.h"

#include "core/formats/graphs/graph_formats.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/maps/text_map.h"
#include "core/search/solver.h"

#include <QJsonDocument>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace pathglass {

Project parseMap(const QByteArray& text) { return readTextMap({"test map", text}).project; }

Project parseGraph(const QByteArray& dot) { return readDot({"test", dot}).project; }

QString edgesOf(const Project& project) {
    const Graph& graph = *project.grid.graph();
    QStringList edges;
    for (const Graph::Edge& edge : graph.edges()) {
        edges.append(nameOf(graph.nodes()[edge.from]) + (edge.bothWays ? u'-' : u'>') + nameOf(graph.nodes()[edge.to]) +
                     u' ' + decimalText(edge.cost));
    }
    return edges.join(u", ");
}

Result solve(const Project& project, const Settings& settings) {
    return Solver(project.grid, settings).solve(*project.query().start, *project.query().goal);
}

int randomInt(std::mt19937& random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

Project randomProject(std::mt19937& random, int longestSide) {
    const int width = randomInt(random, 1, longestSide);
    Project project{Grid(width, randomInt(random, 1, longestSide))};
    Grid& grid = project.grid;
    constexpr std::array<CellCost, 8> kCellCosts{200, 300, 50, 900, 125, 1, 7, kMaxCellCost};
    const int kinds = randomInt(random, 0, 1) * randomInt(random, 1, kCellCosts.size());
    const int wallPercent = randomInt(random, 0, 35);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (randomInt(random, 0, 99) < wallPercent) {
                grid.set({x, y}, kWall);
            } else if (kinds > 0 && randomInt(random, 0, 2) == 0) {
                grid.set({x, y}, grid.terrainCosting(kCellCosts[randomInt(random, 0, kinds - 1)]));
            }
        }
    }
    for (std::optional<Cell>* end : {&project.query().start, &project.query().goal}) {
        *end = Cell{randomInt(random, 0, grid.width() - 1), randomInt(random, 0, grid.height() - 1)};
        grid.set(**end, kGround);
    }
    return project;
}

Settings randomSettings(std::mt19937& random) {
    constexpr std::array kWeights{1.0, 1.0, 1.0, 1.0, 0.0, 0.5, 1.2, 3.0};
    const auto pick = [&](int count) { return randomInt(random, 0, count - 1); };
    return {.algorithm = static_cast<Algorithm>(pick(2) * pick(4)),
            .heuristic = static_cast<Heuristic>(pick(6)),
            .weight = kWeights[pick(kWeights.size())],
            .rules = {static_cast<Moves>(pick(3) / 2), static_cast<Corners>(pick(3)), static_cast<Costs>(pick(2)),
                      pick(8) == 0 ? 2 : 1},
            .ties = static_cast<Ties>(pick(2) * pick(3)),
            .reopen = pick(3) == 0};
}

QString sourcePath(const QString& relative) { return QDir(PATHGLASS_SOURCE_DIR).filePath(relative); }

QString sharedPath(const QString& relative) { return sourcePath("../shared/" + relative); }

QString ScratchDir::write(const QString& name, const QByteArray& bytes) const {
    QFileInfo(filePath(name)).dir().mkpath(".");
    // As another program would, which no ProtectedFiles holds back.
    QSaveFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return filePath(name);
}

QByteArray ScratchDir::read(const QString& name) const { return SourceFile::read(filePath(name)).bytes; }

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

QJsonObject Run::json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }

Run runProgram(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(PATHGLASS_PROGRAM, arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

char* toString(Cell cell) { return QTest::toString(u"(%1, %2)"_s.arg(cell.x).arg(cell.y)); }

} // namespace pathglass

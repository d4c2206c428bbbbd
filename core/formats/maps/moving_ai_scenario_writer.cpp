#include "core/formats/dropped_parts.h"
#include "core/formats/maps/moving_ai.h"
#include "core/search/solver.h"

#include <QDir>
#include <QFileInfo>

namespace pathglass {
namespace {

bool holdsGrid(const QString& path, const Grid& grid) {
    try {
        return readMovingAiMap(SourceFile::read(path)).project.grid == grid;
    } catch (const InputError&) {
        return false;
    }
}

/// The first of NAME.map, NAME-2.map and so on that is free or already holds this map.
QFileInfo placeForMap(const QString& scenario, const Grid& grid) {
    const QFileInfo file(scenario);
    // Other readers split a scenario's lines at any white space.
    QString stem = file.completeBaseName().simplified().replace(u' ', u'_');
    if (stem.endsWith(u".map", Qt::CaseInsensitive)) {
        stem.chop(4);
    }
    for (int number = 1;; ++number) {
        const QFileInfo map(file.dir(), (number == 1 ? stem : stem + u'-' + QString::number(number)) + ".map");
        if (!map.exists() || holdsGrid(map.filePath(), grid)) {
            return map;
        }
    }
}

} // namespace

Encoded writeScenario(const Project& project, const QString& path) {
    const QByteArray mapBytes = writeMovingAiMap(project, {}).bytes;
    // Lengths must be true of the map as it is written, which has no costs.
    const Grid grid = readMovingAiMap({path, mapBytes}).project.grid;
    const QFileInfo map = placeForMap(path, grid);
    Encoded encoded{"version 1\n", droppedParts(project, {.startAndGoal = true, .allQueries = true})};
    if (!map.exists()) {
        encoded.companions.append({map.fileName(), mapBytes});
    }
    Solver solver(grid);
    qsizetype written = 0;
    for (const Query& query : project.queries) {
        const Result result = query.start && query.goal ? solver.solve(*query.start, *query.goal) : Result{};
        if (result.outcome != Outcome::Found) {
            continue;
        }
        // The fixed-point cost is good to fewer than the eight decimals that scenarios give.
        double length = 0;
        for (std::size_t i = 1; i < result.path.size(); ++i) {
            const Cell step = result.path[i] - result.path[i - 1];
            length += std::hypot(step.x, step.y);
        }
        QStringList fields{QString::number(static_cast<int>(length / 4)), map.fileName()};
        for (const int number :
             {grid.width(), grid.height(), query.start->x, query.start->y, query.goal->x, query.goal->y}) {
            fields.append(QString::number(number));
        }
        encoded.bytes += (fields << QString::number(length, 'f', 8)).join(u'\t').toUtf8() + '\n';
        ++written;
    }
    if (written == 0) {
        throw InputError(path, 0, Text::tr("a scenario needs a start and a goal with a path between them"));
    }
    if (written < project.queries.size()) {
        encoded.dropped.append(Text::tr("queries without a path"));
    }
    if (std::ranges::any_of(project.queries,
                            [](const Query& query) { return !query.name.isEmpty() || query.budget; })) {
        encoded.dropped.append(Text::tr("the names and budgets of queries"));
    }
    return encoded;
}

} // namespace pathglass

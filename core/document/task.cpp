#include "core/document/task.h"

#include "core/search/solver.h"

namespace pathglass {
namespace {

/// Explanations give costs to two decimals, so that is how an author copies them.
constexpr double kRounding = 0.005;

int improvementsIn(const Recording& recording) {
    int count = 0;
    for (auto step = recording.series.nextImprovement(0); step; step = recording.series.nextImprovement(*step)) {
        ++count;
    }
    return count;
}

Cost excessOf(const Search& search) {
    Solver cheapest(search.grid, {.algorithm = Algorithm::Dijkstra, .rules = search.settings.rules});
    return search.result.cost - cheapest.solve(search.start, search.goals).cost;
}

std::optional<double> factOf(const TaskCheck& check, int searchIndex, std::span<const RecordingPtr> recordings) {
    if (searchIndex >= std::ssize(recordings)) {
        return std::nullopt;
    }
    const Recording& recording = *recordings[searchIndex];
    const Search& search = recording.trace->search();
    const bool found = search.result.outcome == Outcome::Found;
    const auto ofPath = [found](auto value) { return found ? std::optional<double>(value) : std::nullopt; };
    switch (check.fact) {
    case TaskCheck::Fact::PathCost: return ofPath(toNumber(search.result.cost));
    case TaskCheck::Fact::Excess: return ofPath(toNumber(excessOf(search)));
    case TaskCheck::Fact::Moves: return ofPath(std::ssize(search.result.path) - 1);
    case TaskCheck::Fact::Passes: return ofPath(std::ranges::count(search.result.path, check.cell) > 0);
    case TaskCheck::Fact::Expanded: return search.result.expanded;
    case TaskCheck::Fact::Improvements: return improvementsIn(recording);
    case TaskCheck::Fact::Found: break;
    }
    return found;
}

bool holds(TaskCheck::Relation relation, double fact, double bound) {
    using enum TaskCheck::Relation;
    if (std::abs(fact - bound) < kRounding) {
        return relation == Is;
    }
    return relation == (fact > bound ? Above : Below);
}

QList<Cell> repainted(const Grid& before, const Grid& after, qsizetype most) {
    QList<Cell> cells;
    for (int y = 0; y < before.height() && cells.size() <= most; ++y) {
        for (int x = before.sharesRow(after, y) ? before.width() : 0; x < before.width(); ++x) {
            if (before.at({x, y}) != after.at({x, y})) {
                cells.append({x, y});
            }
        }
    }
    return cells;
}

} // namespace

bool canChange(const Project& project, const Exercise& task, Cell cell) {
    const Query& query = project.query();
    if (!project.grid.contains(cell) || cell == query.start || std::ranges::count(query.goals(), cell) > 0) {
        return false;
    }
    if (task.kind != Exercise::Kind::Paint) {
        return project.grid.isFree(cell);
    }
    return project.grid.graph() == nullptr && project.grid.cellCost(cell) != task.paint;
}

void doTask(Project& project, const Exercise& task, const QList<Cell>& cells) {
    for (const Cell cell : cells) {
        if (!canChange(project, task, cell)) {
            continue;
        }
        if (task.kind == Exercise::Kind::Paint) {
            project.grid.set(cell, project.grid.terrainCosting(task.paint));
        } else {
            (task.kind == Exercise::Kind::MoveStart ? project.query().start : project.query().goal) = cell;
        }
    }
}

std::optional<QList<Cell>> cellsChanged(const Project& before, const Project& after, const Exercise& task) {
    if (before.grid.bounds() != after.grid.bounds()) {
        return std::nullopt;
    }
    QList<Cell> cells = repainted(before.grid, after.grid, task.most);
    for (const auto end : {&Query::start, &Query::goal}) {
        if (const std::optional<Cell> moved = after.query().*end; moved && moved != before.query().*end) {
            cells.append(*moved);
        }
    }
    if (cells.size() > task.most) {
        return std::nullopt;
    }
    Project expected = before;
    doTask(expected, task, cells);
    return expected.grid == after.grid && expected.query() == after.query() ? std::optional(cells) : std::nullopt;
}

std::optional<FailedCheck> firstFailure(const Exercise& task, std::span<const RecordingPtr> recordings) {
    for (const TaskCheck& check : task.checks) {
        const std::optional<double> fact = factOf(check, check.searchIndex, recordings);
        const std::optional<double> bound = check.rival ? factOf(check, *check.rival, recordings) : check.value;
        if (!fact || !bound || !holds(check.relation, *fact, *bound)) {
            return FailedCheck{check, fact};
        }
    }
    return std::nullopt;
}

} // namespace pathglass

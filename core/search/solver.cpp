#include "core/search/solver.h"

#include "core/search/fewest_turns.h"

namespace pathglass {

void Solver::prepare(const Grid& grid, const Settings& settings) {
    grid_ = grid;
    settings_ = settings;
    map_.update(grid, settings.rules);
    nodes_.begin(map_.size(), 0);
}

Result Solver::solve(Cell start, Cell goal) {
    NoRecorder silent;
    return solve(start, goal, silent);
}

template <bool Backward> CostField Solver::flood(Cell source) {
    struct FieldRecorder : NoRecorder {
        CostField field;
        void expanded(const OpenEntry& entry, int /*directionIn*/, unsigned /*reachedMoves*/) {
            field[unpack(entry.cell)] = entry.g;
        }
    };
    FieldRecorder recorder{{}, CostField(grid_.bounds(), kUnreachable)};
    if (walkable().isFree(source)) {
        const Cell nowhere{grid_.width(), 0};
        search<Backward>({.algorithm = Algorithm::Dijkstra, .rules = settings_.rules}, source, nowhere, recorder);
    }
    return std::move(recorder.field);
}

CostField Solver::costsTo(Cell goal) { return flood<true>(goal); }

CostField Solver::costsFrom(Cell start) { return flood<false>(start); }

bool Solver::suitsRing(const Scoring& scoring, Ties ties) const {
    // Past this the buckets are so wide that keeping the front in order costs more than a heap.
    constexpr Toll kWidestTollRatio = 128;
    const TollRange tolls = map_.tollRange();
    return scoring.keysNeverFall() && ties == Ties::LowH && tolls.dearest <= kWidestTollRatio * tolls.cheapest;
}

std::optional<Outcome> Solver::refusal(Cell start, Cell goal) const {
    if (!walkable().isFree(start)) {
        return Outcome::StartBlocked;
    }
    if (!walkable().isFree(goal) && !(settings_.nearest && grid_.contains(goal))) {
        return Outcome::GoalBlocked;
    }
    return std::nullopt;
}

Result Solver::resultOf(const SearchEnd& end, Cell start, Cell goal) {
    Result result{.outcome = end.outcome, .expanded = end.expanded};
    const bool exhausted = end.outcome == Outcome::NoPath;
    if (exhausted && !walkable().isFree(goal)) {
        result.outcome = Outcome::GoalBlocked;
    }
    if (end.outcome == Outcome::Cancelled || (exhausted && !settings_.nearest)) {
        return result;
    }
    const Lengths lengths = settings_.rules.lengths();
    const TollRange tolls = map_.tollRange();
    backwardPath_.clear();
    for (Cell cell = end.nearest; cell != start;) {
        const std::ptrdiff_t index = map_.indexOf(cell);
        const int direction = directionOf(nodes_.marks[index]);
        result.cost += lengths.of(isDiagonal(direction)) * (tolls.uniform() ? tolls.cheapest : map_.tolls()[index]);
        backwardPath_.push_back(cell);
        cell = cell - kDirections[direction];
    }
    backwardPath_.push_back(start);
    result.path.assign(backwardPath_.rbegin(), backwardPath_.rend());
    if (settings_.fewestTurns) {
        const CostField remaining = costsTo(end.nearest);
        if (remaining[start] == result.cost) {
            result.path = fewestTurns(walkable(), settings_.rules, remaining, start);
        }
    }
    return result;
}

} // namespace pathglass

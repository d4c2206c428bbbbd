#include "core/search/engine/cell_search.h"

namespace pathglass {

bool CellSearch::suitsRing(const MoveMap& map) {
    // Past this the buckets are so wide that keeping the front in order costs more than a heap.
    constexpr CellCost kWidestCostRatio = 128;
    return map.costRange().dearest <= kWidestCostRatio * map.costRange().cheapest;
}

Rises CellSearch::risesWith(const MoveMap& map, Cost largestRiseOfH) {
    // Octile's least is 2 - √2 straight moves, for a move straight on where a diagonal would lead to the goal.
    const Cost straight = map.rules().lengths().straight * map.costRange().cheapest;
    return {.largest = dearestMove(map) + largestRiseOfH, .small = straight * 58 / 100};
}

std::optional<Rises> CellSearch::risesOf(const MoveMap& map, const Scoring& scoring) {
    if (scoring.sortKey() == SortKey::Moves) {
        return Rises{kUnitCost, kUnitCost};
    }
    // Over a ledge there is no move back, which is all that bounds the rise of a landmark's guess.
    if (!scoring.isDistance() || !suitsRing(map) || (scoring.guessesByLandmarks() && map.topology().isDirected())) {
        return std::nullopt;
    }
    // A distance rises by at most two straight moves' worth, which is Manhattan's across a diagonal.
    const Cost ofGuess = scoring.guessesByLandmarks() ? dearestMove(map) : 2 * scoring.metric().straight();
    Rises rises = risesWith(map, std::max(ofGuess, scoring.weighted(ofGuess) + 1));
    rises.mayFall = !scoring.keysNeverFall();
    return rises;
}

OpenRing& CellSearch::ring(const SearchJob& job, Rises rises) {
    if (!job.slice.resumes()) {
        ring_.reset(job.settings.ties, job.startKey, rises);
    }
    return ring_;
}

OpenBands& CellSearch::bands(const SearchJob& job, std::optional<Rises> rises) {
    if (!job.slice.resumes()) {
        bands_.reset(job.settings.tiesInUse(), job.startKey, rises);
    }
    return bands_;
}

void CellSearch::followParents(const MoveMap& map, Cell start, Cell end, Result& result) {
    const Lattice lattice = map.lattice();
    backwardPath_.clear();
    for (Cell cell = end; cell != start;) {
        const int direction = directionOf(nodes_.marks[map.indexOf(cell)]);
        result.cost += map.costInto(cell, direction);
        backwardPath_.push_back(cell);
        cell = lattice.neighbour(cell, lattice.opposite(direction));
    }
    backwardPath_.push_back(start);
    result.path.assign(backwardPath_.rbegin(), backwardPath_.rend());
}

CostField CellSearch::costs(const MoveMap& map, const Flood& flood) {
    CostField field(map.walkable().bounds(), kUnreachable);
    const auto store = [&](Cell cell, Cost cost, Cell /*parent*/) { field[cell] = cost; };
    flood.backward ? this->flood<true>(map, flood, store) : this->flood<false>(map, flood, store);
    return field;
}

} // namespace pathglass

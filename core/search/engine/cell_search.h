#pragma once

#include "core/search/engine/best_first.h"
#include "core/search/engine/cell_graph.h"
#include "core/search/open/open_bands.h"
#include "core/search/open/open_ring.h"

namespace pathglass {

/// Dijkstra's algorithm with no goal.
struct Flood {
    std::span<const Cell> sources; ///< free cells, no two the same
    bool backward = false;         ///< it finds the costs of going to them
    Cost budget = kInfinite;
    std::stop_token stop{};
};

/// Searches from cell to cell: puts the tuned loop together for a map and a query, and holds what it works in.
class CellSearch {
public:
    /// The tuned loop knows a parent by its direction, which links and edges have none of.
    static bool isTunedFor(const MoveMap& map) { return map.walkable().links().empty() && !map.lattice().isGraph(); }

    void reserve(const MoveMap& map) { nodes_.begin(map.size(), 0); }

    /// Only where it is tuned. The start and the goals are on the map. It runs the slice that the ends ask for.
    template <typename Recorder>
    SearchEnd run(const MoveMap& map, const Settings& settings, const Scoring& scoring, const Ends& ends,
                  Recorder& recorder);
    /// After run(): sets the path to a closed cell, and its cost.
    void followParents(const MoveMap& map, Cell start, Cell end, Result& result);

    /// On any map, calls `visit(cell, cost, parent)` for each cell, cheapest first. A source is its own parent.
    template <bool Backward, typename Visit> void flood(const MoveMap& map, const Flood& flood, Visit visit);
    /// kUnreachable where the flood does not get to.
    CostField costs(const MoveMap& map, const Flood& flood);

    std::size_t bytes() const {
        return bytesOf(nodes_.best, nodes_.marks) + ring_.bytes() + bands_.bytes() + general_.bytes();
    }

private:
    static Cost dearestMove(const MoveMap& map) { return map.rules().lengths().diagonal * map.costRange().dearest; }
    static bool suitsRing(const MoveMap& map);
    /// Of the key over one move; empty if it has no bound, or if buckets would be of no use.
    static std::optional<Rises> risesOf(const MoveMap& map, const Scoring& scoring);
    static Rises risesWith(const MoveMap& map, Cost largestRiseOfH);

    /// Each is empty, unless the job resumes a search.
    OpenRing& ring(const SearchJob& job, Rises rises);
    OpenBands& bands(const SearchJob& job, std::optional<Rises> rises);

    /// Calls `search(ground, steps)` with those of the map.
    template <bool Backward, typename Run> SearchEnd onGround(const SearchJob& job, Run search);
    template <typename Ground, typename LatticeSteps, typename Recorder>
    SearchEnd withKey(const SearchJob& job, const Scoring& scoring, Ground ground, const LatticeSteps& steps,
                      Recorder& recorder);

    NodeTable nodes_;
    NearestCell::SoFar nearest_;
    OpenRing ring_;
    OpenBands bands_;
    GraphMemory<> general_;
    std::vector<Cell> backwardPath_;
};

template <bool Backward, typename Run> SearchEnd CellSearch::onGround(const SearchJob& job, Run search) {
    const MoveMap& map = job.map;
    if (!job.slice.resumes()) {
        nodes_.begin(map.size(), dearestMove(map) * static_cast<Cost>(map.size()));
    }
    const auto onLattice = [&](auto ground) {
        switch (map.lattice().tiling) {
        case Tiling::Hex: return search(ground, HexSteps(map));
        case Tiling::Staggered: return search(ground, StaggeredSteps(map));
        default: return search(ground, SquareSteps(map));
        }
    };
    const Lengths lengths = map.rules().lengths();
    if (const CostRange costs = map.costRange(); costs.uniform()) {
        return onLattice(UniformGround{{lengths.straight * costs.cheapest, lengths.diagonal * costs.cheapest}});
    }
    return onLattice(MixedGround<Backward>{lengths, map.cellCosts() + map.indexOf({0, 0})});
}

template <typename Recorder>
SearchEnd CellSearch::run(const MoveMap& map, const Settings& settings, const Scoring& scoring, const Ends& ends,
                          Recorder& recorder) {
    const SearchJob job{
        map,   settings,  nodes_, nearest_, std::span(&ends.start, 1), ends.goals, scoring.startKey(ends.start),
        false, ends.slice};
    return onGround<false>(
        job, [&](auto ground, const auto& steps) { return withKey(job, scoring, ground, steps, recorder); });
}

template <typename Ground, typename LatticeSteps, typename Recorder>
SearchEnd CellSearch::withKey(const SearchJob& job, const Scoring& scoring, Ground ground, const LatticeSteps& steps,
                              Recorder& recorder) {
    const MoveMap& map = job.map;
    const Metric& metric = scoring.metric();
    const OneGoal goal{scoring.aim().goal};
    const std::optional<Rises> rises = risesOf(map, scoring);
    const bool ringed =
        rises && !rises->mayFall && OpenRing::serves(job.settings.ties) && scoring.sortKey() != SortKey::Moves;
    const bool usual = !job.settings.stopsOnSight() && map.topology().hasUsualOrder();
    if constexpr (std::is_same_v<LatticeSteps, SquareSteps>) {
        if (const std::optional<LinearGuess> guess = scoring.plainGuess(); guess && ringed && !usual) {
            return bestFirst<true>(job, PlainKey<LinearGuess>{goal, *guess}, ground, steps, ring(job, *rises),
                                   recorder);
        }
    }
    if (!ringed || !usual) {
        OpenBands& open = bands(job, rises);
        if constexpr (std::is_same_v<LatticeSteps, SquareSteps>) {
            if (scoring.isLinear() && !scoring.guessesByLandmarks() && scoring.aim().budget == kInfinite) {
                return bestFirst<true>(job, RuledKey{goal, metric.linear(), scoring.rule()}, ground, steps, open,
                                       recorder);
            }
        }
        return bestFirst<true>(job, scoring, ground, steps, open, recorder);
    }
    const auto inRing = [&](auto key) {
        return bestFirst<false>(job, key, ground, steps, ring(job, *rises), recorder);
    };
    if constexpr (std::is_same_v<LatticeSteps, SquareSteps>) {
        if (const std::optional<LinearGuess> guess = scoring.plainGuess()) {
            return inRing(PlainKey<LinearGuess>{goal, *guess});
        }
        if (scoring.isPlain() && scoring.isLinear()) {
            return inRing(LandmarkKey{goal, scoring});
        }
        if (scoring.isPlain() && metric.distance() == Distance::Euclidean) {
            return inRing(PlainKey<StraightLineGuess>{goal, {metric.straight()}});
        }
    } else if constexpr (std::is_same_v<LatticeSteps, HexSteps>) {
        if (scoring.isPlain() && metric.distance() == Distance::Hex && !scoring.guessesByLandmarks()) {
            return inRing(HexKey{goal, map.lattice(), map.lattice().planar(goal.goal), metric.straight()});
        }
    }
    return inRing(scoring);
}

template <bool Backward, typename Visit> void CellSearch::flood(const MoveMap& map, const Flood& flood, Visit visit) {
    const Settings dijkstra{.algorithm = Algorithm::Dijkstra, .rules = map.rules()};
    if (!isTunedFor(map)) {
        const CellGraph graph(map, map.walkable().bounds(), Backward);
        GraphSearch search(graph, general_, Scoring(dijkstra, map.topology(), {.budget = flood.budget}), dijkstra,
                           nullptr);
        search.beginAt(flood.sources);
        search.runUntil([&](const TakenNode& taken) {
            visit(taken.cell, taken.g, graph.cellOf(taken.parent));
            return flood.stop.stop_requested();
        });
        return;
    }
    struct Visitor : StoppingRecorder {
        const Lattice& lattice;
        Visit& visit;

        void expanded(const OpenEntry& entry, int directionIn, unsigned /*reachedMoves*/) const {
            const Cell cell = unpack(entry.cell);
            visit(cell, entry.g, entry.g == 0 ? cell : lattice.neighbour(cell, lattice.opposite(directionIn)));
        }
    } visitor{{{}, flood.stop}, map.lattice(), visit};
    const SearchJob job{map, dijkstra, nodes_, nearest_, flood.sources, {}, 0, Backward};
    onGround<Backward>(job, [&](auto ground, const auto& steps) {
        if (!suitsRing(map) || !map.topology().hasUsualOrder()) {
            OpenBands& open = bands(job, suitsRing(map) ? std::optional(risesWith(map, 0)) : std::nullopt);
            return bestFirst<true>(job, FloodKey{flood.budget}, ground, steps, open, visitor);
        }
        return bestFirst<false>(job, FloodKey{flood.budget}, ground, steps, ring(job, risesWith(map, 0)), visitor);
    });
}

} // namespace pathglass

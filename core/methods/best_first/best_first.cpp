#include "core/search/engine/cell_graph.h"
#include "core/search/engine/nearest_cell.h"
#include "core/search/engine/searcher.h"

namespace pathglass {
namespace {

/// The whole map, looked at as the settings say.
struct WholeMap : CellGraph {
    const Scoring* sight; ///< null unless the search ends on opening a goal
    std::optional<Cell>& seen;

    template <typename Search> void successors(const TakenNode& taken, Search& search) const {
        lookAround(map(), taken.cell, search.log(), [&](Cell next, Cost cost) {
            search.offer(idOf(next), next, map().topology().sum(taken.g, cost), taken.id);
            if (sight != nullptr && sight->isGoal(next)) [[unlikely]] {
                seen = next;
            }
            return seen.has_value();
        });
    }
};

/// The searches from cell to cell, by the general loop. Solver takes the tuned loop instead where the map allows it.
class BestFirst {
public:
    void reserve(NoTables /*tables*/, const Setup& setup) {
        memory_.nodes.reserve(CellNumbers{setup.grid().bounds()}.nodeCount());
    }

    Result solve(NoTables /*tables*/, const Problem& problem) {
        const Settings& settings = problem.settings;
        const Scoring scoring(settings, problem.map.topology(), problem.ahead);
        std::optional<Cell> end;
        const WholeMap graph{{problem.map, problem.grid().bounds()}, settings.stopsOnSight() ? &scoring : nullptr, end};
        GraphSearch search(graph, memory_, scoring, settings, problem.log);
        NearestCell nearest(problem.map.lattice(), problem.ends.start, problem.ends.goals);
        search.begin(graph.idOf(problem.ends.start));
        const auto isEnd = [&](const TakenNode& taken) {
            if (scoring.isGoal(taken.cell)) {
                end = taken.cell;
            } else if (settings.nearest || settings.maxSteps) {
                nearest.offer(taken.cell, taken.g);
            }
            return end || problem.stop.stop_requested();
        };
        Result result = search.runUntil(isEnd, [&] { return end.has_value(); });
        if (result.outcome == Outcome::Found && !end) {
            return {.outcome = Outcome::Cancelled, .expanded = result.expanded};
        }
        if (hasPath(result.outcome, settings, problem.ends)) {
            path_.clear();
            search.addCellsBack(graph.idOf(end.value_or(nearest.cell())), path_);
            result.path.assign(path_.rbegin(), path_.rend());
            result.cost = costOfMoves(problem.map, result.path);
        }
        return result;
    }

    std::size_t bytes() const { return memory_.bytes(); }

private:
    GraphMemory<> memory_;
    std::vector<Cell> path_;
};

/// They differ only in their key.
constexpr Method sortedBy(SortKey key, const char* name, const char* label) noexcept {
    return {.name = name,
            .label = label,
            .traits = {.key = key,
                       .direction = SearchDirection::Forward,
                       .successors = Successors::Neighbours,
                       .incremental = false,
                       .deepens = false,
                       .takesWeight = key == SortKey::GPlusH,
                       .takesTies = true,
                       .takesClusterSize = false},
            .needs = {},
            .prepare = PreparedAs<NoTables, BestFirst>::make};
}

} // namespace

constinit const Method kAStarMethod = sortedBy(SortKey::GPlusH, "astar", "A*");
constinit const Method kDijkstraMethod = sortedBy(SortKey::G, "dijkstra", "Dijkstra");
constinit const Method kBreadthFirstMethod = sortedBy(SortKey::Moves, "bfs", "Breadth-first");
constinit const Method kGreedyMethod = sortedBy(SortKey::H, "greedy", "Greedy");

} // namespace pathglass

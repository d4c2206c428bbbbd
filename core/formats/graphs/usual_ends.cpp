#include "core/formats/graphs/usual_ends.h"

#include <set>

namespace pathglass {
namespace {

std::optional<Cell> firstNamed(const Graph& graph, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const std::optional<Cell> node = graph.find(name)) {
            return node;
        }
    }
    return std::nullopt;
}

/// In the order of the nodes.
std::optional<Cell> lastReached(const Graph& graph, Cell start) {
    std::set<Cell> reached{start};
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
        const std::span<const Graph::Arc> arcs = graph.arcsFrom(waiting.back());
        waiting.pop_back();
        for (const Graph::Arc& arc : arcs) {
            if (reached.insert(arc.to).second) {
                waiting.push_back(arc.to);
            }
        }
    }
    reached.erase(start);
    return reached.empty() ? std::nullopt : std::optional(*reached.rbegin());
}

/// G is the goal unless it is merely the letter before H.
std::optional<Cell> usualGoal(const Graph& graph, std::optional<Cell> start) {
    std::vector<Cell> entered;
    for (int node = 0; node < graph.size(); ++node) {
        if (const Cell cell = Graph::cellOf(node); cell != start && !graph.arcsInto(cell).empty()) {
            entered.push_back(cell);
        }
    }
    const auto hasNoGuess = [&](Cell cell) { return graph.at(cell).guess == 0; };
    if (const std::optional<Cell> named = firstNamed(graph, {"goal", "target", "end"}); named && named != start) {
        return named;
    }
    if (std::ranges::count_if(entered, hasNoGuess) == 1) {
        return *std::ranges::find_if(entered, hasNoGuess);
    }
    if (const std::optional<Cell> g = graph.find("G"); g && g != start && (graph.find("S") || !graph.find("H"))) {
        return g;
    }
    return start ? lastReached(graph, *start) : std::nullopt;
}

} // namespace

Query withUsualEnds(const Graph& graph, Query query) {
    if (!query.start) {
        query.start = firstNamed(graph, {"start", "source", "S"});
    }
    for (int node = 0; node < graph.size() && !query.start; ++node) {
        if (const Cell cell = Graph::cellOf(node); cell != query.goal && !graph.arcsFrom(cell).empty()) {
            query.start = cell;
        }
    }
    if (!query.goal) {
        query.goal = usualGoal(graph, query.start);
    }
    return query;
}

} // namespace pathglass

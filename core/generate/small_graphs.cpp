#include "core/generate/small_graphs.h"

#include <string_view>

namespace pathglass {
namespace {

/// Without the letters that a sheet uses for numbers, or that look like digits.
constexpr std::string_view kLetters = "ABCDEJKLMNPQRTUVWX";
constexpr int kFar = 1'000;

/// The corners of a mesh of triangles, from the left, in half columns and rows. Its sides cannot cross.
std::vector<Cell> meshPlaces(int count, bool upsideDown) {
    const int rows = 2 + static_cast<int>(count > 5) + static_cast<int>(count > 11) + static_cast<int>(count > 16);
    std::vector<Cell> places;
    for (int x = 0; std::ssize(places) < count; ++x) {
        for (int y = (x + 1) % 2; y < rows && std::ssize(places) < count; y += 2) {
            places.push_back({x, upsideDown ? rows - 1 - y : y});
        }
    }
    return places;
}

/// Lowers the values until none is more than an edge's cost above a neighbour's.
std::vector<int> relaxed(std::vector<int> values, const std::vector<Graph::Edge>& edges) {
    for (std::size_t round = 0; round < values.size(); ++round) {
        for (const Graph::Edge& edge : edges) {
            const auto cost = static_cast<int>(edge.cost / kUnitCost);
            values[edge.from] = std::min(values[edge.from], values[edge.to] + cost);
            values[edge.to] = std::min(values[edge.to], values[edge.from] + cost);
        }
    }
    return values;
}

std::vector<int> costsToLast(int nodeCount, const std::vector<Graph::Edge>& edges) {
    std::vector<int> costs(nodeCount, kFar);
    costs.back() = 0;
    return relaxed(std::move(costs), edges);
}

std::vector<Graph::Edge> meshEdges(const std::vector<Cell>& places, Dice& dice) {
    const auto count = static_cast<int>(places.size());
    std::vector<Graph::Edge> edges;
    for (int from = 0; from < count; ++from) {
        for (int to = from + 1; to < count; ++to) {
            const Cell offset = places[to] - places[from];
            if (offset == Cell{2, 0} || (offset.x == 1 && std::abs(offset.y) == 1)) {
                edges.push_back({from, to, (1 + dice.below(9)) * kUnitCost});
            }
        }
    }
    for (int drops = dice.below(count / 2 + 1); drops > 0; --drops) {
        std::vector<Graph::Edge> fewer = edges;
        fewer.erase(fewer.begin() + dice.below(static_cast<int>(fewer.size())));
        if (std::ranges::max(costsToLast(count, fewer)) < kFar) {
            edges = std::move(fewer);
        }
    }
    return edges;
}

} // namespace

Generated smallGraph(int nodeCount, Dice& dice) {
    const std::vector<Cell> places = meshPlaces(nodeCount, dice.percent(50));
    std::vector<Graph::Edge> edges = meshEdges(places, dice);
    std::vector<int> guesses = costsToLast(nodeCount, edges);
    for (int& guess : guesses) {
        guess -= guess * dice.below(60) / 100;
    }
    guesses = relaxed(std::move(guesses), edges);

    std::vector<Graph::Node> nodes;
    for (int index = 0; index < nodeCount; ++index) {
        const char between = kLetters[std::clamp<std::size_t>(index, 1, kLetters.size()) - 1];
        const char end = index == 0 ? 'S' : 'G';
        nodes.push_back({std::string(1, index == 0 || index == nodeCount - 1 ? end : between),
                         {2.0 * places[index].x, 2.25 * places[index].y},
                         guesses[index] * kUnitCost});
    }
    std::ranges::sort(edges, {}, [&](const Graph::Edge& edge) {
        return std::minmax({nodes[edge.from].name.front(), nodes[edge.to].name.front()});
    });
    return {Grid(Graph(std::move(nodes), std::move(edges))), Graph::cellOf(0), Graph::cellOf(nodeCount - 1)};
}

} // namespace pathglass

#include "core/world/graph.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace pathglass {
namespace {

std::strong_ordering alphabetically(const std::string& a, const std::string& b) {
    const auto lower = [](unsigned char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(),
                                                  [&](char x, char y) { return lower(x) <=> lower(y); });
}

double distanceBetween(const Graph::Node& a, const Graph::Node& b) {
    return std::hypot(a.place.x - b.place.x, a.place.y - b.place.y);
}

void checkParts(const std::vector<Graph::Node>& nodes, const std::vector<Graph::Edge>& edges) {
    if (nodes.size() > kMaxNodes || edges.size() > kMaxEdges) {
        throw std::length_error("a graph holds at most " + std::to_string(kMaxNodes) + " nodes and " +
                                std::to_string(kMaxEdges) + " edges");
    }
    for (const Graph::Node& node : nodes) {
        if (node.name.empty() || !std::isfinite(node.place.x + node.place.y) || node.guess < 0 ||
            node.guess > kMaxGuess) {
            throw std::invalid_argument("a node has a name, a place, and a guess from 0 to " +
                                        std::to_string(kMaxGuess / kUnitCost));
        }
    }
    for (const Graph::Edge& edge : edges) {
        if (std::min(edge.from, edge.to) < 0 || std::max(edge.from, edge.to) >= std::ssize(nodes) || edge.cost < 0 ||
            edge.cost > kMaxEdgeCost) {
            throw std::invalid_argument("an edge joins nodes of its graph, at a cost from 0 to " +
                                        std::to_string(kMaxEdgeCost / kUnitCost));
        }
    }
}

} // namespace

Graph::Graph(std::vector<Node> nodes, std::vector<Edge> edges) {
    checkParts(nodes, edges);
    Parts parts{std::move(nodes), std::move(edges)};
    const auto nameOf = [&](int node) -> const std::string& { return parts.nodes[node].name; };
    parts.byName.resize(parts.nodes.size());
    std::iota(parts.byName.begin(), parts.byName.end(), 0);
    std::ranges::sort(parts.byName, [&](int a, int b) {
        const std::strong_ordering order = alphabetically(nameOf(a), nameOf(b));
        return std::is_eq(order) ? nameOf(a) < nameOf(b) : std::is_lt(order);
    });
    if (const auto twin = std::ranges::adjacent_find(parts.byName, {}, nameOf); twin != parts.byName.end()) {
        throw std::invalid_argument("two nodes are called " + nameOf(*twin));
    }
    parts.ranks.resize(parts.nodes.size());
    for (std::uint32_t rank = 0; const int node : parts.byName) {
        parts.ranks[node] = rank++;
    }
    parts.from = adjacencyOf(parts, false);
    parts.into = adjacencyOf(parts, true);

    std::optional<double> scale;
    for (const Edge& edge : parts.edges) {
        if (const double length = distanceBetween(parts.nodes[edge.from], parts.nodes[edge.to]); length > 0) {
            const double own = toDecimal(edge.cost) / length;
            scale = std::min(scale.value_or(own), own);
        }
    }
    parts.costPerLength = scale.value_or(0);
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

Graph::Adjacency Graph::adjacencyOf(const Parts& parts, bool backward) {
    std::vector<Arc> all;
    for (int index = 0; const Edge& edge : parts.edges) {
        if (edge.from != edge.to) {
            all.push_back({cellOf(edge.from), cellOf(edge.to), edge.cost, index});
            if (edge.bothWays) {
                all.push_back({cellOf(edge.to), cellOf(edge.from), edge.cost, index});
            }
        }
        ++index;
    }
    const auto own = [=](const Arc& arc) { return indexOf(backward ? arc.to : arc.from); };
    std::ranges::sort(all, {}, [&](const Arc& arc) { return std::pair(own(arc), arc.edge); });

    Adjacency adjacency;
    std::vector<std::size_t> keptAt(parts.nodes.size()); // one past the last arc kept to each other end
    auto next = all.begin();
    for (int node = 0; node < std::ssize(parts.nodes); ++node) {
        adjacency.first.push_back(static_cast<std::uint32_t>(adjacency.arcs.size()));
        for (; next != all.end() && own(*next) == node; ++next) {
            std::size_t& kept = keptAt[indexOf(backward ? next->from : next->to)];
            if (kept <= adjacency.first.back()) {
                adjacency.arcs.push_back(*next);
                kept = adjacency.arcs.size();
            } else if (next->cost < adjacency.arcs[kept - 1].cost) {
                adjacency.arcs[kept - 1] = *next;
            }
        }
    }
    adjacency.first.push_back(static_cast<std::uint32_t>(adjacency.arcs.size()));
    return adjacency;
}

std::optional<Cell> Graph::find(const std::string& name) const {
    const auto nameOf = [this](int node) -> const std::string& { return nodes()[node].name; };
    const auto alike = std::ranges::equal_range(
        parts_->byName, name,
        [](const std::string& a, const std::string& b) { return std::is_lt(alphabetically(a, b)); }, nameOf);
    const auto found = alike.size() == 1 ? alike.begin() : std::ranges::find(alike, name, nameOf);
    return found != alike.end() ? std::optional(cellOf(*found)) : std::nullopt;
}

const Graph::Arc* Graph::between(Cell from, Cell to) const {
    const std::span<const Arc> arcs = contains(from) ? arcsFrom(from) : std::span<const Arc>();
    const auto found = std::ranges::find(arcs, to, &Arc::to);
    return found != arcs.end() ? &*found : nullptr;
}

Cost Graph::straightLine(Cell from, Cell to) const {
    const double distance = std::min(distanceBetween(at(from), at(to)) * parts_->costPerLength, toNumber(kMaxGuess));
    // Rounding down keeps it consistent; the margin is for a distance that is whole on paper.
    return decimalCost(std::floor(distance * kDecimalParts + 1e-6) / kDecimalParts);
}

} // namespace pathglass

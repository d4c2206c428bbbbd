#pragma once

#include "core/world/cell.h"
#include "core/world/cost.h"
#include "core/world/map_point.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace pathglass {

constexpr int kMaxNodes = 50'000;
constexpr int kMaxEdges = 250'000;
constexpr Cost kMaxEdgeCost = 1'000'000 * kUnitCost;

/// The box that a node is drawn in, in the units of its place.
constexpr MapPoint kNodeSize{2, 1};

/// Named nodes joined by edges. It never changes, and copies are cheap. Each node stands on a cell of its own, which
/// is its address everywhere else.
class Graph {
public:
    struct Node {
        std::string name;
        MapPoint place{}; ///< of its centre; y grows downwards
        Cost guess = 0;   ///< its typed H, from decimalCost

        friend bool operator==(const Node&, const Node&) = default;
    };

    struct Edge {
        int from = 0;
        int to = 0;
        Cost cost = kUnitCost; ///< from decimalCost; it may be 0
        bool bothWays = true;

        friend bool operator==(const Edge&, const Edge&) = default;
    };

    /// A move along an edge. A loop gives none, and parallel edges give one: the cheapest, in the place of the first.
    struct Arc {
        Cell from;
        Cell to;
        Cost cost = 0;
        int edge = 0;
    };

    Graph() : Graph({}, {}) {}
    /// Throws std::length_error past the limits, and std::invalid_argument on a name that is empty or repeated, a place
    /// that is not finite, an edge to no node, or a cost or guess out of range.
    Graph(std::vector<Node> nodes, std::vector<Edge> edges);

    const std::vector<Node>& nodes() const { return parts_->nodes; }
    const std::vector<Edge>& edges() const { return parts_->edges; }
    int size() const { return static_cast<int>(nodes().size()); }

    static constexpr Cell cellOf(int index) { return {index % kMaxSide, index / kMaxSide}; }
    static constexpr int indexOf(Cell cell) { return cell.y * kMaxSide + cell.x; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < kMaxSide && indexOf(cell) < size(); }
    const Node& at(Cell cell) const { return nodes()[indexOf(cell)]; }
    /// The case of the letters A to Z is ignored, unless two names differ only by it.
    std::optional<Cell> find(const std::string& name) const;
    /// For each node, its place in alphabetical order.
    std::span<const std::uint32_t> ranks() const { return parts_->ranks; }

    /// In the order of the edges.
    std::span<const Arc> arcsFrom(Cell cell) const { return parts_->from.of(indexOf(cell)); }
    std::span<const Arc> arcsInto(Cell cell) const { return parts_->into.of(indexOf(cell)); }
    /// Null if there is none.
    const Arc* between(Cell from, Cell to) const;

    /// The distance between two nodes as drawn, at the largest scale at which no edge costs less than its length. It
    /// therefore never overestimates.
    Cost straightLine(Cell from, Cell to) const;

    friend bool operator==(const Graph& a, const Graph& b) {
        return a.parts_ == b.parts_ || (a.nodes() == b.nodes() && a.edges() == b.edges());
    }

private:
    struct Adjacency {
        std::vector<Arc> arcs;
        std::vector<std::uint32_t> first; ///< for each node, and one more

        std::span<const Arc> of(int node) const { return {arcs.data() + first[node], arcs.data() + first[node + 1]}; }
    };

    struct Parts {
        std::vector<Node> nodes;
        std::vector<Edge> edges;
        Adjacency from{};
        Adjacency into{};
        std::vector<int> byName{};
        std::vector<std::uint32_t> ranks{};
        double costPerLength = 0;
    };

    static Adjacency adjacencyOf(const Parts& parts, bool backward);

    std::shared_ptr<const Parts> parts_;
};

} // namespace pathglass

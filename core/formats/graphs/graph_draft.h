#pragma once

#include "core/formats/loaded.h"

#include <QHash>

namespace pathglass {

/// A graph as it is read. Every method throws InputError with the cause alone.
class GraphDraft {
public:
    /// Returns its index. No other node may have the name.
    int addNode(const QString& name);
    std::optional<int> find(const QString& name) const;
    /// Fails if there is none.
    int nodeNamed(const QString& name) const;
    void addEdge(const Graph::Edge& edge);
    /// Makes an earlier edge go both ways in place of adding its mirror, if no node's neighbours change order.
    void addArc(int from, int to, Cost cost);

    int size() const { return static_cast<int>(nodes_.size()); }
    void setGuess(int node, Cost guess) { nodes_[node].guess = guess; }
    void setPlace(int node, MapPoint place);
    /// For places in a unit that nobody has named: spreads or gathers them until the nodes have room.
    void fitPlaces();
    void setStart(int node);
    void addGoal(int node);

    /// Nodes that have no place are laid out.
    Graph graph() const;
    /// With the usual ends where the file has none, and a remark that says so.
    Loaded finish() const;

private:
    std::vector<Graph::Node> nodes_;
    std::vector<Graph::Edge> edges_;
    std::vector<std::optional<MapPoint>> places_;
    QHash<QString, int> indexOfName_;
    QHash<std::pair<int, int>, int> lastArc_;
    std::vector<int> lastEdgeFrom_;
    std::optional<int> start_;
    std::vector<int> goals_;
};

} // namespace pathglass

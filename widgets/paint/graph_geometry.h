#pragma once

#include "widgets/paint/box_index.h"
#include "widgets/paint/surface.h"

#include <map>

namespace pathglass {

/// What a point of a graph's picture is on.
struct GraphPart {
    enum class Kind : std::uint8_t { Node, Name, Guess, EdgeCost, Edge };

    Kind kind = Kind::Node;
    int index = 0; ///< of the node or the edge
    QRectF box{};  ///< of the node, or of the name, H or cost that would be typed there
};

/// Where the parts of a graph fall in a view. It depends on no search, so nothing moves as one plays.
class GraphGeometry {
public:
    GraphGeometry(Viewport view, Graph graph, double smallestType = kSmallestScreenType);

    /// Those that may show, in order.
    const std::vector<int>& nodesInView() const { return nodesInView_; }
    const std::vector<int>& edgesInView() const { return edgesInView_; }
    /// Among more edges than can be followed, all are straight and none has its cost.
    bool isCrowded() const;

    /// A node grows, where it has room to, until the smallest type fits it.
    QRectF nodeBox(int node) const;
    /// Of text: none, the name, or that and the numbers.
    int rowsOf(int node) const;
    QRectF nameBox(int node) const;
    QRectF numbersBox(int node) const;
    QRectF guessBox(int node) const;

    /// From the edge of its first node to that of its last. It bows round other nodes, and apart from its parallels.
    QPolygonF lineOf(int edge) const;
    bool showsCost(int edge) const { return costs_.contains(edge); }
    /// Where the cost stands or, if it does not show, would stand.
    QRectF costBox(int edge) const;
    QString costOf(int edge) const;
    double costType() const { return costType_; }
    double arrowLength() const { return std::clamp(view_.scale() * 0.22, 6.0, 22.0); }

    std::optional<GraphPart> partAt(QPointF point) const;

private:
    struct Room {
        QRectF box;
        int rows = 0;
    };

    void findWhatShows();
    void giveNodesRoom();
    void routeEdges();
    QPolygonF bowed(const Graph::Edge& edge, double offset) const;
    QPolygonF loop(int node, int number) const;
    bool passesNode(const QPolygonF& line, const Graph::Edge& edge) const;
    void placeCosts();
    QSizeF costSize(int edge) const;

    Viewport view_;
    Graph graph_;
    double smallestType_;
    double costType_;
    std::vector<int> nodesInView_;
    std::vector<int> edgesInView_;
    std::map<int, Room> rooms_;
    BoxIndex nodeBoxes_; ///< of nodesInView_, unless they are too many for text
    std::map<int, QPolygonF> lines_;
    std::map<int, QRectF> costs_;
};

} // namespace pathglass

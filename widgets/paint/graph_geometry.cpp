#include "widgets/paint/graph_geometry.h"

#include "core/formats/graphs/graph_values.h"
#include "widgets/paint/clip.h"
#include "widgets/paint/polylines.h"

namespace pathglass {
namespace {

/// More than these in view could not be read, and would be slow to draw.
constexpr std::size_t kMostNamedNodes = 250;
constexpr std::size_t kMostFollowedEdges = 320;

// In ems of the smallest type.
constexpr double kOneRow = 1.5;
constexpr QSizeF kTwoRows{3.4, 2.9};
constexpr double kWholeSum = 7.6;
constexpr double kLongestName = 13;

constexpr int kCurvePieces = 20;

} // namespace

GraphGeometry::GraphGeometry(Viewport view, Graph graph, double smallestType)
    : view_(std::move(view)), graph_(std::move(graph)), smallestType_(std::ceil(smallestType)),
      costType_(std::max(std::floor(view_.scale() * 0.21), smallestType_)), nodeBoxes_(view_.area, 64) {
    findWhatShows();
    if (nodesInView_.size() <= kMostNamedNodes) {
        giveNodesRoom();
    }
    if (!isCrowded()) {
        routeEdges();
        placeCosts();
    }
}

bool GraphGeometry::isCrowded() const {
    return nodesInView_.size() > kMostNamedNodes || edgesInView_.size() > kMostFollowedEdges;
}

void GraphGeometry::findWhatShows() {
    const double scale = view_.scale();
    const QRectF near = grown(view_.area.translated(-view_.origin), scale * 1.5);
    const QRectF places(near.topLeft() / scale, near.size() / scale);
    const std::vector<Graph::Node>& nodes = graph_.nodes();
    std::vector<bool> isNear(nodes.size());
    for (int node = 0; node < graph_.size(); ++node) {
        isNear[node] = places.contains(toPoint(nodes[node].place));
        if (isNear[node]) {
            nodesInView_.push_back(node);
        }
    }
    for (int number = 0; const Graph::Edge& edge : graph_.edges()) {
        if (isNear[edge.from] || isNear[edge.to] ||
            sharesWithin({toPoint(nodes[edge.from].place), toPoint(nodes[edge.to].place)}, places)) {
            edgesInView_.push_back(number);
        }
        ++number;
    }
}

void GraphGeometry::giveNodesRoom() {
    const double em = smallestType_;
    const QFontMetricsF metrics(textFont(em, QFont::Bold));
    BoxIndex taken(view_.area, 64);
    std::vector<int> owners;
    const auto take = [&](int node, const Room& room) {
        rooms_[node] = room;
        taken.add(room.box);
        owners.push_back(node);
    };
    for (const int node : nodesInView_) {
        take(node, {view_.rectOf(Graph::cellOf(node))});
    }
    const auto grow = [&](int node, int rows, QSizeF size, double clearance) {
        const QRectF old = rooms_[node].box;
        const bool grows = size.width() > old.width() || size.height() > old.height();
        const QRectF centred = boxAround(old.center(), size.expandedTo(old.size()));
        for (const double lean : {0.0, -0.5, 0.5}) {
            QRectF box = centred.translated(lean * (centred.width() - old.width()), 0);
            box = grows && view_.area.contains(old) ? keptInside(box, view_.area) : box;
            // A node that lies under another shows no text.
            if (std::ranges::none_of(taken.meeting(grown(box, grows ? clearance : -1)),
                                     [&](int other) { return grows ? owners[other] != node : owners[other] > node; })) {
                take(node, {box, rows});
                return true;
            }
        }
        return false;
    };
    // Every node gets room for its name before any gets more.
    for (const int rows : {1, 2}) {
        for (const int node : nodesInView_) {
            const double name = std::min(metrics.horizontalAdvance(nameOf(graph_.nodes()[node])), kLongestName * em);
            const QSizeF least = (rows == 1 ? QSizeF(0, kOneRow) : kTwoRows) * em;
            std::ignore =
                grow(node, rows, least.expandedTo({name + em * 0.8, 0}), em / 2) || grow(node, rows, least, em / 2);
        }
    }
    // Room for a whole sum is for all or none, and must leave room for the costs between them.
    const std::map<int, Room> narrow = rooms_;
    if (!std::ranges::all_of(nodesInView_, [&](int node) {
            return rooms_[node].rows < 2 || grow(node, 2, {kWholeSum * em, 0}, em * 1.4);
        })) {
        rooms_ = narrow;
    }
    for (const int node : nodesInView_) {
        nodeBoxes_.add(rooms_[node].box);
    }
}

QRectF GraphGeometry::nodeBox(int node) const {
    const auto room = rooms_.find(node);
    return room != rooms_.end() ? room->second.box : view_.rectOf(Graph::cellOf(node));
}

int GraphGeometry::rowsOf(int node) const {
    const auto room = rooms_.find(node);
    return room != rooms_.end() ? room->second.rows : 0;
}

QRectF GraphGeometry::nameBox(int node) const {
    const QRectF box = nodeBox(node);
    return rowsOf(node) < 2 ? box : box.adjusted(0, box.height() * 0.05, 0, -box.height() * 0.51);
}

QRectF GraphGeometry::numbersBox(int node) const {
    const QRectF box = nodeBox(node);
    return box.adjusted(0, box.height() * 0.49, 0, -box.height() * 0.07);
}

QRectF GraphGeometry::guessBox(int node) const {
    const QRectF row = numbersBox(node);
    return boxAround(row.center(), {row.width() * 0.4, row.height()});
}

QPolygonF GraphGeometry::bowed(const Graph::Edge& edge, double offset) const {
    const QRectF first = nodeBox(edge.from);
    const QRectF last = nodeBox(edge.to);
    const QLineF chord(first.center(), last.center());
    if (offset == 0 || chord.length() == 0) {
        const QLineF line = between(chord, first, last);
        return QPolygonF({line.p1(), line.p2()});
    }
    // The same offset is the same side, whichever way the edge runs.
    const QPointF aside = QPointF(chord.dy(), -chord.dx()) * (offset / chord.length() * (edge.from < edge.to ? 1 : -1));
    QPolygonF line;
    for (int piece = 0; piece <= kCurvePieces; ++piece) {
        const double share = 1.0 * piece / kCurvePieces;
        line.append(chord.pointAt(share) + aside * (4 * share * (1 - share)));
    }
    return reversed(leaving(reversed(leaving(line, first)), last));
}

QPolygonF GraphGeometry::loop(int node, int number) const {
    const QRectF box = nodeBox(node);
    const double radius = std::max(view_.scale() * 0.3, rowsOf(node) > 0 ? costType_ * 1.1 : 0) * (1 + 0.8 * number);
    const QPointF centre(box.center().x() + box.width() * 0.15, box.top() - radius * 0.8);
    QPolygonF line;
    for (int piece = 0; piece <= kCurvePieces; ++piece) {
        line.append(centre + QLineF::fromPolar(radius, 233 - 286.0 * piece / kCurvePieces).p2());
    }
    return line;
}

bool GraphGeometry::passesNode(const QPolygonF& line, const Graph::Edge& edge) const {
    return std::ranges::any_of(nodeBoxes_.meeting(grown(line.boundingRect(), 1)), [&](int number) {
        const int node = nodesInView_[number];
        return node != edge.from && node != edge.to && crosses(line, grown(nodeBoxes_[number], view_.scale() * 0.05));
    });
}

void GraphGeometry::routeEdges() {
    std::map<std::pair<int, int>, std::vector<int>> bundles;
    for (const int edge : edgesInView_) {
        bundles[std::minmax(graph_.edges()[edge].from, graph_.edges()[edge].to)].push_back(edge);
    }
    for (const auto& [ends, bundle] : bundles) {
        const Graph::Edge& first = graph_.edges()[bundle.front()];
        const double spacing = std::max(view_.scale() * 0.55, rowsOf(first.from) > 0 ? costType_ * 2 : 0);
        double middle = 0;
        if (const QPolygonF straight = bowed(first, 0); ends.first != ends.second && passesNode(straight, first)) {
            const double step = nodeBox(first.from).height();
            for (const double steps : {0.6, -0.6, 1.0, -1.0, 1.6, -1.6}) {
                const QPolygonF line = bowed(first, steps * step);
                if (!passesNode(line, first) && view_.area.contains(headingAt(line, 0.5).p1())) {
                    middle = steps * step + std::copysign(spacing / 2 * static_cast<double>(bundle.size() - 1), steps);
                    break;
                }
            }
        }
        for (int place = 0; const int edge : bundle) {
            const double offset = middle + spacing * (place - static_cast<double>(bundle.size() - 1) / 2);
            lines_[edge] = ends.first == ends.second ? loop(ends.first, place) : bowed(graph_.edges()[edge], offset);
            ++place;
        }
    }
}

QPolygonF GraphGeometry::lineOf(int edge) const {
    const auto line = lines_.find(edge);
    return line != lines_.end() ? line->second : bowed(graph_.edges()[edge], 0);
}

QString GraphGeometry::costOf(int edge) const { return decimalText(graph_.edges()[edge].cost); }

QSizeF GraphGeometry::costSize(int edge) const {
    const double height = costType_ * (costType_ > smallestType_ ? 1.75 : 1.3);
    return {std::max(height * 1.1, costType_ * (0.66 * static_cast<double>(costOf(edge).size()) + 0.6)), height};
}

void GraphGeometry::placeCosts() {
    BoxIndex taken = nodeBoxes_;
    BoxIndex reaches(view_.area, 128);
    for (const auto& [edge, line] : lines_) {
        reaches.add(grown(line.boundingRect(), 1));
        if (!graph_.edges()[edge].bothWays) {
            taken.add(boxAround(line.last(), QSizeF(1.4, 1.4) * arrowLength()));
        }
    }
    for (const int edge : edgesInView_) {
        if (rowsOf(graph_.edges()[edge].from) == 0 && rowsOf(graph_.edges()[edge].to) == 0 &&
            view_.scale() < smallestType_ * kOneRow) {
            continue;
        }
        QPolygonF line = lines_[edge];
        if (const auto part = clipped({line.first(), line.last()}, view_.area); part && line.size() == 2) {
            line = QPolygonF({part->p1(), part->p2()});
        }
        const QSizeF size = costSize(edge);
        // Best is a place on the edge that no other edge passes; then any on it; then one beside it.
        const auto tryAt = [&](double side, bool alone) {
            return std::ranges::any_of(std::array{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8}, [&](double share) {
                const QLineF normal = headingAt(line, share).normalVector();
                const double reach = (std::abs(normal.dx()) * size.width() + std::abs(normal.dy()) * size.height()) / 2;
                const QRectF box = boxAround(normal.pointAt(side * reach), size);
                const auto passes = [&](int other) {
                    return edgesInView_[other] != edge && crosses(lines_[edgesInView_[other]], box);
                };
                if (!view_.area.contains(box) || taken.meets(box) ||
                    (alone && std::ranges::any_of(reaches.meeting(box), passes))) {
                    return false;
                }
                taken.add(costs_[edge] = box);
                return true;
            });
        };
        std::ignore = tryAt(0, true) || tryAt(0, false) || tryAt(1, false) || tryAt(-1, false);
    }
}

QRectF GraphGeometry::costBox(int edge) const {
    const auto box = costs_.find(edge);
    return box != costs_.end() ? box->second : boxAround(headingAt(lineOf(edge), 0.5).p1(), costSize(edge));
}

std::optional<GraphPart> GraphGeometry::partAt(QPointF point) const {
    using enum GraphPart::Kind;
    const auto top = std::find_if(nodesInView_.rbegin(), nodesInView_.rend(),
                                  [&](int node) { return nodeBox(node).contains(point); });
    if (top != nodesInView_.rend()) {
        if (rowsOf(*top) == 2 && guessBox(*top).contains(point)) {
            return GraphPart{Guess, *top, guessBox(*top)};
        }
        const bool onName = rowsOf(*top) > 0 && nameBox(*top).contains(point);
        return onName ? GraphPart{Name, *top, nameBox(*top)} : GraphPart{Node, *top, nodeBox(*top)};
    }
    for (const auto& [edge, box] : costs_) {
        if (box.contains(point)) {
            return GraphPart{EdgeCost, edge, box};
        }
    }
    for (const double reach : {4.0, 12.0}) {
        for (const int edge : edgesInView_) {
            if (crosses(lineOf(edge), boxAround(point, {reach, reach}))) {
                return GraphPart{Edge, edge, costBox(edge)};
            }
        }
    }
    return std::nullopt;
}

} // namespace pathglass

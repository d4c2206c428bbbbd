#include "widgets/paint/graph_edges.h"

#include "widgets/paint/clip.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/kept.h"
#include "widgets/paint/lettering.h"
#include "widgets/paint/routes.h"

namespace pathglass {
namespace {

QColor edgeColour(const Theme& theme) { return mix(theme.faintInk, theme.backdrop, 0.2); }

/// A line that ends in a solid head.
void drawEdge(const Surface& surface, QPolygonF line, const QPen& pen, double headLength) {
    const Surface plain{surface.painter, surface.view, surface.theme};
    const QPointF tip = line.last();
    const auto isUnderHead = [&](QPointF point) { return QLineF(point, tip).length() < headLength; };
    if (headLength == 0 || isUnderHead(line.first())) {
        plain.lines(line, pen);
        return;
    }
    while (isUnderHead(line.last())) {
        line.removeLast();
    }
    QLineF back(tip, line.last());
    back.setLength(headLength);
    plain.lines(line << back.p2(), pen);
    const QPointF across = QPointF(back.dy(), -back.dx()) * 0.45;
    surface.painter.setPen(Qt::NoPen);
    surface.painter.setBrush(pen.color());
    surface.painter.drawConvexPolygon(QPolygonF({tip, back.p2() + across, back.p2() - across}));
}

void drawCrowdedEdges(const Surface& surface, const Graph& graph, const GraphGeometry& geometry) {
    constexpr std::size_t kMostArrows = 3000;
    const bool arrows = surface.view.scale() >= kSmallestShapedCell && geometry.edgesInView().size() <= kMostArrows;
    QPen pen(mix(edgeColour(surface.theme), surface.theme.backdrop, 0.35), 1);
    pen.setCosmetic(!surface.isVector());
    QList<QLineF> lines;
    for (const int number : geometry.edgesInView()) {
        const Graph::Edge& edge = graph.edges()[number];
        if (arrows && !edge.bothWays) {
            drawEdge(surface, geometry.lineOf(number), pen, geometry.arrowLength());
        } else if (const auto part = clipped(
                       {surface.view.centreOf(Graph::cellOf(edge.from)), surface.view.centreOf(Graph::cellOf(edge.to))},
                       surface.view.area)) {
            lines.append(*part);
        }
    }
    surface.painter.setPen(pen);
    surface.painter.drawLines(lines);
}

/// The edges do not change as a search plays, so their picture is kept.
void paintCrowdedEdges(const Surface& surface, const Graph& graph, const GraphGeometry& geometry) {
    paintKept({surface.painter, surface.view, surface.theme}, graph.size(),
              [&](const Surface& layer) { drawCrowdedEdges(layer, graph, geometry); });
}

/// The edge that a way takes from one node to the next or, failing that, one that leads back.
std::optional<int> edgeBetween(const Graph& graph, Cell from, Cell to) {
    const Graph::Arc* arc = graph.between(from, to);
    arc = arc != nullptr ? arc : graph.between(to, from);
    return arc != nullptr ? std::optional(arc->edge) : std::nullopt;
}

/// Strokes a way through some nodes, and returns its edges.
std::set<int> paintWay(const Surface& surface, const Graph& graph, const GraphGeometry& geometry,
                       const std::vector<Cell>& way, const QPen& pen) {
    std::set<int> edges;
    if (geometry.isCrowded()) {
        surface.lines(centresOf(surface.view, way), pen);
        return edges;
    }
    for (std::size_t i = 1; i < way.size(); ++i) {
        if (!graph.contains(way[i - 1]) || !graph.contains(way[i])) {
            continue;
        }
        if (const std::optional<int> edge = edgeBetween(graph, way[i - 1], way[i])) {
            edges.insert(*edge);
            drawEdge(surface, geometry.lineOf(*edge), pen,
                     graph.edges()[*edge].bothWays ? 0 : geometry.arrowLength() + pen.widthF());
        } else {
            drawEdge(surface, QPolygonF({surface.view.centreOf(way[i - 1]), surface.view.centreOf(way[i])}), pen, 0);
        }
    }
    return edges;
}

/// A way back to the start is turned round. One back to the goal is already in the order of travel.
std::vector<Cell> asTravelled(const Scene& scene, std::vector<Cell> back) {
    if (!back.empty() && scene.snapshot->node(back.front()).frontier == 0) {
        std::ranges::reverse(back);
    }
    return back;
}

} // namespace

std::set<int> paintGraphEdges(const Surface& surface, const Scene& scene, const GraphGeometry& geometry) {
    const Graph& graph = *scene.grid().graph();
    const Theme& theme = surface.theme;
    const double scale = surface.view.scale();
    if (geometry.isCrowded()) {
        paintCrowdedEdges(surface, graph, geometry);
    } else {
        const QPen pen = roundPen(edgeColour(theme), std::clamp(scale * 0.025, 1.3, 2.5));
        for (const int edge : geometry.edgesInView()) {
            drawEdge(surface, geometry.lineOf(edge), pen, graph.edges()[edge].bothWays ? 0 : geometry.arrowLength());
        }
    }

    const double width = std::clamp(scale * 0.085, 3.0, 8.0);
    const QList<Figure> figures = scene.overlay ? scene.overlay->lines : QList<Figure>();
    const auto paintFigures = [&](bool dashed) {
        for (const Figure& figure : figures) {
            // Where ways share an edge, each shows: a dashed one is wider than the route, and a solid one narrower.
            QPen pen(theme.adapt(figure.tint.colour), width * (dashed ? 1.5 : 0.6), Qt::SolidLine, Qt::FlatCap);
            if (dashed) {
                pen.setDashPattern({1.2, 0.8});
            }
            if (figure.dashed == dashed) {
                paintWay(surface, graph, geometry, figure.cells, pen);
            }
        }
    };
    paintFigures(true);
    std::set<int> taken =
        paintWay(surface, graph, geometry, scene.routeIsPath ? scene.route : asTravelled(scene, scene.route),
                 roundPen(theme.route, width));
    paintWay(surface, graph, geometry, asTravelled(scene, scene.traced), roundPen(theme.g, width * 0.45));
    paintFigures(false);
    return taken;
}

void paintEdgeCosts(const Surface& surface, const GraphGeometry& geometry, const std::set<int>& route) {
    const Theme& theme = surface.theme;
    NumberBatch& costs = surface.lettering->style(textFont(geometry.costType(), QFont::DemiBold), theme.ink);
    surface.painter.setBrush(theme.page);
    for (const int edge : geometry.isCrowded() ? std::vector<int>() : geometry.edgesInView()) {
        if (geometry.showsCost(edge)) {
            const QRectF box = geometry.costBox(edge);
            surface.painter.setPen(route.contains(edge) ? QPen(theme.route, std::clamp(box.height() * 0.08, 1.5, 2.8))
                                                        : QPen(mix(theme.border, theme.faintInk, 0.25), 1));
            surface.painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
            surface.lettering->add(costs, geometry.costOf(edge), box.center(), 0.5);
        }
    }
}

} // namespace pathglass

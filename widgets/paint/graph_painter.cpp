#include "widgets/paint/graph_painter.h"

#include "core/formats/graphs/graph_values.h"
#include "core/formats/input_error.h"
#include "widgets/paint/cell_colours.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/graph_edges.h"
#include "widgets/paint/node_marks.h"
#include "widgets/text/numbers.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// Among more nodes than this, each is a plain rectangle.
constexpr std::size_t kMostShapedNodes = 300;
constexpr double kSmallestNodeRing = 12;

class NodePainter {
public:
    NodePainter(const Surface& surface, const Scene& scene, const GraphGeometry& geometry)
        : surface_(surface), theme_(surface.theme), scene_(scene), graph_(*scene.grid().graph()), geometry_(geometry) {
        if (scene.showsStep()) {
            rings_.emplace(scene.snapshot->step.node.cell, Ring{theme_.current, 0});
            if (const Visit* visit = scene.snapshot->currentVisit()) {
                rings_.emplace(visit->cell, Ring{theme_.current, 0, Qt::DotLine});
            }
        }
        for (const Figure& marks : scene.overlay ? scene.overlay->marks : QList<Figure>()) {
            for (const Cell cell : marks.cells) {
                rings_.emplace(cell, Ring{theme_.adapt(marks.tint.colour), 0.5});
            }
        }
        if (scene.look.chosen) {
            rings_.emplace(*scene.look.chosen, Ring{theme_.accent, 1, theme_.greyscale ? Qt::DashLine : Qt::SolidLine});
        }
    }

    void paintNodes() {
        const std::vector<int>& nodes = geometry_.nodesInView();
        const bool shaped = nodes.size() <= kMostShapedNodes;
        if (!shaped) {
            paintRectangles();
        }
        sumsFit_ = shaped && std::ranges::all_of(nodes, [this](int number) {
                       const Node node = nodeAt(Graph::cellOf(number));
                       return geometry_.rowsOf(number) < 2 || !node.reached() ||
                              fitsWhole(surface_, geometry_.numbersBox(number), sumOf(node, scene_),
                                        scene_.showsTypedGuesses());
                   });
        for (const int node : nodes) {
            const Cell cell = Graph::cellOf(node);
            const QRectF name = shaped ? paintNode(node) : QRectF();
            paintRings(cell);
            if ((cell == scene_.project.query().start || scene_.isGoal(cell)) && !paintMarker(node, name)) {
                unmarked_.push_back(node);
            }
        }
    }

    /// These go where the text of nodes and edges leaves room.
    void paintBadges() const {
        std::ranges::for_each(unmarked_, [this](int node) { paintCornerMarker(node); });
        if (scene_.showsSearch() && scene_.shows(Layer::Numbers) &&
            geometry_.nodesInView().size() <= kMostShapedNodes) {
            std::ranges::for_each(geometry_.nodesInView(), [this](int node) { paintOrder(node); });
            std::ranges::for_each(scene_.snapshot->visits, [this](const Visit& visit) { paintImprovement(visit); });
        }
    }

private:
    struct Ring {
        QColor colour;
        double outwards; ///< from the node's outline, in its own widths
        Qt::PenStyle style = Qt::SolidLine;
    };

    Node nodeAt(Cell cell) const { return scene_.showsSearch() ? scene_.snapshot->node(cell) : Node{.cell = cell}; }

    QColor fillOf(const Node& node) const {
        if (const Overlay* overlay = scene_.overlay.get(); overlay != nullptr &&
                                                           overlay->shades.bounds() == scene_.grid().bounds() &&
                                                           overlay->shades[node.cell] > 0) {
            return shadeColour(theme_, overlay->tints[overlay->shades[node.cell] - 1]);
        }
        if (node.cell == scene_.project.query().start) {
            return theme_.startCell;
        }
        if (node.state == State::Open) {
            return theme_.open[node.frontier % 2];
        }
        if (scene_.isGoal(node.cell)) {
            return theme_.goalCell;
        }
        return node.state == State::Closed ? closedColour(node) : unseenColour(node.cell);
    }

    QColor closedColour(const Node& node) const {
        const Measure measure = scene_.look.colouring;
        if (measure == Measure::Frontier) {
            return theme_.closed[node.frontier % 2];
        }
        const Span range = scene_.snapshot->recording->series.rangeOf(measure);
        const double value = measureOf(node, measure == Measure::Order ? scene_.stepThatTook(node.cell) : 0, measure);
        return theme_.heatAt(range.high > range.low ? (value - range.low) / (range.high - range.low) : 0);
    }

    QColor unseenColour(Cell cell) const {
        unsigned mask = 0;
        for (unsigned bit = 1; const SnapshotPtr& explorer : scene_.explorers) {
            mask |= explorer->node(cell).state == State::Closed ? bit : 0;
            bit *= 2;
        }
        return mask != 0 ? explorersColour(theme_, mask, scene_.explorers.size()) : theme_.ground;
    }

    void paintRectangles() const {
        const QColor edge = mix(theme_.border, theme_.faintInk, 0.5);
        const bool outlined = surface_.view.scale() >= 7;
        const QSizeF size = surface_.view.rectOf(Cell{}).size().expandedTo({4, 4});
        surface_.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const int number : geometry_.nodesInView()) {
            const Node node = nodeAt(Graph::cellOf(number));
            const QRectF box = boxAround(surface_.view.centreOf(node.cell), size);
            const QColor fill = fillOf(node);
            const QColor strong = node.state == State::Open ? theme_.openOutline[node.frontier % 2] : edge;
            // Without an outline, pale fills would be lost among the edges.
            const QColor alone = fill == theme_.closed[0] ? mix(fill, theme_.current, 0.45) : fill;
            surface_.painter.fillRect(box,
                                      outlined || node.state == State::Open || fill == theme_.ground ? strong : alone);
            if (outlined) {
                surface_.painter.fillRect(grown(box, -1), fill);
            }
        }
        surface_.painter.setRenderHint(QPainter::Antialiasing);
    }

    double typeOf(int node, double share) const {
        return surface_.typeOf(std::min(geometry_.nodeBox(node).height(), surface_.view.scale()) * share);
    }

    /// Returns the box of its name.
    QRectF paintNode(int number) const {
        const Node node = nodeAt(Graph::cellOf(number));
        const QColor fill = fillOf(node);
        const bool waits = node.state == State::Open;
        drawNodeBox(surface_, geometry_.nodeBox(number), fill,
                    waits ? QPen(theme_.openOutline[node.frontier % 2], 1.5) : outlineFor(fill, theme_));
        if (geometry_.rowsOf(number) == 0) {
            return {};
        }
        const QRectF name = writeName(surface_, geometry_.nameBox(number), nameOf(graph_.nodes()[number]),
                                      typeOf(number, geometry_.rowsOf(number) == 2 ? 0.235 : 0.5), theme_.ink);
        if (geometry_.rowsOf(number) == 2) {
            const bool captioned = scene_.overlay && scene_.overlay->captionOf;
            writeSum(surface_, geometry_.numbersBox(number), termsOf(node),
                     {typeOf(number, 0.25), scene_.showsTypedGuesses() && !captioned});
        }
        return name;
    }

    QList<Term> termsOf(const Node& node) const {
        if (scene_.overlay && scene_.overlay->captionOf) {
            const auto [guess, other] = scene_.overlay->captionOf(node.cell);
            QList<Term> terms{{{}, guess, {}, Quantity::H}, {u"·"_s, other, {}, Quantity::F}};
            terms.removeIf([](const Term& term) { return term.value.isEmpty(); });
            return terms;
        }
        if (node.reached() && scene_.shows(Layer::Numbers)) {
            return sumsFit_ ? sumOf(node, scene_) : sumOf(node, scene_).last(1);
        }
        if (scene_.showsTypedGuesses()) {
            return {{{}, decimalText(graph_.at(node.cell).guess), {}, Quantity::H}};
        }
        if (scene_.snapshot && scene_.shows(Layer::Numbers) && scene_.settings().usesHeuristic() &&
            scene_.settings().heuristic == Heuristic::Euclidean) {
            return {{{}, costText(scene_, scene_.snapshot->node(node.cell).h), {}, Quantity::H}};
        }
        return {};
    }

    void paintRings(Cell cell) const {
        for (auto [next, end] = rings_.equal_range(cell); next != end; ++next) {
            const Ring& ring = next->second;
            const QRectF box = geometry_.nodeBox(Graph::indexOf(cell));
            const double width = std::clamp(box.height() * 0.045, 2.0, 4.0);
            const QRectF findable =
                boxAround(box.center(), box.size().expandedTo({kSmallestNodeRing, kSmallestNodeRing}));
            drawNodeBox(surface_, grown(findable, ring.outwards * width), Qt::NoBrush,
                        roundPen(ring.colour, width, ring.style));
        }
    }

    void drawMarker(int node, QPointF centre, double size, const QColor& halo) const {
        const bool isGoal = scene_.isGoal(Graph::cellOf(node));
        (isGoal ? drawGoal : drawStart)(surface_.painter, centre, size, isGoal ? theme_.goal : theme_.start, halo);
    }

    /// Before the name, or in its place. False if there is no room.
    bool paintMarker(int node, const QRectF& name) const {
        const QRectF box = geometry_.nodeBox(node);
        if (geometry_.rowsOf(node) == 0) {
            drawMarker(node, box.center(), std::max(box.height() * 0.6, 17.0), theme_.page);
            return true;
        }
        const double size = typeOf(node, 0.235);
        const QPointF place(name.left() - size * 0.75, name.center().y());
        const bool fits = !name.isNull() && place.x() - size * 0.9 > box.left();
        if (fits) {
            drawMarker(node, place, size, Qt::transparent);
            surface_.lettering->claim(boxAround(place, QSizeF(size, size) * 0.8));
        }
        return fits;
    }

    void paintCornerMarker(int node) const {
        const QRectF box = grown(geometry_.nodeBox(node), 2);
        const double size = typeOf(node, 0.235) * 1.1;
        for (const QPointF corner : {box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()}) {
            if (const QRectF room = boxAround(corner, QSizeF(size, size) * 1.35);
                surface_.view.area.contains(room) && !surface_.lettering->hasNumberIn(room)) {
                drawMarker(node, corner, size, theme_.page);
                return;
            }
        }
    }

    void paintOrder(int number) const {
        if (const Cell cell = Graph::cellOf(number);
            geometry_.rowsOf(number) > 0 && nodeAt(cell).state == State::Closed) {
            const int step = scene_.stepThatTook(cell);
            writeOrder(surface_, geometry_.nodeBox(number), step,
                       scene_.showsStep() && step == scene_.snapshot->moment.step, typeOf(number, 0.17));
        }
    }

    void paintImprovement(const Visit& visit) const {
        const int node = Graph::indexOf(visit.cell);
        if ((visit.result != VisitResult::Improved && visit.result != VisitResult::Reopened) ||
            geometry_.rowsOf(node) == 0) {
            return;
        }
        const QString text = withCosts(scene_, inTerms(scene_, Text::tr("G %1 → %2")), visit.knownG, visit.offeredG);
        const double type = typeOf(node, 0.17);
        NumberBatch& batch = surface_.lettering->style(textFont(type, QFont::Bold), theme_.page);
        const QSizeF size(batch.widthOf(text) + type * 1.2, type * 1.6);
        const QRectF box = geometry_.nodeBox(node);
        const QPointF below(0, (box.height() + size.height()) / 2 + 5);
        const QPointF aside(std::abs(box.width() - size.width()) / 2, 0);
        for (const QPointF offset : {below + aside, below - aside, aside - below, -aside - below}) {
            const QRectF pill = boxAround(box.center() + offset, size);
            if (surface_.view.area.contains(pill) && !surface_.lettering->hasNumberIn(grown(pill, type * 0.4))) {
                surface_.painter.setPen(Qt::NoPen);
                surface_.painter.setBrush(theme_.g);
                surface_.painter.drawRoundedRect(pill, size.height() / 2, size.height() / 2);
                surface_.lettering->add(batch, text, pill.center(), 0.5);
                return;
            }
        }
    }

    const Surface& surface_;
    const Theme& theme_;
    const Scene& scene_;
    const Graph& graph_;
    const GraphGeometry& geometry_;
    bool sumsFit_ = false; ///< in every node; otherwise all show only their totals
    std::multimap<Cell, Ring> rings_;
    std::vector<int> unmarked_; ///< starts and goals whose names leave no room for a marker
};

} // namespace

void paintGraph(const Surface& surface, const Scene& scene) {
    const GraphGeometry geometry(surface.view, *scene.grid().graph(), surface.smallestType);
    const std::set<int> route = paintGraphEdges(surface, scene, geometry);
    NodePainter nodes(surface, scene, geometry);
    nodes.paintNodes();
    paintEdgeCosts(surface, geometry, route);
    nodes.paintBadges();
}

} // namespace pathglass

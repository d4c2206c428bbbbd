#include "widgets/paint/graph_painter.h"

#include "core/formats/graphs/graph_draft.h"
#include "core/formats/input_error.h"
#include "widgets/paint/cell_colours.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/graph_edges.h"
#include "widgets/paint/node_marks.h"
#include "widgets/text/numbers.h"

namespace pathglass {
namespace {

/// Among more nodes than this, each is a plain rectangle.
constexpr std::size_t kMostShapedNodes = 300;
constexpr double kSmallestRing = 12;

class NodePainter {
public:
    NodePainter(const Surface& surface, const Scene& scene, const GraphGeometry& geometry)
        : surface_(surface), theme_(surface.theme), scene_(scene), graph_(*scene.grid().graph()), geometry_(geometry) {}

    void paint() {
        const std::vector<int>& nodes = geometry_.nodesInView();
        if (nodes.size() > kMostShapedNodes) {
            paintRectangles();
        } else {
            std::ranges::for_each(nodes, [this](int node) { paintNode(node); });
        }
        paintRings();
        for (const int node : nodes) {
            if (const Cell cell = Graph::cellOf(node); cell == scene_.project.query().start || scene_.isGoal(cell)) {
                paintMarker(node, scene_.isGoal(cell));
            }
        }
        if (scene_.showsSearch() && scene_.shows(Layer::Numbers) && nodes.size() <= kMostShapedNodes) {
            std::ranges::for_each(nodes, [this](int node) { paintOrder(node); });
            std::ranges::for_each(scene_.snapshot->visits, [this](const Visit& visit) { paintImprovement(visit); });
        }
    }

private:
    Node nodeAt(Cell cell) const { return scene_.showsSearch() ? scene_.snapshot->node(cell) : Node{.cell = cell}; }

    QColor fillOf(const Node& node) const {
        if (const Overlay* overlay = scene_.overlay.get();
            overlay != nullptr && overlay->shades.bounds() == scene_.grid().bounds() && overlay->shades[node.cell] > 0) {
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
        const QSizeF size = (surface_.view.rectOf(Cell{}).size()).expandedTo({3, 3});
        surface_.painter.setRenderHint(QPainter::Antialiasing, false);
        for (const int number : geometry_.nodesInView()) {
            const Node node = nodeAt(Graph::cellOf(number));
            const QRectF box = boxAround(surface_.view.centreOf(node.cell), size);
            const QColor fill = fillOf(node);
            const QColor strong = node.state == State::Open ? theme_.openOutline[node.frontier % 2] : edge;
            // Without an outline, pale fills would be lost among the edges.
            const QColor alone = fill == theme_.closed[0] ? mix(fill, theme_.current, 0.45) : fill;
            surface_.painter.fillRect(box, outlined || node.state == State::Open || fill == theme_.ground ? strong : alone);
            if (outlined) {
                surface_.painter.fillRect(grown(box, -1), fill);
            }
        }
        surface_.painter.setRenderHint(QPainter::Antialiasing);
    }

    double typeOf(int node, double share) const {
        return surface_.typeOf(std::min(geometry_.nodeBox(node).height(), surface_.view.scale()) * share);
    }

    void paintNode(int number) {
        const Node node = nodeAt(Graph::cellOf(number));
        const QColor fill = fillOf(node);
        const bool waits = node.state == State::Open;
        drawNodeBox(surface_, geometry_.nodeBox(number), fill,
                    waits ? QPen(theme_.openOutline[node.frontier % 2], 1.5) : outlineFor(fill, theme_));
        if (geometry_.rowsOf(number) == 0) {
            return;
        }
        names_[number] = writeName(surface_, geometry_.nameBox(number), nameOf(graph_.nodes()[number]),
                                   typeOf(number, geometry_.rowsOf(number) == 2 ? 0.235 : 0.5), theme_.ink);
        if (geometry_.rowsOf(number) == 2) {
            const bool captioned = scene_.overlay && scene_.overlay->captionOf;
            writeSum(surface_, geometry_.numbersBox(number), termsOf(node),
                     {typeOf(number, 0.25), scene_.showsTypedGuesses() && !captioned});
        }
    }

    QList<Term> termsOf(const Node& node) const {
        if (scene_.overlay && scene_.overlay->captionOf) {
            const auto [guess, other] = scene_.overlay->captionOf(node.cell);
            QList<Term> terms{{{}, guess, {}, Quantity::H}, {u"·"_qs, other, {}, Quantity::F}};
            terms.removeIf([](const Term& term) { return term.value.isEmpty(); });
            return terms;
        }
        if (node.reached() && scene_.shows(Layer::Numbers)) {
            return sumOf(node, scene_);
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

    void ring(Cell cell, const QColor& colour, double outwards, Qt::PenStyle style = Qt::SolidLine) const {
        if (!graph_.contains(cell)) {
            return;
        }
        const QRectF box = geometry_.nodeBox(Graph::indexOf(cell));
        const double width = std::clamp(box.height() * 0.045, 2.0, 4.0);
        drawNodeBox(surface_,
                    grown(boxAround(box.center(), box.size().expandedTo({kSmallestRing, kSmallestRing})), outwards * width),
                    Qt::NoBrush, roundPen(colour, width, style));
    }

    void paintRings() const {
        if (scene_.showsStep()) {
            ring(scene_.snapshot->step.node.cell, theme_.current, 0);
            if (const Visit* visit = scene_.snapshot->currentVisit()) {
                ring(visit->cell, theme_.current, 0, Qt::DotLine);
            }
        }
        for (const Figure& marks : scene_.overlay ? scene_.overlay->marks : QList<Figure>()) {
            for (const Cell cell : marks.cells) {
                ring(cell, theme_.adapt(marks.tint.colour), 0.5);
            }
        }
        if (scene_.look.chosen) {
            ring(*scene_.look.chosen, theme_.accent, 1.2, theme_.greyscale ? Qt::DashLine : Qt::SolidLine);
        }
    }

    /// Before the name if there is room, and otherwise on a corner.
    void paintMarker(int node, bool isGoal) const {
        const QRectF box = geometry_.nodeBox(node);
        const auto glyph = isGoal ? drawGoal : drawStart;
        const QColor& colour = isGoal ? theme_.goal : theme_.start;
        const auto name = names_.find(node);
        if (name == names_.end()) {
            glyph(surface_.painter, box.center(), std::max(box.height() * 0.8, 17.0), colour, theme_.page);
            return;
        }
        const double size = typeOf(node, 0.235);
        if (const QPointF place(name->second.left() - size * 0.75, name->second.center().y());
            place.x() - size * 0.9 > box.left()) {
            glyph(surface_.painter, place, size, colour, Qt::transparent);
        } else {
            glyph(surface_.painter, box.topRight() - QPointF(0, size * 0.2), size * 1.1, colour, theme_.page);
        }
    }

    void paintOrder(int number) const {
        if (const Cell cell = Graph::cellOf(number); geometry_.rowsOf(number) > 0 && nodeAt(cell).state == State::Closed) {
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
        const QString text = withCosts(inTerms(scene_, Text::tr("G %1 → %2")), visit.knownG, visit.offeredG);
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
    std::map<int, QRectF> names_; ///< where each was written
};

} // namespace

void paintGraph(const Surface& surface, const Scene& scene) {
    const GraphGeometry geometry(surface.view, *scene.grid().graph(), surface.smallestType);
    paintGraphEdges(surface, scene, geometry);
    NodePainter(surface, scene, geometry).paint();
}

} // namespace pathglass

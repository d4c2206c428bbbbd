#include "widgets/tools/graph_tools.h"

#include "core/formats/input_error.h"
#include "widgets/model/graph_edits.h"
#include "widgets/paint/glyphs.h"

#include <QApplication>

namespace pathglass {
namespace {

bool isDrag(const Pointer& from, const Pointer& to) {
    return from.point && to.point && (*to.point - *from.point).manhattanLength() >= QApplication::startDragDistance();
}

void outlinePart(const Surface& surface, const Graph& graph, const GraphPart& part, const QColor& colour) {
    const GraphGeometry geometry(surface.view, graph);
    surface.painter.setRenderHint(QPainter::Antialiasing);
    if (isOfNode(part)) {
        drawRing(surface.painter, geometry.nodeBox(part.index).adjusted(-3, -3, 3, 3), colour, 2.5);
    } else {
        surface.lines(geometry.lineOf(part.index), roundPen(withAlpha(colour, 0.35), 9));
    }
}

/// A click on the backdrop adds a node, a drag moves one, and a click on anything else types there.
class NodeTool : public Tool {
public:
    using Tool::Tool;

    bool followsPoint() const override { return true; }

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        part_ = partUnder(grid(), pointer);
        gesture_ = Gesture::None;
        grip_ = pointer.point ? pointer.view.centreOf(pointer.cell) - *pointer.point : QPointF();
    }

    void drag(const Pointer& pointer) override {
        if (!grid().isFree(pressed_.cell) || (gesture_ == Gesture::None && !isDrag(pressed_, pointer))) {
            return;
        }
        gesture_ = gesture_ == Gesture::None ? newGesture() : gesture_;
        const int node = Graph::indexOf(pressed_.cell);
        const MapPoint place =
            snappedPlace(*grid().graph(), toMapPoint(pointer.view.placeAt(*pointer.point + grip_)), node);
        workspace().document.edit(
            Text::tr("Move a node"), [&](Project& project) { moveNode(project, node, place); }, gesture_);
    }

    void release(const Pointer& pointer) override {
        if (part_ && gesture_ == Gesture::None) {
            type(fieldOf(*part_));
        } else if (!part_ && pointer.point && !partUnder(grid(), pointer) &&
                   pointer.view.area.contains(*pointer.point)) {
            type(addNodeAt(workspace(), pointer.view, *pointer.point));
        }
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        if (hovered.point && !partUnder(grid(), hovered)) {
            const MapPoint place = snappedPlace(*grid().graph(), toMapPoint(surface.view.placeAt(*hovered.point)));
            QRectF box(QPointF(), QSizeF(kNodeSize.x, kNodeSize.y) * surface.view.scale());
            box.moveCenter(surface.view.pointOf(toPoint(place)));
            surface.painter.setRenderHint(QPainter::Antialiasing);
            drawRing(surface.painter, box, withAlpha(surface.theme.accent, 0.6), 1.5, Qt::DashLine);
        }
    }

private:
    Pointer pressed_{kNowhere};
    std::optional<GraphPart> part_;
    QPointF grip_; ///< from the pointer to the centre of the node that it holds
    Gesture gesture_ = Gesture::None;
};

/// Joins the two nodes of a drag, or of two clicks. A click on an edge types its cost.
class EdgeTool : public DragTool {
public:
    using DragTool::DragTool;

    bool followsPoint() const override { return true; }
    bool inHand() const override { return first_.has_value(); }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        const Graph& graph = *grid().graph();
        const Cell from = first_.value_or(dragged() ? dragged()->from : hovered.cell);
        for (const Cell end : {from, hovered.cell}) {
            if (graph.contains(end)) {
                outlinePart(surface, graph, {.index = Graph::indexOf(end)}, surface.theme.accent);
            }
        }
        if (!graph.contains(from) || from == hovered.cell || (!hovered.point && !graph.contains(hovered.cell))) {
            return;
        }
        const QLineF line(surface.view.centreOf(from),
                          graph.contains(hovered.cell) ? surface.view.centreOf(hovered.cell) : *hovered.point);
        const GraphGeometry geometry(surface.view, graph);
        const auto shareIn = [&](Cell end) {
            const QSizeF size =
                graph.contains(end) ? geometry.nodeBox(Graph::indexOf(end)).size() / 2 : QSizeF(0.01, 0.01);
            return std::min({size.width() / std::abs(line.dx()), size.height() / std::abs(line.dy()), 0.5});
        };
        drawArrow(surface.painter, {line.pointAt(shareIn(from)), line.pointAt(1 - shareIn(hovered.cell))},
                  surface.theme.accent, 2.5, goesBothWays(hovered) ? 0 : geometry.arrowLength());
    }

private:
    bool goesBothWays(const Pointer& pointer) const {
        return choice().bothWays != pointer.modifiers.testFlag(Qt::ShiftModifier);
    }

    void finish(const Drag& drag) override {
        const std::optional<Cell> first = std::exchange(first_, std::nullopt);
        const Cell from = first.value_or(drag.from);
        const Cell to = drag.to.cell;
        if (grid().isFree(from) && grid().isFree(to) && from != to) {
            type(joinNodes(workspace(), from, to, goesBothWays(drag.to)));
        } else if (!first && grid().isFree(from) && from == to) {
            first_ = from;
            emit workspace().remark(Text::tr("Now choose the node that the edge leads to."));
        } else if (const auto part = partUnder(grid(), drag.to); part && !grid().isFree(from) && !isOfNode(*part)) {
            type(fieldOf(*part));
        } else if (!first) {
            emit workspace().remark(Text::tr("An edge is dragged from one node to another."));
        }
    }

    std::optional<Cell> first_;
};

class GraphEraser : public Tool {
public:
    using Tool::Tool;

    bool followsPoint() const override { return true; }

    void release(const Pointer& pointer) override {
        if (const std::optional<GraphPart> part = partUnder(grid(), pointer)) {
            removePart(workspace(), *part);
        }
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        if (const std::optional<GraphPart> part = partUnder(grid(), hovered)) {
            outlinePart(surface, *grid().graph(), *part, tints::kBad);
        }
    }
};

class GuessTool : public Tool {
public:
    using Tool::Tool;

    void release(const Pointer& pointer) override {
        // A wall may keep the H that was typed before it was painted, so that can still be removed.
        if (grid().isFree(pointer.cell) || grid().typedGuesses().contains(pointer.cell)) {
            type({TypedField::Kind::Guess, pointer.cell});
        }
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        if (grid().isFree(hovered.cell)) {
            surface.ring(hovered.cell, surface.theme.h, 1.5);
        }
    }
};

} // namespace

std::unique_ptr<Tool> makeGraphTool(Workspace& workspace, const ToolChoice& choice) {
    switch (choice.kind) {
    case ToolKind::Node: return std::make_unique<NodeTool>(workspace, choice);
    case ToolKind::Edge: return std::make_unique<EdgeTool>(workspace, choice);
    case ToolKind::Eraser: return std::make_unique<GraphEraser>(workspace, choice);
    default: return std::make_unique<GuessTool>(workspace, choice);
    }
}

std::optional<GraphPart> partUnder(const Grid& grid, const Pointer& pointer) {
    if (grid.graph() == nullptr || (!pointer.point && !grid.isFree(pointer.cell))) {
        return std::nullopt;
    }
    return pointer.point ? GraphGeometry(pointer.view, *grid.graph()).partAt(*pointer.point)
                         : GraphPart{.index = Graph::indexOf(pointer.cell)};
}

bool isOfNode(const GraphPart& part) {
    return part.kind != GraphPart::Kind::EdgeCost && part.kind != GraphPart::Kind::Edge;
}

TypedField fieldOf(const GraphPart& part) {
    if (!isOfNode(part)) {
        return {.kind = TypedField::Kind::EdgeCost, .edge = part.index};
    }
    return {part.kind == GraphPart::Kind::Guess ? TypedField::Kind::Guess : TypedField::Kind::Name,
            Graph::cellOf(part.index)};
}

TypedField addNodeAt(Workspace& workspace, const Viewport& view, QPointF point) {
    TypedField name{.gesture = newGesture()};
    const MapPoint place = snappedPlace(*workspace.document.grid().graph(), toMapPoint(view.placeAt(point)));
    workspace.document.edit(
        Text::tr("Add a node"), [&](Project& project) { name.cell = Graph::cellOf(addNode(project, place)); },
        name.gesture);
    return name;
}

TypedField joinNodes(Workspace& workspace, Cell from, Cell to, bool bothWays) {
    TypedField cost{.kind = TypedField::Kind::EdgeCost, .gesture = newGesture()};
    const Graph::Edge edge{Graph::indexOf(from), Graph::indexOf(to), kUnitCost, bothWays};
    workspace.document.edit(
        Text::tr("Add an edge"), [&](Project& project) { cost.edge = addEdge(project, edge); }, cost.gesture);
    return cost;
}

void removePart(Workspace& workspace, const GraphPart& part) {
    workspace.document.edit(isOfNode(part) ? Text::tr("Delete a node") : Text::tr("Delete an edge"),
                            [&](Project& project) { (isOfNode(part) ? removeNode : removeEdge)(project, part.index); });
}

} // namespace pathglass

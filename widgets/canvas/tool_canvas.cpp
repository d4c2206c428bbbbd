#include "widgets/canvas/tool_canvas.h"

#include "widgets/tools/graph_context_menu.h"
#include "widgets/tools/graph_tools.h"

#include <QApplication>
#include <QMouseEvent>

namespace pathglass {

ToolCanvas::ToolCanvas(Workspace& workspace, Toolbox& toolbox, int searchIndex)
    : Canvas(workspace.document, workspace, [&workspace, searchIndex] { return Scene::of(workspace, searchIndex); }),
      workspace_(workspace), toolbox_(toolbox), searchIndex_(searchIndex),
      editor_(new FieldEditor(workspace, viewport(), [this] { return cells(); })) {
    addLayer([this](const Surface& surface) {
        surface.painter.setClipRect(surface.view.area);
        toolbox_.preview(surface);
    });
    repaintOn({&workspace.brush, &workspace.slide});
    connect(&workspace, &Workspace::explained, viewport(), qOverload<>(&QWidget::update));
    connect(&toolbox, &Toolbox::previewChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&toolbox, &Toolbox::typingWanted, this, [this](const TypedField& field) {
        if (leads() && isVisible()) {
            editor_->open(field);
        }
    });
}

Pointer ToolCanvas::pointerAt(QPointF point, Qt::KeyboardModifiers modifiers) const {
    const Viewport view = cells();
    Pointer pointer{view.cellAt(point), modifiers, point, view};
    // A node may be drawn larger than its box, to hold its text.
    if (const std::optional<GraphPart> part = partUnder(workspace_.document.grid(), pointer); part && isOfNode(*part)) {
        pointer.cell = Graph::cellOf(part->index);
    }
    return pointer;
}

Pointer ToolCanvas::pointerOf(const QMouseEvent& event) const { return pointerAt(event.position(), event.modifiers()); }

void ToolCanvas::holdView() {
    constexpr double kRoomToDraw = 14; // across, in the units of a node's place
    if (const Graph* graph = workspace_.document.grid().graph();
        graph != nullptr && workspace_.camera->cellPixels == 0) {
        const Viewport view = cells();
        const double shrink = graph->size() > 0 ? 1 : std::min(1.0, view.area.width() / kRoomToDraw / view.scale());
        held_ = {.centre = view.placeAt(view.area.center()), .cellPixels = view.cell * shrink};
        workspace_.camera.set(*held_);
    }
}

void ToolCanvas::resizeEvent(QResizeEvent* event) {
    Canvas::resizeEvent(event);
    if (const Viewport view = cells(); held_ == *workspace_.camera && drag_ == Drag::None &&
                                       !view.area.contains(view.rectOf(workspace_.document.grid().bounds()))) {
        workspace_.camera.set({});
    }
    editor_->follow();
}

void ToolCanvas::pressRight(const QMouseEvent& event) {
    if (toolbox_.cancel()) {
        return;
    }
    if (onGraph()) {
        holdView();
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillGraphMenu(*menu, workspace_, toolbox_, pointerOf(event));
        menu->popup(event.globalPosition().toPoint() + QPoint(2, 2));
    } else if (const Cell cell = pointerOf(event).cell; workspace_.document.grid().contains(cell)) {
        workspace_.brush.set(workspace_.document.grid().at(cell));
    }
}

std::optional<ToolCanvas::End> ToolCanvas::endAt(QPointF point) const {
    if (!toolbox_.grabsEnds()) {
        return std::nullopt;
    }
    const Query& query = workspace_.project().query();
    const Viewport view = cells();
    const Cell under = view.cellAt(point);
    // A marker is larger than a tiny cell, but the one whose cell is pointed at comes first.
    for (const bool exact : {true, false}) {
        const auto isHit = [&](Cell cell) {
            return exact ? cell == under : QLineF(point, view.centreOf(cell)).length() < 8;
        };
        const std::vector<Cell> goals = query.goals();
        if (const auto goal = std::ranges::find_if(goals, isHit); goal != goals.end()) {
            return End{*goal, ToolKind::Goal};
        }
        if (query.start && isHit(*query.start)) {
            return End{*query.start, ToolKind::Start};
        }
    }
    return std::nullopt;
}

void ToolCanvas::mousePressEvent(QMouseEvent* event) {
    workspace_.searchIndex.set(searchIndex_);
    pressPoint_ = event->position();
    if (event->button() == Qt::RightButton) {
        pressRight(*event);
    } else if (event->button() == Qt::LeftButton) {
        if (toolbox_.kind() == ToolKind::Node || toolbox_.kind() == ToolKind::Eraser) {
            holdView();
        }
        // Until it moves, a press with the pointer may be a click, even on the start or goal.
        drag_ = toolbox_.dragPans() ? Drag::MaybePan : Drag::Tool;
        if (const std::optional<End> end = endAt(pressPoint_); end && drag_ == Drag::Tool) {
            toolbox_.press({end->cell, event->modifiers()}, end->tool);
        } else {
            toolbox_.press(pointerOf(*event));
        }
    } else {
        Canvas::mousePressEvent(event);
    }
}

void ToolCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (onGraph() && event->button() == Qt::LeftButton && toolbox_.dragPans()) {
        holdView();
        drag_ = Drag::Tool;
        toolbox_.press(pointerOf(*event), ToolKind::Node);
    } else {
        mousePressEvent(event);
    }
}

void ToolCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ == Drag::MaybePan &&
        (event->position() - pressPoint_).manhattanLength() >= QApplication::startDragDistance()) {
        const std::optional<End> end = endAt(pressPoint_);
        const Pointer pressed = pointerAt(pressPoint_, event->modifiers());
        const bool onNode = onGraph() && workspace_.document.grid().isFree(pressed.cell);
        toolbox_.cancel();
        drag_ = end || onNode ? Drag::Tool : Drag::None;
        if (end) {
            toolbox_.press({end->cell, event->modifiers()}, end->tool);
        } else if (onNode) {
            holdView();
            toolbox_.press(pressed, ToolKind::Node);
        } else {
            beginPan(pressPoint_);
        }
    }
    Canvas::mouseMoveEvent(event);
    const Pointer pointer = pointerOf(*event);
    if (drag_ == Drag::Tool) {
        toolbox_.drag(pointer);
    }
    toolbox_.hover(pointer);
    Qt::CursorShape resting = toolbox_.dragPans() ? Qt::ArrowCursor : Qt::CrossCursor;
    if (toolbox_.dragPans() || toolbox_.kind() == ToolKind::Node) {
        const std::optional<GraphPart> part = partUnder(workspace_.document.grid(), pointer);
        resting = part && (part->kind == GraphPart::Kind::Guess || part->kind == GraphPart::Kind::EdgeCost)
                      ? Qt::IBeamCursor
                      : resting;
    }
    viewport()->setCursor(panning() || endAt(event->position()) ? Qt::SizeAllCursor : resting);
}

void ToolCanvas::mouseReleaseEvent(QMouseEvent* event) {
    Canvas::mouseReleaseEvent(event);
    drag_ = Drag::None;
    if (event->button() == Qt::LeftButton) {
        toolbox_.release(pointerOf(*event));
    }
}

void ToolCanvas::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Cell> cell = workspace_.look->chosen;
        cell && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        toolbox_.press({*cell, event->modifiers()});
        toolbox_.release({*cell, event->modifiers()});
    } else {
        Canvas::keyPressEvent(event);
    }
}

bool ToolCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        toolbox_.hover({});
    }
    return Canvas::viewportEvent(event);
}

} // namespace pathglass

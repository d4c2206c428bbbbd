#include "widgets/tools/paint_tools.h"

#include "core/edit/shapes.h"
#include "core/formats/input_error.h"

namespace pathglass {
namespace {

/// As in Tiled, painting stays inside the selection if there is one.
Pen penOf(const Workspace& workspace, const ToolChoice& choice) {
    return {workspace.selection->value_or(workspace.document.grid().bounds()),
            choice.kind == ToolKind::Eraser ? kGround : *workspace.brush, choice.size};
}

void previewPatch(const Surface& surface, const Grid& grid, const Patch& patch) {
    const CellRect visible = surface.view.visible(grid.bounds());
    for (const CellRun& run : patch.runs()) {
        if (const CellRect cells = CellRect{run.x, run.y, run.length, 1}.intersected(visible); !cells.empty()) {
            const QColor colour = run.terrain == kGround ? surface.theme.accent : surface.theme.of(grid, run.terrain);
            surface.painter.fillRect(surface.snapped(surface.view.rectOf(cells)),
                                     withAlpha(colour, run.terrain == kGround ? 0.3 : 0.6));
        }
    }
}

class BrushTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override {
        gesture_ = newGesture();
        if (!last_ || !pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            last_ = pointer.cell;
        }
        drag(pointer);
    }

    void drag(Pointer pointer) override {
        workspace().document.paint(
            choice().kind == ToolKind::Eraser ? Text::tr("Erase") : Text::tr("Paint"),
            stroke(penOf(workspace(), choice()), *std::exchange(last_, pointer.cell), pointer.cell), gesture_);
    }

    void preview(const Surface& surface, Cell hovered) const override {
        previewPatch(surface, grid(), stroke(penOf(workspace(), choice()), hovered, hovered));
    }

private:
    std::optional<Cell> last_;
    Gesture gesture_ = Gesture::None;
};

class ShapeTool : public DragTool {
public:
    using DragTool::DragTool;

    void preview(const Surface& surface, Cell hovered) const override {
        previewPatch(surface, grid(), shapeOf(dragged().value_or(Drag{hovered, {hovered}})));
    }

private:
    void finish(const Drag& drag) override { workspace().document.paint(Text::tr("Draw a shape"), shapeOf(drag)); }

    /// Shift makes a square or a circle, or holds a line to the eight directions.
    Cell endOf(const Drag& drag) const {
        const Cell offset = drag.to.cell - drag.from;
        const int side = std::max(std::abs(offset.x), std::abs(offset.y));
        const auto held = [&](int along) {
            if (choice().kind == ToolKind::Line && 2 * std::abs(along) < side) {
                return 0;
            }
            return along < 0 ? -side : side;
        };
        return drag.to.modifiers.testFlag(Qt::ShiftModifier) ? drag.from + Cell{held(offset.x), held(offset.y)}
                                                             : drag.to.cell;
    }

    Patch shapeOf(const Drag& drag) const {
        const Pen pen = penOf(workspace(), choice());
        if (choice().kind == ToolKind::Line) {
            return stroke(pen, drag.from, endOf(drag));
        }
        return (choice().kind == ToolKind::Rectangle ? rectangle : ellipse)(
            pen, CellRect::spanning(drag.from, endOf(drag)), choice().filled);
    }
};

class FillTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override {
        workspace().document.paint(Text::tr("Fill"), floodFill(penOf(workspace(), choice()), grid(), pointer.cell));
    }

    /// Only the part near the cursor, so that hovering costs the same on any map.
    void preview(const Surface& surface, Cell hovered) const override {
        constexpr int kReach = 96;
        Pen pen = penOf(workspace(), choice());
        pen.bounds = pen.bounds.intersected({hovered.x - kReach, hovered.y - kReach, 2 * kReach, 2 * kReach});
        previewPatch(surface, grid(), floodFill(pen, grid(), hovered));
    }
};

} // namespace

std::unique_ptr<Tool> makePaintTool(Workspace& workspace, const ToolChoice& choice) {
    if (choice.kind == ToolKind::Brush || choice.kind == ToolKind::Eraser) {
        return std::make_unique<BrushTool>(workspace, choice);
    }
    if (choice.kind == ToolKind::Fill) {
        return std::make_unique<FillTool>(workspace, choice);
    }
    return std::make_unique<ShapeTool>(workspace, choice);
}

} // namespace pathglass

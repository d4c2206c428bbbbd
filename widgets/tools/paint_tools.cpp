#include "widgets/tools/paint_tools.h"

#include "core/edit/fill.h"
#include "core/edit/sides.h"
#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"
#include "widgets/tools/drag_size.h"
#include "widgets/tools/link_tool.h"
#include "widgets/tools/side_tools.h"

namespace pathglass {
namespace {

/// As in Tiled, painting stays inside the selection if there is one.
Pen penOf(const Workspace& workspace, const ToolChoice& choice) {
    return {workspace.selection->value_or(workspace.document.grid().bounds()),
            choice.kind == ToolKind::Eraser ? kGround : *workspace.brush, choice.size,
            workspace.document.grid().lattice()};
}

Patch allowedBy(const ToolChoice& choice, const Grid& grid, const Patch& patch) {
    return choice.overWalls || choice.kind == ToolKind::Eraser ? patch : patch.sparingWalls(grid);
}

void previewPatch(const Surface& surface, const Grid& grid, const Patch& patch) {
    const CellRect visible = surface.view.visible(grid.bounds());
    for (const CellRun& run : patch.runs()) {
        if (const CellRect cells = CellRect{run.x, run.y, run.length, 1}.intersected(visible); !cells.empty()) {
            const QColor colour = run.terrain == kGround ? surface.theme.accent : surface.theme.of(grid, run.terrain);
            surface.fill(cells, withAlpha(colour, run.terrain == kGround ? 0.3 : 0.6));
        }
    }
}

class BrushTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        gesture_ = newGesture();
        if (!last_ || !pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            last_ = pointer.cell;
        }
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        const Patch patch = stroke(penOf(workspace(), choice()), *std::exchange(last_, pointer.cell), pointer.cell);
        if (choice().kind == ToolKind::Eraser) {
            workspace().document.paint(Text::tr("Erase"), withoutBarriers(patch, grid()), gesture_);
        } else {
            workspace().document.paint(Text::tr("Paint"), allowedBy(choice(), grid(), patch), gesture_);
        }
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        const Patch nib = stroke(penOf(workspace(), choice()), hovered.cell, hovered.cell);
        previewPatch(surface, grid(), allowedBy(choice(), grid(), nib));
    }

private:
    std::optional<Cell> last_;
    Gesture gesture_ = Gesture::None;
};

/// A brush of plain ground, unless it is pressed on a thin wall, a ledge or a link's end, which then goes alone.
class EraserTool : public Tool {
public:
    EraserTool(Workspace& workspace, const ToolChoice& choice)
        : Tool(workspace, choice), brush_(workspace, choice), sides_(makeSideTool(workspace, choice)) {}

    bool followsPoint() const override { return true; }

    void press(const Pointer& pointer) override {
        working_ = isOnBarrier(grid(), pointer) ? sides_.get() : &brush_;
        if (working_ == &brush_ && endsLink(grid(), pointer.cell)) {
            working_ = nullptr;
            removeLinksAt(workspace().document, pointer.cell);
        } else {
            working_->press(pointer);
        }
    }

    void drag(const Pointer& pointer) override {
        if (working_ != nullptr) {
            working_->drag(pointer);
        }
    }

    void release(const Pointer& pointer) override {
        if (Tool* worked = std::exchange(working_, nullptr)) {
            worked->release(pointer);
        }
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        const bool onSides = working_ != nullptr ? working_ == sides_.get() : isOnBarrier(grid(), hovered);
        onSides ? sides_->preview(surface, hovered) : brush_.preview(surface, hovered);
    }

    QString dragSize() const override { return sides_->dragSize(); }

private:
    BrushTool brush_;
    std::unique_ptr<Tool> sides_;
    Tool* working_ = nullptr;
};

class ShapeTool : public DragTool {
public:
    using DragTool::DragTool;

    void preview(const Surface& surface, const Pointer& hovered) const override {
        previewPatch(surface, grid(), shapeOf(dragged().value_or(Drag{hovered.cell, {hovered.cell}})));
        if (dragged() && choice().kind != ToolKind::Line && grid().lattice().isSquare()) {
            surface.ring(CellRect::spanning(dragged()->from, endOf(*dragged())), surface.theme.accent, 1.5,
                         Qt::DashLine);
        }
    }

    QString dragSize() const override {
        if (!dragged()) {
            return {};
        }
        const Cell end = endOf(*dragged());
        return choice().kind == ToolKind::Line
                   ? cellsText(std::ssize(lineCells(dragged()->from, end, true, grid().lattice())))
                   : boxSizeText(grid().lattice(), dragged()->from, end, true);
    }

private:
    void finish(const Drag& drag) override { workspace().document.paint(Text::tr("Draw a shape"), shapeOf(drag)); }

    /// Shift makes a square or a circle, or holds a line to the lattice's directions.
    Cell endOf(const Drag& drag) const {
        const auto held = choice().kind == ToolKind::Line ? straightenedEnd : squaredEnd;
        return drag.to.modifiers.testFlag(Qt::ShiftModifier) ? held(grid().lattice(), drag.from, drag.to.cell)
                                                             : drag.to.cell;
    }

    Patch shapeOf(const Drag& drag) const {
        const Pen pen = penOf(workspace(), choice());
        const auto inBox = choice().kind == ToolKind::Rectangle ? rectangle : ellipse;
        return allowedBy(choice(), grid(),
                         choice().kind == ToolKind::Line ? stroke(pen, drag.from, endOf(drag))
                                                         : inBox(pen, drag.from, endOf(drag), choice().filled));
    }
};

class FillTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        workspace().document.paint(Text::tr("Fill"), floodFill(penOf(workspace(), choice()), grid(), pointer.cell));
    }

    /// Only the part near the cursor, so that hovering costs the same on any map.
    void preview(const Surface& surface, const Pointer& hovered) const override {
        constexpr int kReach = 96;
        Pen pen = penOf(workspace(), choice());
        pen.bounds = pen.bounds.intersected({hovered.cell.x - kReach, hovered.cell.y - kReach, 2 * kReach, 2 * kReach});
        previewPatch(surface, grid(), floodFill(pen, grid(), hovered.cell));
    }
};

} // namespace

std::unique_ptr<Tool> makePaintTool(Workspace& workspace, const ToolChoice& choice) {
    if (choice.kind == ToolKind::Eraser) {
        return std::make_unique<EraserTool>(workspace, choice);
    }
    if (choice.kind == ToolKind::Brush) {
        return std::make_unique<BrushTool>(workspace, choice);
    }
    if (choice.kind == ToolKind::Fill) {
        return std::make_unique<FillTool>(workspace, choice);
    }
    return std::make_unique<ShapeTool>(workspace, choice);
}

} // namespace pathglass

#include "widgets/tools/selection_tools.h"

#include "core/formats/input_error.h"
#include "widgets/paint/map_painter.h"
#include "widgets/tools/drag_size.h"

namespace pathglass {
namespace {

/// The `part` of a map, floating with its first cell at `corner`.
void previewPiece(const Surface& surface, const Project& map, CellRect part, Cell corner) {
    Viewport view = Viewport::fitting(map, part, surface.view.area).zoomed(surface.view.cell, {});
    view.origin += surface.view.centreOf(corner) - view.centreOf(part.corner());
    view.area = surface.view.area & view.rectOf(part);
    if (view.area.isEmpty()) {
        return;
    }
    surface.painter.save();
    surface.painter.setOpacity(0.85);
    paintMap({surface.painter, view, surface.theme}, Scene(map, nullptr, {.layers = Layer::GridLines}));
    surface.painter.restore();
    Surface{surface.painter, view, surface.theme}.ring(part, surface.theme.accent, 2);
}

class SelectTool : public DragTool {
public:
    using DragTool::DragTool;

    void preview(const Surface& surface, const Pointer& /*hovered*/) const override {
        if (dragged() && moves(*dragged())) {
            previewPiece(surface, workspace().project(), **workspace().selection, cornerAfter(*dragged()));
        } else if (dragged()) {
            surface.fill(boxOf(*dragged()), withAlpha(surface.theme.accent, 0.25));
        }
    }

    QString dragSize() const override {
        if (dragged() && moves(*dragged())) {
            return offsetText(dragged()->to.cell - dragged()->from);
        }
        const CellRect box = dragged() ? boxOf(*dragged()) : CellRect{};
        return box.empty() ? QString() : boxSizeText({}, box.corner(), {box.endX() - 1, box.endY() - 1});
    }

private:
    bool moves(const Drag& drag) const {
        return *workspace().selection && (*workspace().selection)->contains(drag.from);
    }
    Cell cornerAfter(const Drag& drag) const {
        return Translation(grid().lattice(), drag.from, grid().lattice(),
                           drag.to.cell)((*workspace().selection)->corner());
    }
    CellRect boxOf(const Drag& drag) const {
        return CellRect::spanning(drag.from, drag.to.cell).intersected(grid().bounds());
    }

    void finish(const Drag& drag) override {
        CellRect selected = drag.from == drag.to.cell ? CellRect{} : boxOf(drag);
        if (drag.from != drag.to.cell && moves(drag)) {
            workspace().document.edit(Text::tr("Move cells"), [&](Project& project) {
                const CellRect area = **workspace().selection;
                selected = moveArea(project, area, cornerAfter(drag) - area.corner());
            });
        }
        workspace().selection.set(selected.empty() ? std::nullopt : std::optional(selected));
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Workspace& workspace, const ToolChoice& choice) {
    return std::make_unique<SelectTool>(workspace, choice);
}

PasteTool::PasteTool(Workspace& workspace, Piece piece) : Tool(workspace, {}), piece_(std::move(piece)) {
    piece_.map.placement = workspace.project().placement; // so that it is drawn as the map is
}

Cell PasteTool::cornerAt(Cell centre) const {
    // A piece as large as the map can only be meant to cover it.
    const auto along = [](int middle, int size, int room) { return size == room ? 0 : middle - size / 2; };
    return {along(centre.x, piece_.area.width, grid().width()), along(centre.y, piece_.area.height, grid().height())};
}

void PasteTool::release(const Pointer& pointer) {
    workspace().document.edit(Text::tr("Paste"),
                              [&](Project& project) { pastePiece(project, piece_, cornerAt(pointer.cell)); });
}

void PasteTool::preview(const Surface& surface, const Pointer& hovered) const {
    previewPiece(surface, piece_.map, piece_.area, cornerAt(hovered.cell));
}

} // namespace pathglass

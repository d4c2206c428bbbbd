#include "widgets/tools/selection_tools.h"

#include "core/formats/input_error.h"
#include "widgets/model/reshape.h"
#include "widgets/paint/cell_colours.h"
#include "widgets/paint/glyphs.h"

namespace pathglass {
namespace {

/// The `part` of a map, floating `offset` cells from where it lies.
void previewPiece(const Surface& surface, const Project& map, CellRect part, Cell offset) {
    Viewport view = surface.view;
    view.origin += QPointF(offset.x, offset.y) * view.cell;
    view.area &= view.rectOf(part);
    if (view.area.isEmpty()) {
        return;
    }
    surface.painter.save();
    surface.painter.setOpacity(0.85);
    paintCellColours({surface.painter, view, surface.theme}, Scene(map, nullptr, {}));
    surface.painter.restore();
    drawRing(surface.painter, view.area, surface.theme.accent, 2);
}

class SelectTool : public DragTool {
public:
    using DragTool::DragTool;

    void preview(const Surface& surface, Cell /*hovered*/) const override {
        if (dragged() && moves(*dragged())) {
            previewPiece(surface, workspace().project(), **workspace().selection, dragged()->to.cell - dragged()->from);
        } else if (dragged()) {
            surface.painter.fillRect(surface.view.rectOf(boxOf(*dragged())), withAlpha(surface.theme.accent, 0.25));
        }
    }

private:
    bool moves(const Drag& drag) const {
        return *workspace().selection && (*workspace().selection)->contains(drag.from);
    }
    CellRect boxOf(const Drag& drag) const {
        return CellRect::spanning(drag.from, drag.to.cell).intersected(grid().bounds());
    }

    void finish(const Drag& drag) override {
        CellRect selected = drag.from == drag.to.cell ? CellRect{} : boxOf(drag);
        if (drag.from != drag.to.cell && moves(drag)) {
            workspace().document.edit(Text::tr("Move cells"), [&](Project& project) {
                selected = moveArea(project, **workspace().selection, drag.to.cell - drag.from);
            });
        }
        workspace().selection.set(selected.empty() ? std::nullopt : std::optional(selected));
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(Workspace& workspace, const ToolChoice& choice) {
    return std::make_unique<SelectTool>(workspace, choice);
}

void PasteTool::turn(Turn turn) { turnProject(piece_, turn); }

Cell PasteTool::cornerAt(Cell centre) const {
    // A piece as large as the map can only be meant to cover it.
    const auto along = [](int middle, int size, int room) { return size == room ? 0 : middle - size / 2; };
    return {along(centre.x, piece_.grid.width(), grid().width()),
            along(centre.y, piece_.grid.height(), grid().height())};
}

void PasteTool::release(Pointer pointer) {
    try {
        workspace().document.edit(Text::tr("Paste"),
                                  [&](Project& project) { pastePiece(project, piece_, cornerAt(pointer.cell)); });
    } catch (const std::length_error& limit) {
        emit workspace().remark(Text::tr("Nothing was pasted: %1.").arg(QString::fromUtf8(limit.what())));
    }
}

void PasteTool::preview(const Surface& surface, Cell hovered) const {
    previewPiece(surface, piece_, piece_.grid.bounds(), cornerAt(hovered));
}

} // namespace pathglass

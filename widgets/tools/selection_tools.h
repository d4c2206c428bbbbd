#pragma once

#include "core/edit/transform.h"
#include "widgets/tools/tool.h"

#include <memory>

namespace pathglass {

/// Drags out a selection, or moves the selected cells when dragged from inside it.
std::unique_ptr<Tool> makeSelectTool(Workspace& workspace, const ToolChoice& choice);

/// Cells that follow the pointer until a click puts them down.
class PasteTool : public Tool {
public:
    PasteTool(Workspace& workspace, Project piece) : Tool(workspace, {}), piece_(std::move(piece)) {}

    void turn(Turn turn);
    void release(Pointer pointer) override;
    void preview(const Surface& surface, Cell hovered) const override;

private:
    Cell cornerAt(Cell centre) const;

    Project piece_;
};

} // namespace pathglass

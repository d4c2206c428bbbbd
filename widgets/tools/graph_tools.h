#pragma once

#include "widgets/paint/graph_geometry.h"
#include "widgets/tools/tool.h"

#include <memory>

namespace pathglass {

/// The tools that add, move, join and erase nodes, and the one that types H on a node or a cell.
std::unique_ptr<Tool> makeGraphTool(Workspace& workspace, const ToolChoice& choice);

/// What the pointer is on. Empty on a map.
std::optional<GraphPart> partUnder(const Grid& grid, const Pointer& pointer);
bool isOfNode(const GraphPart& part);
/// The name, H or cost that is typed there.
TypedField fieldOf(const GraphPart& part);

/// Adds a node at a point of the view, and returns its name to be typed.
TypedField addNodeAt(Workspace& workspace, const Viewport& view, QPointF point);
/// Returns its cost to be typed.
TypedField joinNodes(Workspace& workspace, Cell from, Cell to, bool bothWays);
void removePart(Workspace& workspace, const GraphPart& part);

} // namespace pathglass

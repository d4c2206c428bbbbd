#pragma once

#include "core/document/project.h"

#include <functional>

namespace pathglass {

using CellMove = std::function<Cell(Cell)>;

/// Moves whatever is pinned to a cell: ends, notes, annotations, moments and the play scene.
void movePins(Project& project, const CellMove& move);
/// The same for a change to the whole map, which must be the new one already. A slide's view and route move too;
/// a route that comes apart is dropped.
void moveEverything(Project& project, const CellMove& move);
/// Drops whatever is pinned to the cell. A slide stays, without the parts that name it.
void unpin(Project& project, Cell cell);

/// Whether each cell is next to the one before it, on the map or off it, or is linked to from it.
bool isRoute(std::span<const Cell> cells, const Grid& grid);

} // namespace pathglass

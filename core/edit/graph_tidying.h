#pragma once

#include "core/edit/graph_sketch.h"
#include "core/world/cell.h"

namespace pathglass {

/// The place of a slot, which is a column and a row of the brickwork that laid-out nodes stand on.
MapPoint placeOfSlot(Cell slot);

/// Moves nodes to nearby slots within `room`, or swaps them, while that makes the drawing clearer. Returns how unclear
/// it still is: long edges, crossings, edges through nodes, and costs written on top of each other all count.
double tidySlots(const Neighbours& neighbours, CellRect room, std::vector<Cell>& taken);

} // namespace pathglass

#pragma once

#include "core/edit/patch.h"

namespace pathglass {

/// Every cell from one to the other, each touching the last: by an edge only, unless `diagonals`.
std::vector<Cell> lineCells(Cell from, Cell to, bool diagonals = true);

/// What shapes are drawn with. Anything outside `bounds` is left out.
struct Pen {
    CellRect bounds;
    TerrainId terrain = kWall;
    int size = 1; ///< the side of the square nib
};

Patch stroke(const Pen& pen, Cell from, Cell to);
/// Unless `filled`, the outline lies inside the box and is as thick as the pen.
Patch rectangle(const Pen& pen, CellRect box, bool filled);
Patch ellipse(const Pen& pen, CellRect box, bool filled);
/// The cells of the seed's terrain that it reaches through edges.
Patch floodFill(const Pen& pen, const Grid& grid, Cell seed);

} // namespace pathglass

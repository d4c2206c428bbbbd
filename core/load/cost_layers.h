#pragma once

#include "core/world/grid.h"

#include <functional>

namespace pathglass {

/// What each cell costs, as plain JSON lists it.
struct CostLayer {
    std::string unit; ///< the type that pays these; empty in the first, which is everyone's
    std::function<CellCost(std::size_t cell)> read; ///< by the cell's place in reading order; kWallCost blocks
};

/// Draws every cell of a new grid, with one terrain for each set of costs. A wall in the first layer blocks every unit
/// type. Throws std::length_error past kMaxTerrains.
void drawCosts(std::span<const CostLayer> layers, Grid& grid);

} // namespace pathglass

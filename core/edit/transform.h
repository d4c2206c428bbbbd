#pragma once

#include "core/world/grid.h"

#include <functional>

namespace pathglass {

enum class Turn : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

constexpr bool rotates(Turn turn) { return turn >= Turn::RotateRight; }

/// Where a cell of a grid of these `bounds` goes.
Cell turned(Cell cell, CellRect bounds, Turn turn);
/// Every cell keeps its neighbours, so the stagger may change, and rotating makes pointy hexes flat.
Grid turned(const Grid& grid, Turn turn);

/// The grid seen through `window`; what lies beyond the old edges is plain ground. Barred moves and links that
/// leave the window are dropped.
Grid cropped(const Grid& grid, CellRect window);

/// Whether cells can slide from one lattice to the other and keep their neighbours.
constexpr bool sameShape(const Lattice& a, const Lattice& b) {
    return a.tiling == b.tiling && (a.isSquare() || a.axis == b.axis);
}

/// Takes one cell to another, and every other with it so that each keeps its neighbours. Where a shifted row
/// lands on one that is not, the rows therefore move by different numbers of columns.
class Translation {
public:
    /// The lattices have the same shape.
    Translation(const Lattice& source, Cell from, const Lattice& target, Cell to);

    Cell operator()(Cell cell) const { return cell + offsets_[source_.isShifted(cell) ? 1 : 0]; }
    /// The box round where the cells go.
    CellRect operator()(CellRect cells) const;

private:
    Lattice source_;
    std::array<Cell, 2> offsets_;
};

/// Copies an area of `source` onto a grid of the same shape, with its first cell at `corner`. With it go the
/// barred moves inside and around it, the links and typed H inside it, and the terrains and unit types that the grid
/// lacks.
void paste(Grid& grid, const Grid& source, CellRect area, Cell corner);

/// Leaves plain ground, with no typed H, and no barred move inside or around it.
void clearCells(Grid& grid, CellRect area);
/// Moves the ends of every link, and drops one that then leaves the map or leads nowhere.
void moveLinks(Grid& grid, std::span<const Link> links, const std::function<Cell(Cell)>& move);

/// The terrain's cells become plain ground, and later terrains move up one place.
void removeTerrain(Grid& grid, TerrainId terrain);

} // namespace pathglass

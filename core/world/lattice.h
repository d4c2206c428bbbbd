#pragma once

#include "core/world/cell.h"

#include <bit>
#include <cstdint>
#include <optional>

namespace pathglass {

/// A staggered map is a square grid turned by 45°, in rows that are shifted like those of hexes. A graph has
/// no tiling: none of its cells lies beside another.
enum class Tiling : std::uint8_t { Square, Hex, Staggered, None };
/// As in Tiled. Y shifts every other row to the right, as for pointy hexes; X shifts columns down, as for flat ones.
enum class StaggerAxis : std::uint8_t { Y, X };

constexpr unsigned bitOf(int direction) { return 1U << static_cast<unsigned>(direction); }

/// Visits the direction of each bit that is set.
template <typename Visit> void forEachDirection(unsigned moves, Visit visit) {
    for (; moves != 0; moves &= moves - 1) {
        visit(std::countr_zero(moves));
    }
}

/// The offset to the neighbour in each direction.
using Steps = std::array<Cell, kDirectionCount>;

/// Which cells lie beside which. Directions are numbered in the order that searches look: those that cross a side
/// come first, clockwise, and then the diagonals.
struct Lattice {
    Tiling tiling = Tiling::Square;
    StaggerAxis axis = StaggerAxis::Y;
    bool shiftsEven = false; ///< the even rows or columns are the shifted ones

    constexpr bool isSquare() const { return tiling == Tiling::Square; }
    constexpr bool isHex() const { return tiling == Tiling::Hex; }
    constexpr bool isGraph() const { return tiling == Tiling::None; }

    constexpr int sideCount() const { return std::array{kStraightCount, 6, kStraightCount, 0}[kind()]; }
    constexpr int directionCount() const { return std::array{kDirectionCount, 6, kDirectionCount, 0}[kind()]; }
    constexpr bool isDiagonal(int direction) const { return direction >= sideCount(); }
    constexpr int opposite(int direction) const {
        return isHex() ? (direction + 3) % 6 : static_cast<int>(static_cast<unsigned>(direction) ^ 2U);
    }
    /// The two straight moves that add up to a diagonal.
    static constexpr std::array<int, 2> legsOf(int diagonal) {
        return {diagonal - kStraightCount, (diagonal + 1) % kStraightCount};
    }

    constexpr bool isShifted(Cell cell) const {
        return ((axis == StaggerAxis::Y ? cell.y : cell.x) % 2 != 0) != shiftsEven;
    }
    const Steps& steps(bool shifted) const { return kSteps[kind()][static_cast<std::size_t>(axis)][shifted ? 1 : 0]; }
    /// It may lie off the map.
    Cell neighbour(Cell cell, int direction) const { return cell + steps(isShifted(cell))[direction]; }
    /// Empty unless the cells share a side or, on squares, a corner.
    std::optional<int> directionBetween(Cell from, Cell to) const;
    bool shareSide(Cell a, Cell b) const { return !isDiagonal(directionBetween(a, b).value_or(kDirectionCount)); }
    /// Where a direction points on a map seen from above, as one of kDirections.
    Cell heading(int direction) const;

    /// Coordinates in which each direction is the same offset from every cell: columns and rows on squares, the two
    /// slanted axes on a staggered map, and on hexes (half cells along the shifted lines, lines).
    constexpr Cell planar(Cell cell) const {
        if (isSquare() || isGraph()) {
            return cell;
        }
        const Cell own = axis == StaggerAxis::Y ? cell : Cell{cell.y, cell.x};
        const int halves = 2 * own.x + (isShifted(cell) ? 1 : 0);
        if (isHex()) {
            return {halves, own.y};
        }
        const int downRight = (halves + own.y - (shiftsEven ? 1 : 0)) / 2;
        return {downRight, axis == StaggerAxis::Y ? own.y - downRight : downRight - own.y};
    }
    /// The inverse of planar(). On hexes, the point must be one that some cell has.
    Cell fromPlanar(Cell point) const;

    /// The fewest moves across a planar offset on hexes.
    static constexpr int hexDistance(Cell offset) {
        const int lines = offset.y < 0 ? -offset.y : offset.y;
        return std::max(lines, ((offset.x < 0 ? -offset.x : offset.x) + lines) / 2);
    }
    /// The square of the straight-line distance across a planar offset, where a straight move is 1 long.
    constexpr int squaredLength(Cell offset) const {
        return isHex() ? (offset.x * offset.x + 3 * offset.y * offset.y) / 4
                       : offset.x * offset.x + offset.y * offset.y;
    }

    /// The lattice of a map whose first cell is `cell` of this one, so that cropping keeps every neighbour.
    constexpr Lattice startingAt(Cell cell) const {
        return isSquare() ? *this : Lattice{tiling, axis, isShifted(cell)};
    }

    friend constexpr bool operator==(const Lattice& a, const Lattice& b) {
        return a.tiling == b.tiling && (a.isSquare() || (a.axis == b.axis && a.shiftsEven == b.shiftsEven));
    }

private:
    constexpr std::size_t kind() const { return static_cast<std::size_t>(tiling); }

    /// By tiling, axis, and whether the cell is shifted.
    static const std::array<std::array<std::array<Steps, 2>, 2>, 4> kSteps;
};

constexpr Lattice kPointyHexes{Tiling::Hex, StaggerAxis::Y};
constexpr Lattice kFlatHexes{Tiling::Hex, StaggerAxis::X};

} // namespace pathglass

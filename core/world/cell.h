#pragma once

#include <algorithm>
#include <array>
#include <compare>

namespace pathglass {

constexpr int kMaxSide = 4096;

/// Column and row, counted from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    /// Reading order.
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) { return a.y != b.y ? a.y <=> b.y : a.x <=> b.x; }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

/// Lies on no map.
constexpr Cell kNowhere{-1, -1};

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr CellRect spanning(Cell a, Cell b) {
        const Cell first{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {first.x, first.y, std::max(a.x, b.x) - first.x + 1, std::max(a.y, b.y) - first.y + 1};
    }

    constexpr Cell corner() const { return {x, y}; }
    constexpr int endX() const { return x + width; }
    constexpr int endY() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= x && cell.y >= y && cell.x < endX() && cell.y < endY();
    }
    constexpr CellRect intersected(CellRect other) const {
        const Cell first{std::max(x, other.x), std::max(y, other.y)};
        return {first.x, first.y, std::max(0, std::min(endX(), other.endX()) - first.x),
                std::max(0, std::min(endY(), other.endY()) - first.y)};
    }

    friend constexpr bool operator==(CellRect, CellRect) = default;
};

constexpr int kStraightCount = 4;
constexpr int kDirectionCount = 8;

/// N, E, S, W, NE, SE, SW, NW: the directions of a square lattice.
constexpr std::array<Cell, kDirectionCount> kDirections{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr bool isDiagonal(int direction) { return direction >= kStraightCount; }

} // namespace pathglass

#pragma once

#include "core/world/grid.h"

#include <cstdint>

namespace pathglass {

/// Numbers a grid's cells within a border of one, so that every cell has eight neighbours.
class CellIndex {
public:
    explicit CellIndex(CellRect bounds) : stride_(bounds.width + 2), size_(stride_ * (bounds.height + 2)) {}

    int size() const { return size_; }
    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    Cell cellAt(int index) const { return {index % stride_ - 1, index / stride_ - 1}; }
    int neighbour(int index, int direction) const {
        return index + kDirections[direction].y * stride_ + kDirections[direction].x;
    }

private:
    int stride_;
    int size_;
};

/// A set of cells, none of them in the border.
class CellMask : public CellIndex {
public:
    explicit CellMask(const CellIndex& index) : CellIndex(index), cells_(size()) {}
    static CellMask freeCells(const Grid& grid);

    bool has(int index) const { return cells_[index] != 0; }
    /// The first index from this one that is in the set, or out of it; size() if there is none.
    int next(int index, bool has) const;
    CellMask without(const CellMask& other) const;
    void set(int index, bool has) { cells_[index] = static_cast<std::uint8_t>(has); }

private:
    std::vector<std::uint8_t> cells_;
};

} // namespace pathglass

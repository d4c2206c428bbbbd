#include "core/world/cell_mask.h"

#include <cstring>
#include <functional>

namespace pathglass {

CellMask CellMask::freeCells(const Grid& grid) {
    CellMask mask{CellIndex(grid.bounds())};
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), mask.cells_.begin() + mask.indexOf({0, y}),
                               [](TerrainId terrain) { return terrain != kWall; });
    }
    return mask;
}

CellMask CellMask::without(const CellMask& other) const {
    CellMask rest = *this;
    std::ranges::transform(cells_, other.cells_, rest.cells_.begin(), std::greater());
    return rest;
}

int CellMask::next(int index, bool has) const {
    const void* found = std::memchr(&cells_[index], static_cast<int>(has), cells_.size() - index);
    return found != nullptr ? static_cast<int>(static_cast<const std::uint8_t*>(found) - cells_.data()) : size();
}

} // namespace pathglass

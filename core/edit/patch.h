#pragma once

#include "core/world/grid.h"

namespace pathglass {

/// Cells of one row set to one terrain. Small, because undo keeps millions of them.
struct CellRun {
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t length = 0;
    TerrainId terrain = kGround;
};

/// A change to a grid's cells and barred moves; later changes paint over earlier ones.
class Patch {
public:
    /// Columns `first` to `last` of a row, cut to `bounds`.
    void add(CellRect bounds, int y, int first, int last, TerrainId terrain);
    /// The move must be one that the grid can bar.
    void setBarred(BarredMove move, bool barred) { bars_.emplace_back(move, barred); }
    /// `later` is applied after this one.
    void append(const Patch& later);

    /// The same change, but for the cells that are walls.
    Patch sparingWalls(const Grid& grid) const;

    /// Returns the patch that takes the change back. It holds only what really changed.
    Patch applyTo(Grid& grid) const;

    const std::vector<CellRun>& runs() const { return runs_; }
    bool empty() const { return runs_.empty() && bars_.empty(); }
    bool changes(const Grid& grid) const;

private:
    std::vector<CellRun> runs_;
    std::vector<std::pair<BarredMove, bool>> bars_;
};

} // namespace pathglass

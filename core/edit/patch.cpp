#include "core/edit/patch.h"

namespace pathglass {

void Patch::add(CellRect bounds, int y, int first, int last, TerrainId terrain) {
    const CellRect run = CellRect{first, y, last - first + 1, 1}.intersected(bounds);
    if (!run.empty()) {
        runs_.push_back({static_cast<std::uint16_t>(run.x), static_cast<std::uint16_t>(y),
                         static_cast<std::uint16_t>(run.width), terrain});
    }
}

void Patch::append(const Patch& later) {
    runs_.insert(runs_.end(), later.runs_.begin(), later.runs_.end());
    bars_.insert(bars_.end(), later.bars_.begin(), later.bars_.end());
}

bool Patch::changes(const Grid& grid) const {
    const auto repaints = [&](const CellRun& run) {
        return std::ranges::count(grid.row(run.y).subspan(run.x, run.length), run.terrain) != run.length;
    };
    const auto rebars = [&](const auto& bar) { return grid.bars(bar.first.from, bar.first.to) != bar.second; };
    return std::ranges::any_of(runs_, repaints) || std::ranges::any_of(bars_, rebars);
}

Patch Patch::sparingWalls(const Grid& grid) const {
    Patch spared;
    spared.bars_ = bars_;
    for (const CellRun& run : runs_) {
        const std::span<const TerrainId> row = grid.row(run.y);
        for (int x = run.x, end = run.x + run.length; x < end;) {
            const auto wall = static_cast<int>(std::find(row.begin() + x, row.begin() + end, kWall) - row.begin());
            spared.add(grid.bounds(), run.y, x, wall - 1, run.terrain);
            x = wall + 1;
        }
    }
    return spared;
}

Patch Patch::applyTo(Grid& grid) const {
    Patch undo;
    for (const CellRun& run : runs_) {
        const std::span<const TerrainId> row = grid.row(run.y);
        const std::size_t before = undo.runs_.size();
        for (int x = run.x, end = run.x + run.length; x < end;) {
            const int first = x;
            while (x < end && row[x] == row[first]) {
                ++x;
            }
            if (row[first] != run.terrain) {
                undo.runs_.push_back(
                    {static_cast<std::uint16_t>(first), run.y, static_cast<std::uint16_t>(x - first), row[first]});
            }
        }
        if (undo.runs_.size() > before) {
            grid.fill({run.x, run.y}, run.length, run.terrain);
        }
    }
    for (const auto& [move, barred] : bars_) {
        if (grid.bars(move.from, move.to) != barred) {
            grid.setBarred(move.from, move.to, barred);
            undo.setBarred(move, !barred);
        }
    }
    std::ranges::reverse(undo.bars_);
    std::ranges::reverse(undo.runs_);
    undo.runs_.shrink_to_fit();
    return undo;
}

} // namespace pathglass

#include "core/edit/transform.h"

namespace pathglass {
namespace {

Grid blankLike(const Grid& grid, int width, int height) {
    Grid blank(width, height);
    blank.setPalette(grid.palette());
    return blank;
}

/// Rows that come out the same are not written, so they stay shared with earlier revisions.
template <typename Translate> void copyCells(Grid& grid, const Grid& piece, Cell corner, Translate translate) {
    const CellRect area = grid.bounds().intersected({corner.x, corner.y, piece.width(), piece.height()});
    std::vector<TerrainId> cells(area.width);
    for (int y = area.y; y < area.endY() && !area.empty(); ++y) {
        std::ranges::transform(piece.row(y - corner.y).subspan(area.x - corner.x, area.width), cells.begin(),
                               translate);
        if (!std::ranges::equal(cells, grid.row(y).subspan(area.x, area.width))) {
            grid.write({area.x, y}, cells);
        }
    }
}

} // namespace

Cell turned(Cell cell, CellRect bounds, Turn turn) {
    const Cell mirrored{bounds.width - 1 - cell.x, bounds.height - 1 - cell.y};
    switch (turn) {
    case Turn::FlipHorizontal: return {mirrored.x, cell.y};
    case Turn::FlipVertical: return {cell.x, mirrored.y};
    case Turn::RotateRight: return {mirrored.y, cell.x};
    case Turn::RotateLeft: break;
    }
    return {cell.y, mirrored.x};
}

Grid turned(const Grid& grid, Turn turn) {
    const bool rotates = turn == Turn::RotateRight || turn == Turn::RotateLeft;
    Grid result = rotates ? blankLike(grid, grid.height(), grid.width()) : grid;
    Turn back = turn;
    if (rotates) {
        back = turn == Turn::RotateRight ? Turn::RotateLeft : Turn::RotateRight;
    }
    std::vector<TerrainId> cells(result.width());
    for (int y = 0; y < result.height(); ++y) {
        for (int x = 0; x < result.width(); ++x) {
            cells[x] = grid.at(turned({x, y}, result.bounds(), back));
        }
        result.write({0, y}, cells);
    }
    return result;
}

Grid cropped(const Grid& grid, CellRect window) {
    Grid result = blankLike(grid, window.width, window.height);
    copyCells(result, grid, Cell{} - window.corner(), std::identity{});
    return result;
}

void paste(Grid& grid, const Grid& piece, Cell corner) {
    std::vector<TerrainId> places{kGround, kWall};
    for (TerrainId id = kWall + 1; id < piece.palette().size(); ++id) {
        const auto same = std::ranges::find(grid.palette(), piece.palette()[id]);
        const bool adds = same == grid.palette().end() && piece.count(id) > 0;
        places.push_back(adds ? grid.addTerrain(piece.palette()[id])
                              : static_cast<TerrainId>(same - grid.palette().begin()));
    }
    copyCells(grid, piece, corner, [&](TerrainId id) { return places[id]; });
}

void removeTerrain(Grid& grid, TerrainId terrain) {
    copyCells(grid, Grid(grid), {}, [&](TerrainId id) {
        return id == terrain ? kGround : static_cast<TerrainId>(id - static_cast<int>(id > terrain));
    });
    std::vector<Terrain> palette = grid.palette();
    palette.erase(palette.begin() + terrain);
    grid.setPalette(std::move(palette));
}

} // namespace pathglass

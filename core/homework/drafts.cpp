#include "core/homework/drafts.h"

#include "core/generate/small_graphs.h"

namespace pathglass {
namespace {

/// Short runs look drawn, and make pockets to walk into; single cells seldom do.
void drawRuns(Grid& grid, Dice& dice, TerrainId terrain, int percent, int thickness) {
    const int longest = std::max(2, std::min(grid.width(), grid.height()) * 2 / 3);
    while (grid.count(terrain) * 100 < grid.width() * grid.height() * percent) {
        const Cell first = dice.cellIn(grid.bounds());
        const Cell extent{dice.below(longest), dice.below(thickness)};
        const CellRect run = CellRect::spanning(first, first + (dice.percent(35) ? extent : Cell{extent.y, extent.x}))
                                 .intersected(grid.bounds());
        for (int y = run.y; y < run.endY(); ++y) {
            grid.fill({run.x, y}, run.width, terrain);
        }
    }
}

TerrainId roughOf(const Grid& grid) { return static_cast<TerrainId>(grid.palette().size() - 1); }

} // namespace

Generated draftMap(const HomeworkRequest& request, Dice& dice) {
    if (request.nodes) {
        return smallGraph(*request.nodes, dice);
    }
    Grid grid(request.width, request.height);
    if (request.terrain) {
        drawRuns(grid, dice, grid.addTerrain(*request.terrain), 12 + dice.below(16), 3);
    }
    drawRuns(grid, dice, kWall, 12 + dice.below(14), 1);
    const Cell start = dice.cellIn(grid.bounds());
    // As far away as the steps allow, so that the search uses the map.
    const auto misfit = [&](Cell goal) {
        return std::abs(std::abs(goal.x - start.x) + std::abs(goal.y - start.y) - request.stepRange().most * 2 / 3);
    };
    const Cell goal = std::ranges::min(
        {dice.cellIn(grid.bounds()), dice.cellIn(grid.bounds()), dice.cellIn(grid.bounds())}, {}, misfit);
    return withEndsCleared({std::move(grid), start, goal});
}

Generated revisedDraft(Generated map, const HomeworkRequest& request, Dice& dice) {
    if (request.nodes) {
        return draftMap(request, dice);
    }
    const Cell cell = dice.cellIn(map.grid.bounds());
    if (dice.percent(20)) {
        (dice.percent(50) ? map.start : map.goal) = cell;
    } else if (map.grid.at(cell) != kGround) {
        map.grid.set(cell, kGround);
    } else {
        map.grid.set(cell, dice.percent(50) ? kWall : roughOf(map.grid));
    }
    return withEndsCleared(std::move(map));
}

} // namespace pathglass

#include "core/explain/tally.h"

#include <cstdlib>

namespace pathglass {

TerrainMoves Tally::over(TerrainId terrain) const {
    const auto found = std::ranges::find(terrains, terrain, &TerrainMoves::terrain);
    return found != terrains.end() ? *found : TerrainMoves{.terrain = terrain};
}

std::optional<Tally> tallyOf(const Grid& grid, const Rules& rules, std::span<const Cell> route) {
    Tally tally{.terrains = std::vector<TerrainMoves>(grid.palette().size())};
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Cell move = route[i] - route[i - 1];
        if (std::abs(move.x) > 1 || std::abs(move.y) > 1) {
            return std::nullopt;
        }
        TerrainMoves& moves = tally.terrains[grid.at(route[i])];
        moves.terrain = grid.at(route[i]);
        ++(move.x != 0 && move.y != 0 ? moves.diagonal : moves.straight);
        tally.cost += moveCost(grid, rules, route[i - 1], route[i]);
    }
    std::erase_if(tally.terrains, [](const TerrainMoves& moves) { return moves.cells() == 0; });
    return tally;
}

} // namespace pathglass

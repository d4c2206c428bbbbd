#pragma once

#include "core/world/topology.h"

namespace pathglass {

/// The moves of a route that enter one terrain.
struct TerrainMoves {
    TerrainId terrain = kGround;
    int straight = 0;
    int diagonal = 0;

    int cells() const { return straight + diagonal; }
    Cost length(Lengths lengths) const { return straight * lengths.straight + diagonal * lengths.diagonal; }
};

/// A route's cost, taken apart.
struct Tally {
    std::vector<TerrainMoves> terrains{}; ///< in palette order; their costs are those of the topology's walkable()
    int links = 0;
    Cost linkCost = 0;
    std::vector<Cost> edges{}; ///< on a graph, which has nothing else
    Cost cost = 0;             ///< in all

    TerrainMoves over(TerrainId terrain) const;
};

/// Empty if the route jumps between cells that no move joins.
std::optional<Tally> tallyOf(const Topology& topology, std::span<const Cell> route);

} // namespace pathglass

#pragma once

#include "core/world/map_point.h"

#include <vector>

namespace pathglass {

/// For each node, those that an edge joins it to: each once, and never itself.
using Neighbours = std::vector<std::vector<int>>;

/// Rough places for a connected graph, in which an edge is about 1 long and the longest extent runs across. Nodes may
/// coincide. For a small graph, each `attempt` gives another drawing.
std::vector<MapPoint> sketchOf(const Neighbours& neighbours, int attempt);

} // namespace pathglass

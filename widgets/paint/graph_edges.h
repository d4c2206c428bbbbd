#pragma once

#include "widgets/paint/graph_geometry.h"
#include "widgets/paint/scene.h"

#include <set>

namespace pathglass {

/// A graph's edges, and the routes and an overlay's lines along them. Returns the edges of the route.
std::set<int> paintGraphEdges(const Surface& surface, const Scene& scene, const GraphGeometry& geometry);
void paintEdgeCosts(const Surface& surface, const GraphGeometry& geometry, const std::set<int>& route);

} // namespace pathglass

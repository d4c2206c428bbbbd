#pragma once

#include "widgets/paint/graph_geometry.h"
#include "widgets/paint/scene.h"

namespace pathglass {

/// A graph's edges with their costs, and the routes and an overlay's lines along them.
void paintGraphEdges(const Surface& surface, const Scene& scene, const GraphGeometry& geometry);

} // namespace pathglass

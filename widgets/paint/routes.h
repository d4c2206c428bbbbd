#pragma once

#include "widgets/paint/clip.h"
#include "widgets/paint/detail.h"

namespace pathglass {

/// The route, the hovered cell's way back, the route that H imagines, and the overlay's lines.
void paintRoutes(const Surface& surface, const Scene& scene, const Detail& detail);

/// The corners of the wall-less route that the chosen cell's H measures, to a goal or to the link that H counts on;
/// empty if none is drawn.
std::vector<Cell> imaginedRoute(const Scene& scene);

/// The path as it was found, where smoothing has moved it.
std::vector<Cell> unsmoothedRoute(const Scene& scene);

QPolygonF centresOf(const Viewport& view, const std::vector<Cell>& cells);
QPointF placeOf(const Viewport& view, GridPoint point);

} // namespace pathglass

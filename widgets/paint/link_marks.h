#pragma once

#include "widgets/paint/detail.h"

namespace pathglass {

/// The curve of a link from one cell to another. It is the same curve either way.
QPolygonF arcOf(const Viewport& view, const Detail& detail, Cell from, Cell to);
inline bool hasLinkEnd(const Grid& grid, Cell cell) {
    return !grid.links().from(cell).empty() || !grid.links().into(cell).empty();
}
/// Whether a route's step from one cell to the next is over a link, taken either way.
bool isLinkStep(const Grid& grid, Cell from, Cell to);

/// The dotted arcs. Where there are too many to follow, only the route's and the chosen or hovered cell's are drawn.
void paintLinkArcs(const Surface& surface, const Scene& scene, const Detail& detail);
/// A lettered disc at each end: filled where the link can be taken, and hollow where it only arrives.
void paintLinkEnds(const Surface& surface, const Scene& scene, const Detail& detail);

} // namespace pathglass

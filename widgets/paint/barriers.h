#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// Below this size, a cell with a barred move is only shaded.
constexpr double kSmallestBarrierCell = 4;

/// Below this size, the cells along the edge of a level's walls stand in for their outline.
constexpr double kSmallestOutlinedCell = 6;

/// Thin walls and ledges, which are thinner among numbers.
void paintBarriers(const Surface& surface, const Scene& scene, bool amongNumbers);
/// One that bars the move from one cell to its neighbour, and perhaps the move back.
void paintBarrier(const Surface& surface, Cell from, Cell to, bool bothWays);

/// Hatches what blocks the unit type and, over art, the walls, which are also outlined, as each terrain is.
void paintBlocked(const Surface& surface, const Scene& scene);
/// The edge of a movement range.
void paintRangeEdge(const Surface& surface, const Scene& scene);

struct BarrierKinds {
    bool thinWalls = false;
    bool ledges = false;
};
BarrierKinds barrierKindsOf(const Grid& grid);

} // namespace pathglass

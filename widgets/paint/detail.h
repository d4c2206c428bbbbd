#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// Below this size, a cell holds no text.
constexpr double kSmallestNumberCell = 30;

/// How much a cell has room for, and where it goes. Detail follows zoom: colours, then arrows, then the number that the
/// search sorts by, then G and H too. Text is readable or absent.
struct Detail {
    bool arrows = false;
    int keyPixels = 0;  ///< the type size of the number in the middle; 0 if it is left out
    int partPixels = 0; ///< the same for G and H, above it
    int decimals = 0;
    bool crowded = false; ///< cells hold text, so markers keep to a corner and terrain to a band
    bool order = false;   ///< the number is the order of expansion

    // From a cell's centre.
    QPointF inner{};    ///< the bottom right of what text may fill
    double keyY = 0;    ///< the middle of the number, through which routes run
    double footTop = 0; ///< under the numbers: the parent arrow, and terrain with its cost
    double footBottom = 0;

    double footY() const { return (footTop + footBottom) / 2; }

    static Detail of(const Surface& surface, const Scene& scene);
};

/// The order in which a finished search took its cells is clearer without those that it never took.
bool showsOpenCells(const Scene& scene);

/// The one number that a search sorts by.
Quantity keyQuantity(const Settings& settings);

/// The largest type, up to `wanted`, at which text of this width in ems fits `room`; 0 if that is too small.
int typeThatFits(const Surface& surface, double ems, double room, double wanted);

/// Of a ring round cells. It stays outside what they have written in them.
inline double ringWidth(const Viewport& view) { return std::clamp(view.cell * 0.045, 2.0, 5.0); }

/// From a cell's centre to the place for a small mark under its numbers: on the left for a `side` of -1, on the right
/// for 1.
QPointF cornerOf(const Viewport& view, double side);

} // namespace pathglass

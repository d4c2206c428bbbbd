#pragma once

#include "core/formats/levels/level.h"

namespace pathglass {

struct CoveredRun {
    int y = 0;
    int x = 0;
    int endX = 0;
};

/// The cells within `bounds` whose central box, `box` of their side, the outline overlaps. Merely
/// touching is not overlapping. The runs may overlap each other.
std::vector<CoveredRun> cellsUnder(const Outline& outline, const QTransform& toCells, double box, CellRect bounds);

} // namespace pathglass

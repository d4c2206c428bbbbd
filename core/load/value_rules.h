#pragma once

#include "core/world/links.h"
#include "core/world/placement.h"

namespace pathglass {

// Which numbers a file may hold. The library's reader and the application's both ask here, and word their own errors.

/// No cell in a file lies further from 0,0.
constexpr int kFarthestCell = 1'000'000;
/// No node lies further from 0,0, across or down.
constexpr double kFarthestPlace = 1e7;

/// As cellCostFromNumber, but 0 is a wall.
inline std::optional<CellCost> listedCost(double number) {
    return number == 0 ? kWallCost : cellCostFromNumber(number);
}

/// Empty unless it is in hundredths, from 0 to the limit.
inline std::optional<CellCost> linkCostFromNumber(double number) {
    const double hundredths = number * kPlainToll;
    const bool fits =
        hundredths >= 0 && hundredths <= kMaxLinkCost && std::abs(hundredths - std::round(hundredths)) <= 1e-6;
    return fits ? std::optional(static_cast<CellCost>(std::lround(hundredths))) : std::nullopt;
}

/// Whether a hex or a diamond of this width and height, both above 0, can be laid out.
inline bool canLayOut(const TileShape& shape) {
    constexpr double kMostStretch = 1000;
    const auto [shorter, longer] = std::minmax(shape.width, shape.height);
    return shape.side >= 0 && shape.side <= longer && longer <= kMostStretch * shorter &&
           std::isnormal(shorter * longer);
}

} // namespace pathglass

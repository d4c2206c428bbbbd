#pragma once

#include "widgets/paint/detail.h"

namespace pathglass {

/// Fills and rules the visible cells: terrain, art, search state or heat, and the overlay's shades.
/// It samples at most one cell per pixel, so its cost does not depend on the map's size.
/// Returns the cells that show their terrain's pattern.
std::vector<Cell> paintCellColours(const Surface& surface, const Scene& scene, const Detail& detail);

/// The colour of a cell that the searches in `mask` have closed, of `searchCount` in all.
QColor explorersColour(const Theme& theme, unsigned mask, std::size_t searchCount);
/// Free cells in which a large agent does not fit.
QColor tooNarrowColour(const Theme& theme);
/// An overlay's shade over plain ground.
QColor shadeColour(const Theme& theme, const Tint& tint);

} // namespace pathglass

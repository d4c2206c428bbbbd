#pragma once

#include "widgets/paint/surface.h"
#include "widgets/text/wording.h"

namespace pathglass {

/// The room that the rulers need to the left of the area and above it. A graph has none.
QSizeF rulerMargins(const Wording& wording, double typeSize);
/// The names of the columns and rows, along the edges of what shows of the map.
void paintRulers(const Surface& surface, const Wording& wording, double typeSize);

} // namespace pathglass

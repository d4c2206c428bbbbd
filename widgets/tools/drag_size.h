#pragma once

#include "widgets/paint/surface.h"

namespace pathglass {

/// "3 × 2", for the box with these two corners. On a staggered map it is turned as the cells are, if `turns`.
QString boxSizeText(const Lattice& lattice, Cell from, Cell to, bool turns = false);
/// "3 right, 2 down"
QString offsetText(Cell offset);

/// A badge beside the pointer, on whichever side of it there is room.
void paintDragSize(const Surface& surface, QPointF pointer, const QString& text);

} // namespace pathglass

#pragma once

#include "widgets/paint/detail.h"

namespace pathglass {

/// The cost of each move by which this step changed a cell, on a pointer between the two.
void paintMoveCosts(const Surface& surface, const Scene& scene, const Detail& detail);

} // namespace pathglass

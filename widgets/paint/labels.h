#pragma once

#include "widgets/paint/detail.h"

namespace pathglass {

/// The level's objects, and the names and costs beside them. A label that finds no free room is left out.
void paintLabels(const Surface& surface, const Scene& scene, const Detail& detail);

} // namespace pathglass

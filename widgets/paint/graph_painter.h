#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// What paintMap draws of a world that is a graph, short of labels and annotations.
void paintGraph(const Surface& surface, const Scene& scene);

} // namespace pathglass

#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// The project's notes, arrows, highlights and callouts.
void paintAnnotations(const Surface& surface, const Project& project);
void paintAnnotation(const Surface& surface, const Annotation& annotation);

} // namespace pathglass

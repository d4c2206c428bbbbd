#pragma once

#include "core/fog/fog_walk.h"
#include "widgets/export/picture.h"

namespace pathglass {

/// The walks of kFogPlanners side by side, after so many moves.
Drawing fogDrawing(const Project& project, std::span<const FogWalk> walks, int move);

} // namespace pathglass

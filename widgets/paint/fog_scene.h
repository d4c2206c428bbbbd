#pragma once

#include "core/fog/fog_walk.h"
#include "widgets/paint/scene.h"

namespace pathglass {

/// The map that the agent knows after a move, with the true one showing faintly through the fog.
Scene fogScene(const Project& project, const FogWalk& walk, int move);

} // namespace pathglass

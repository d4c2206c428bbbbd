#pragma once

#include "core/document/project.h"
#include "core/fog/fog_walk.h"

namespace pathglass {

/// Why no agent can be sent through this project's fog, if so.
std::optional<QString> fogRefusalText(const Project& project);
/// Of a project that is not refused.
FogQuestion fogQuestionOf(const Project& project, int sight);

/// "A* afresh" or "D* Lite"
QString plannerText(const FogWalk& walk);
/// "3 plans, 41 cells expanded"
QString fogWorkText(const FogWalk& walk, int move);
/// What the agent did at this move, or how its walk ended.
QString fogMoveText(const FogWalk& walk, int move);
/// Which of the two walks took less searching in all.
QString fogFindingText(const FogWalk& afresh, const FogWalk& mending);

} // namespace pathglass

#pragma once

#include "core/search/cost_field.h"
#include "core/search/rules.h"

namespace pathglass {

/// Of the cheapest paths from `start` down to where `remaining` is zero, one that turns least often.
std::vector<Cell> fewestTurns(const Grid& walkable, const Rules& rules, const CostField& remaining, Cell start);

} // namespace pathglass

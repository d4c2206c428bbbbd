#pragma once

#include "core/grid/cost.h"
#include "core/grid/field.h"

namespace pathglass {

using CostField = Field<Cost>;

constexpr Cost kUnreachable = -1;

} // namespace pathglass

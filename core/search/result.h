#pragma once

#include "core/grid/cell.h"
#include "core/grid/cost.h"

#include <cstdint>
#include <vector>

namespace pathglass {

enum class Outcome : std::uint8_t { Found, NoPath, StartBlocked, GoalBlocked, StepLimit, Cancelled };

struct Result {
    Outcome outcome = Outcome::NoPath;
    /// Every cell from the start. It stops short of the goal at the step limit, or with `nearest`.
    std::vector<Cell> path{};
    Cost cost = 0; ///< of `path`
    int expanded = 0;

    friend bool operator==(const Result&, const Result&) = default;
};

} // namespace pathglass

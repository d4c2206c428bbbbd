#pragma once

#include "core/trace/trace.h"

#include <stop_token>

namespace pathglass {

/// What a deepening search trades, at each step of a search.
struct MemoryUse {
    std::vector<double> held;    ///< the cells that it remembers: the open ones, and the closed ones
    std::vector<double> repeats; ///< the steps so far that took a cell which an earlier step had taken
};

/// Stopping leaves it incomplete.
MemoryUse memoryUseOf(const Trace& trace, const std::stop_token& stop = {});

/// The first step after `after` at which a deepening search starts with a new bound. Step 1 is the first of them.
std::optional<int> nextBound(const Trace& trace, int after);

} // namespace pathglass

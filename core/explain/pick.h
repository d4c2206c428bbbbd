#pragma once

#include "core/trace/trace.h"

namespace pathglass {

enum class WonBy : std::uint8_t { Alone, LowerKey, LowerH, LowerG, ReadingOrder, Newer, Older };

/// Why a step took the cell that it did.
struct Pick {
    Node taken;
    WonBy wonBy = WonBy::Alone;
    Node runnerUp{}; ///< unless it was alone
};

/// Why `first` stands ahead of `second` in the open list.
WonBy whyAhead(const Node& first, const Node& second, const Settings& settings);
/// Steps count from 1.
Pick pickAt(const Trace& trace, int step);

} // namespace pathglass

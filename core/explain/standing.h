#pragma once

#include "core/trace/trace.h"

namespace pathglass {

/// How a search stands after one step: a row of the table that exams ask for.
struct Standing {
    Step step;
    std::vector<Node> open;   ///< the first in line
    std::vector<Cell> closed; ///< the latest to be closed, oldest first; none for a search that deepens
};

/// A long search that deepens may take one cell a hundred thousand times, which is too many to read on every scrub.
inline bool hasLongHistories(const Trace& trace) {
    constexpr int kMostSteps = 20'000;
    return trace.search().settings.traits().deepens && trace.lastStep() > kMostSteps;
}

/// Neither list is longer than `most`; the step says how many there are in all.
Standing standingAfter(const Trace& trace, int step, int most);

} // namespace pathglass

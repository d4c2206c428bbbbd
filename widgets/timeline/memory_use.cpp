#include "widgets/timeline/memory_use.h"

#include "core/world/field.h"

#include <utility>

namespace pathglass {

MemoryUse memoryUseOf(const Trace& trace, const std::stop_token& stop) {
    MemoryUse use;
    use.held.reserve(trace.lastStep() + 1);
    use.repeats.reserve(trace.lastStep() + 1);
    Field<std::uint8_t> taken(trace.search().grid.bounds());
    int repeats = 0;
    for (int number = 0; number <= trace.lastStep() && !stop.stop_requested(); ++number) {
        const Step step = trace.step(number);
        if (number > 0 && step.takesNode()) {
            repeats += std::exchange(taken[step.node.cell], 1);
        }
        use.held.push_back(step.openSize + step.closedCount);
        use.repeats.push_back(repeats);
    }
    return use;
}

std::optional<int> nextBound(const Trace& trace, int after) {
    if (!trace.search().settings.traits().deepens || after >= trace.lastStep()) {
        return std::nullopt;
    }
    if (after < 1) {
        return 1;
    }
    // The bound never falls, so the steps can be halved.
    const Cost bound = trace.step(after).amount;
    int low = after;
    int high = trace.lastStep() + 1;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        (trace.step(middle).amount > bound ? high : low) = middle;
    }
    return high <= trace.lastStep() ? std::optional(high) : std::nullopt;
}

} // namespace pathglass

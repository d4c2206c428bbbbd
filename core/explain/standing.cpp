#include "core/explain/standing.h"

namespace pathglass {

Standing standingAfter(const Trace& trace, int step, int most) {
    Standing standing{trace.step(step), trace.openList({step}), {}};
    standing.open.resize(std::min<std::size_t>(standing.open.size(), most));
    const int wanted = trace.search().settings.traits().deepens ? 0 : std::min(most, standing.step.closedCount);
    for (int earlier = step; earlier > 0 && std::ssize(standing.closed) < wanted; --earlier) {
        const Step taken = trace.step(earlier);
        const Cell cell = taken.node.cell;
        const Node now = trace.node(cell, {step});
        if (taken.takesNode() && (now.state == State::Closed || now.frontier != taken.node.frontier) &&
            std::ranges::count(standing.closed, cell) == 0) {
            standing.closed.push_back(cell);
        }
    }
    // A cell that two searches have closed is listed once.
    if (std::ssize(standing.closed) < wanted) {
        standing.step.closedCount = static_cast<int>(standing.closed.size());
    }
    std::ranges::reverse(standing.closed);
    return standing;
}

} // namespace pathglass

#include "core/explain/pick.h"

namespace pathglass {

WonBy whyAhead(const Node& first, const Node& second, const Settings& settings) {
    if (first.f != second.f) {
        return WonBy::LowerKey;
    }
    if (settings.tiesInUse() == Ties::LowH && first.g != second.g) {
        return WonBy::LowerH;
    }
    return settings.tiesInUse() == Ties::Oldest ? WonBy::Older : WonBy::Newer;
}

Pick pickAt(const Trace& trace, int step) {
    Pick pick{.taken = trace.step(step).node};
    const std::vector<Node> rest = trace.openList({step, 0});
    if (const auto rival = std::ranges::find(rest, pick.taken.frontier, &Node::frontier); rival != rest.end()) {
        pick.runnerUp = *rival;
        pick.wonBy = whyAhead(pick.taken, *rival, trace.subject().settings);
    }
    return pick;
}

} // namespace pathglass

#include "core/explain/pick.h"

namespace pathglass {

WonBy whyAhead(const Node& first, const Node& second, const Settings& settings) {
    if (settings.traits().depthFirst() ? first.parent != second.parent : first.f != second.f) {
        return settings.traits().depthFirst() ? WonBy::Deeper : WonBy::LowerKey;
    }
    if (settings.traits().incremental) {
        return first.g != second.g ? WonBy::LowerG : WonBy::Name;
    }
    switch (settings.tiesInUse()) {
    case Ties::LowH: return first.g != second.g ? WonBy::LowerH : WonBy::Newer;
    case Ties::HighH: return first.g != second.g ? WonBy::HigherH : WonBy::Newer;
    case Ties::Name: return WonBy::Name;
    case Ties::Column: return WonBy::Column;
    case Ties::Oldest: return WonBy::Older;
    case Ties::Newest: break;
    }
    return WonBy::Newer;
}

Pick pickAt(const Trace& trace, int step) {
    Pick pick{.taken = trace.step(step).node};
    const std::vector<Node> rest = trace.openList({step, 0});
    // A repair may put the cell that it took straight back. In a search that deepens, that is another way in.
    const auto competes = [&](const Node& node) {
        return node.frontier == pick.taken.frontier &&
               (node.cell != pick.taken.cell || trace.search().settings.traits().deepens);
    };
    if (const auto rival = std::ranges::find_if(rest, competes); rival != rest.end()) {
        pick.runnerUp = *rival;
        pick.wonBy = whyAhead(pick.taken, *rival, trace.search().settings);
    }
    return pick;
}

} // namespace pathglass

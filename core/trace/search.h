#pragma once

#include "core/methods/guarantee.h"
#include "core/query/result.h"
#include "core/search/engine/scoring.h"
#include "core/search/log/events.h"

#include <memory>

namespace pathglass {

/// The question a trace answers, and the answer.
struct Search {
    Grid grid;
    Topology topology;
    Settings settings;
    Cell start;
    std::vector<Cell> goals; ///< as they were asked for; none for a range
    /// The one that the path ends at or, without that, the first that is not blocked. kNowhere for a range.
    Cell goal;
    std::optional<Cost> budget; ///< only for a range
    Result result;
    std::shared_ptr<const Landmarks> landmarks{};
    std::array<std::shared_ptr<const Targets>, 2> targets{}; ///< of the searches from the start and from the goals
    std::optional<Repair> repair{};
    Guarantee guarantee = Guarantee::Cheapest; ///< for these goals

    bool isRange() const { return budget.has_value(); }
    /// How the search from the start or, `backward`, that from the goals scored its cells. It points into this.
    Scoring scoring(bool backward = false) const {
        const Cell end = backward ? start : goal;
        return {settings,
                topology,
                {grid.contains(end) ? end : kNowhere, targets[backward ? 1 : 0].get(), landmarks.get(), backward}};
    }
};

} // namespace pathglass

#pragma once

#include "core/audit/replayer.h"

namespace pathglass {

/// Expansions on the map, with the log whose numbers belong to them.
struct Expansions {
    std::span<const Cell> cells;
    const SearchLog& log;
    bool skipsRepeats = false;
};

/// How a log fares under a variation.
struct LogFit {
    Variation variation;
    std::optional<Mistake> mistake{};
    // The rest only if there is no mistake.
    std::optional<Cell> end{}; ///< the goal that was reached
    bool goalLeftOut = false;
    std::vector<Cell> path{};
};

/// Follows a log for as long as a search with this variation could have written it.
LogFit follow(LogReplayer& replayer, const Expansions& expansions, const Variation& variation);
/// The same, under whichever way of counting diagonals, or of starting, takes it furthest.
LogFit followAnyArithmetic(LogReplayer& replayer, const Expansions& expansions, const Variation& variation);

/// The other ways to count a diagonal, if they could make up a `gap` between two costs of this size.
std::vector<Variation> roundingsOf(const Variation& variation, const LogReplayer& replayer, Cost gap, Cost size);

} // namespace pathglass

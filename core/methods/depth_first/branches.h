#pragma once

#include "core/search/engine/cell_graph.h"
#include "core/search/engine/searcher.h"

namespace pathglass {

/// A way into a cell that waits to be followed.
struct Branch {
    Cell cell;
    Cell parent; ///< the start is its own
    Cost g = 0;
    Cost key = 0;
    std::size_t depth = 0;

    Node node(State state, const Scoring& scoring) const {
        return {cell, state, g, scoring.h(cell), key, depth == 0 ? std::nullopt : std::optional(parent)};
    }
};

/// Takes the branches of one cell in the order that they were looked at, and leaves them so that the one which the tie
/// rule puts first comes last.
template <typename Sibling> void stackSiblings(std::span<Sibling> siblings, Ties ties, const Graph* graph) {
    if (ties == Ties::Oldest) {
        std::ranges::reverse(siblings);
    } else if (goesByName(ties)) {
        std::ranges::sort(siblings, std::greater(),
                          [=](const Sibling& one) { return rankByName(one.cell, ties, graph); });
    }
}

/// The traits that the searches which go depth-first have in common.
constexpr Traits depthFirstBy(SortKey key) noexcept {
    return {.key = key,
            .direction = SearchDirection::Forward,
            .successors = Successors::Neighbours,
            .incremental = false,
            .deepens = key != SortKey::Depth,
            .takesWeight = key == SortKey::GPlusH,
            .takesTies = true,
            .takesClusterSize = false};
}

} // namespace pathglass

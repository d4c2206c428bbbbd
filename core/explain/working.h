#pragma once

#include "core/trace/search.h"

namespace pathglass {

/// The arithmetic behind one cell's H, before any weight. H is `measured + beyond`, unless there is a proof.
struct GuessWorking {
    Distance distance = Distance::Zero;
    Cell towards{}; ///< what was measured to: a goal, a backward search's start, or the near end of `link`
    /// The columns and rows between, neither negative; on a staggered map, along its slanted axes. For Distance::Hex
    /// and the straight line on hexes, it is Lattice::planar's.
    Cell offset{};
    bool upwards = false; ///< what was measured to lies in a higher row
    int hexMoves = 0;     ///< for Distance::Hex
    Cost measured = 0;    ///< that distance, over the cheapest ground
    std::optional<Link> link{};
    Cost beyond = 0; ///< the link's cost, and the guess from its far end
    /// If the landmarks prove more than that, H is its larger less its smaller. It is about `provenOf`.
    std::optional<Landmarks::Proof> proof{};
    Cell provenOf{};
};

/// Frontier 1 is the search from the goals, as in Node. The cell must be on the map.
GuessWorking workingOf(const Search& search, Cell cell, int frontier = 0);

} // namespace pathglass

#pragma once

#include "core/trace/search.h"
#include "core/world/cost_field.h"

namespace pathglass {

/// A cell whose guess is above the true cost from there.
struct Overestimate {
    Cell cell;
    Cost guess = 0;
    Cost truth = 0;
};

/// A move across which the guess falls by more than the move costs.
struct Inconsistency {
    Cell from;
    Cell to;
    Cost fromGuess = 0;
    Cost toGuess = 0;
    Cost moveCost = 0;
    bool byLink = false;
};

/// The guess (H times the weight) against the truth, over the cells that can reach a goal. A typed guess is
/// held to consistency on every move.
struct Diagnosis {
    CostField guesses;
    CostField truths;
    int cells = 0;
    int overestimated = 0;
    std::optional<Overestimate> worstOverestimate{};
    std::optional<Inconsistency> worstInconsistency{};
    std::optional<Cost> bestCost{};
    std::optional<Settings> remedy{}; ///< the least change that makes the guess sound on any map, or a typed one safe
    Cost tolerance = 0;               ///< typed values and a formula's are rounded, so they get this much grace

    bool admissible() const { return !worstOverestimate; }
    bool consistent() const { return !worstInconsistency; }
};

Diagnosis diagnose(const Search& search);

} // namespace pathglass

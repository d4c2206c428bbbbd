#pragma once

#include "core/query/settings.h"

namespace pathglass {

enum class Refusal : std::uint8_t {
    UnknownUnit,
    LargeOnHexes,
    // These three are of the algorithm if it needs a plain world, and else of the smoothing.
    NotSquare,
    BarredMoves,
    Links,
    SeveralGoals,
    TerrainCosts,
    FourMoves,
    ClassicCosts,
    CutCorners,
    InconsistentGuess,
    NotEuclidean,
    StaleLandmarks,
    Nearest,
    FewestTurns,
    NotOnGraphs,      ///< the algorithm needs a map
    HeuristicOnGraph, ///< only the typed guess, the straight line and zero mean anything there
    MapSettingOnGraph ///< smoothing, the nearest cell or the fewest turns
};

/// Why these settings cannot be served in this world. It takes no time that grows with the cells.
std::optional<Refusal> refusalOf(const Settings& settings, const Grid& grid, std::size_t goalCount = 1);

/// Whether a path found with these settings is sure to be a cheapest one, and if not, why.
enum class Guarantee : std::uint8_t {
    Cheapest,
    IgnoresCostSoFar,
    CountsMoves,
    Weighted,
    Overestimates,
    IgnoresLinks, ///< some link costs less than the heuristic's distance between its ends
    OwnFormula,
    ThroughEntrances,
    AnyAngle,
    Refused,
    FirstFound,        ///< depth-first keeps whichever path it comes upon
    StopsOnSight,      ///< the goal may be seen by a dearer way first
    TypedGuess,        ///< it depends on the goals, so ask guaranteeFor
    TypedInconsistent, ///< the typed H never overestimates, but needs closed cells to reopen
    TypedOverestimates,
    Faulty
};

/// It takes no time that grows with the cells.
Guarantee guaranteeOf(const Settings& settings, const Grid& grid, std::size_t goalCount = 1);
/// The same, but never TypedGuess: to judge one may take a search of the whole world.
Guarantee guaranteeFor(const Settings& settings, const Grid& grid, std::span<const Cell> goals);

} // namespace pathglass

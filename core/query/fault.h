#pragma once

#include <cstdint>

namespace pathglass {

/// A mistake that people make in their own A*, which a search can be asked to make too.
enum class Fault : std::uint8_t {
    None,
    IgnoresTerrain,
    NeverImproves,
    HInG,
    NoG,
    NoH,
    OtherHeuristic,
    DiagonalCostsOne,
    CutsCorners,
    StaleQueue,
    StopsOnSeeingGoal
};

} // namespace pathglass

#pragma once

#include "core/world/grid.h"

#include <cstdint>

namespace pathglass {

enum class Moves : std::uint8_t { Eight, Four };
/// How many of the two cells beside a diagonal must be free: both, one or neither.
enum class Corners : std::uint8_t { Strict, One, Always };
/// Lengths of 1 and the square root of 2, or of 10 and 14.
enum class Costs : std::uint8_t { Exact, Classic };

/// Which moves exist and what they cost, whatever algorithm looks for a path.
struct Rules {
    Moves moves = Moves::Eight;
    Corners corners = Corners::Strict;
    Costs costs = Costs::Exact;
    int agentSize = 1;
    std::string unit{}; ///< the name of one of the world's unit types, whose costs hold, and its size if that is larger
    /// The directions that a search looks in first, each as its place in kDirections. The rest follow as usual.
    std::vector<std::uint8_t> order{};
    bool alternate = false; ///< that order is reversed on the cells where x + y is even, which makes paths less crooked

    /// Hexes have their six whatever the rules.
    constexpr int directionCount(const Lattice& lattice = {}) const {
        return moves == Moves::Four ? lattice.sideCount() : lattice.directionCount();
    }

    constexpr Lengths lengths() const {
        return costs == Costs::Exact ? Lengths{} : Lengths{10 * kUnitLength, 14 * kUnitLength};
    }

    /// Whether a diagonal may pass between two walls, and so join cells that straight moves do not.
    constexpr bool squeezes() const { return moves == Moves::Eight && corners == Corners::Always; }

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// What meets a move.
enum class Passage : std::uint8_t {
    Clear,
    Outside,
    Wall,     ///< or ground that the agent may not enter or does not fit
    Corner,   ///< a diagonal would pass too close to a wall
    ThinWall, ///< it would cross one or, as a diagonal, pass too close to one
    Ledge,    ///< the same, of a side that may be crossed only the other way
    TooFar    ///< nothing joins the two cells
};

} // namespace pathglass

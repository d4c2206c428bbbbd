#pragma once

#include "core/query/method_list.h"

#include <array>
#include <cstdint>
#include <memory>

namespace pathglass {

class Prepared;

#define PATHGLASS_ENUMERATOR(Name) Name,
enum class Algorithm : std::uint8_t { PATHGLASS_METHODS(PATHGLASS_ENUMERATOR) };
#undef PATHGLASS_ENUMERATOR

#define PATHGLASS_QUALIFIED(Name) Algorithm::Name,
inline constexpr std::array kAlgorithms{PATHGLASS_METHODS(PATHGLASS_QUALIFIED)};
#undef PATHGLASS_QUALIFIED

/// What the open list is sorted by or, if the search deepens, what is bounded. The lowest goes first, except for Depth.
enum class SortKey : std::uint8_t { GPlusH, G, H, Moves, Depth };
/// From the start, from the goal, or from both by turns.
enum class SearchDirection : std::uint8_t { Forward, Backward, Both };
/// What a node that is taken leads on to.
enum class Successors : std::uint8_t { Neighbours, JumpPoints, Entrances, InSight, Doors };

/// All that the rest of the program may know of how an algorithm works. Nothing has a default, so an entry that leaves
/// something out does not compile without a warning.
struct Traits {
    SortKey key;
    SearchDirection direction;
    Successors successors;
    bool incremental; ///< the search is kept, and mended after an edit
    bool deepens;     ///< it goes depth-first within a bound, again and again, and remembers only its current path
    bool takesWeight;
    bool takesTies;
    bool takesClusterSize;

    constexpr bool usesHeuristic() const { return key == SortKey::GPlusH || key == SortKey::H; }
    constexpr bool depthFirst() const { return key == SortKey::Depth || deepens; }
    /// It is one of the textbooks' searches, which take a typed guess and every convention: each cell that is taken
    /// opens its neighbours, from the start onwards.
    constexpr bool elementary() const {
        return direction == SearchDirection::Forward && successors == Successors::Neighbours && !incremental;
    }
    /// One frontier spreads from the start, best first.
    constexpr bool cellByCell() const { return elementary() && !depthFirst(); }
    constexpr bool anyAngle() const { return successors == Successors::InSight || successors == Successors::Doors; }
    constexpr int frontierCount() const { return direction == SearchDirection::Both ? 2 : 1; }
};

/// What an algorithm cannot do without.
struct Needs {
    bool plainWorld = false; ///< squares, without barred moves or links
    bool map = false;        ///< not a graph
    bool oneGoal = false;
    bool plainGround = false;
    bool strictCorners = false;
    bool consistentGuess = false;
};

struct Method {
    const char* name;  ///< as in files and on the command line
    const char* label; ///< to be translated
    Traits traits;
    Needs needs;
    std::shared_ptr<Prepared> (*prepare)();
};

#define PATHGLASS_DECLARATION(Name) extern const Method k##Name##Method;
PATHGLASS_METHODS(PATHGLASS_DECLARATION)
#undef PATHGLASS_DECLARATION

inline const Method& methodOf(Algorithm algorithm) {
#define PATHGLASS_ADDRESS(Name) &k##Name##Method,
    static constexpr std::array kMethods{PATHGLASS_METHODS(PATHGLASS_ADDRESS)};
#undef PATHGLASS_ADDRESS
    return *kMethods[static_cast<std::size_t>(algorithm)];
}

} // namespace pathglass

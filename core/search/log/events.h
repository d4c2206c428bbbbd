#pragma once

#include "core/world/point.h"
#include "core/world/rules.h"

#include <limits>
#include <optional>

namespace pathglass {

/// A place in a search. Step 0 has only the start open; step n is the nth expansion. Steps that turn what
/// was found into a path, such as the funnel's, follow the last expansion.
struct Moment {
    static constexpr int kWhole = std::numeric_limits<int>::max();

    int step = 0;
    int visits = kWhole; ///< how many of the step's neighbours have been looked at

    bool whole() const { return visits == kWhole; }

    friend bool operator==(Moment, Moment) = default;
    friend bool operator<(Moment a, Moment b) { return a.step != b.step ? a.step < b.step : a.visits < b.visits; }
};

enum class State : std::uint8_t { Unseen, Open, Closed, Wall };

/// A cell as it was at one moment. G, F and the parent mean something only if it is open or closed.
struct Node {
    Cell cell;
    State state = State::Unseen;
    Cost g = 0;
    Cost h = 0;
    Cost f = 0;                   ///< the algorithm's own key; moves and depth count kUnitCost each
    std::optional<Cell> parent{}; ///< any cell, however distant
    int frontier = 0;

    bool reached() const { return state == State::Open || state == State::Closed; }

    friend bool operator==(const Node&, const Node&) = default;
};

/// What a step did, where that is more than expanding the node that it took.
enum class StepKind : std::uint8_t {
    Expanded,
    Met,        ///< the other frontier had reached the node, and no path so far is as cheap
    PassedOver, ///< the other frontier had closed it
    Proved,     ///< nothing waiting can beat the best path
    Lowered,    ///< a repair set g to rhs
    Raised,     ///< a repair gave up a g that was too low
    Deepened,   ///< the search began again from the start, with a higher bound
    // From here on, a step takes no node.
    Refined,
    Straightened,
    Narrowed,
    Turned,
    Arrived,
    Strayed ///< another program's log names a wall, or a place off the map
};

/// The two values that a repairing search keeps for a cell. The node's G is the lower of them. One that no
/// known way bears out is kInfinite.
struct Estimates {
    Cost g = kInfinite;
    Cost rhs = kInfinite;
};

/// How a search that mended an earlier one compares with starting again.
struct Repair {
    int editedCells = 0;
    bool startMoved = false;
    int expandedAfresh = 0; ///< by A*
};

struct Step {
    Node node; ///< the cell taken; at step 0, the start
    int openSize = 0;
    int closedCount = 0;
    bool improves = false; ///< it found a cheaper way into a cell already reached
    StepKind kind = StepKind::Expanded;
    Cost amount = 0;  ///< the best path of two frontiers, the bound, a refined leg, or what straightening saved
    GridPoint from{}; ///< the leg or the portal of a step that takes no node
    GridPoint to{};

    bool takesNode() const { return kind < StepKind::Refined; }
};

enum class VisitResult : std::uint8_t {
    Opened,
    Improved,
    Reopened,
    NoBetter,
    Closed,
    Wall,
    Corner,
    Worsened,
    ThinWall,
    Ledge,
    Rerouted,  ///< depth-first gave a waiting cell this parent and depth, whatever the cost
    OverBound, ///< its key is above the bound of a search that deepens
    OnPath     ///< such a search is on its way through it already
};

/// Of a move to a neighbour that is not legal.
constexpr VisitResult resultOf(Passage passage) {
    switch (passage) {
    case Passage::Corner: return VisitResult::Corner;
    case Passage::ThinWall: return VisitResult::ThinWall;
    case Passage::Ledge: return VisitResult::Ledge;
    default: return VisitResult::Wall;
    }
}

constexpr bool changesCell(VisitResult result) {
    return result == VisitResult::Opened || result == VisitResult::Improved || result == VisitResult::Reopened ||
           result == VisitResult::Worsened || result == VisitResult::Rerouted;
}

/// One look at a neighbour.
struct Visit {
    Cell cell;
    VisitResult result = VisitResult::Wall;
    Cost offeredG = 0; ///< if the move is legal
    Cost knownG = 0;   ///< if the cell had been reached

    friend bool operator==(const Visit&, const Visit&) = default;
};

enum class Change : std::uint8_t { Opened, Improved, Reopened, Closed, Kept, Revised, Rerouted, Forgotten };

struct CellEvent {
    int step = 0;
    Change change = Change::Opened;
    Cost g = 0;
    std::optional<Cell> parent{};
    int frontier = 0;
    int visits = 0; ///< the sub-step from which it holds, where the trace keeps that
    std::optional<Estimates> estimates{};
};

/// What a cell is coloured by.
enum class Measure : std::uint8_t { Frontier, G, H, F, Order };

/// `step` is when the node was closed.
inline float measureOf(const Node& node, int step, Measure measure) {
    switch (measure) {
    case Measure::G: return static_cast<float>(toNumber(node.g));
    case Measure::H: return static_cast<float>(toNumber(node.h));
    case Measure::F: return static_cast<float>(toNumber(node.f));
    case Measure::Order: return static_cast<float>(step);
    default: return static_cast<float>(node.frontier);
    }
}

} // namespace pathglass

#pragma once

#include "core/world/rules.h"

#include <optional>
#include <stop_token>

namespace pathglass {

/// A query with neither end is not checked.
struct CheckedQuery {
    std::optional<Cell> start{};
    std::vector<Cell> goals{};
    std::optional<double> budget{};
};

/// Faults come first.
enum class FindingKind : std::uint8_t {
    StartBlocked, ///< the start is off the map, in a wall, or too tight for the agent; the cell is the goal, if any
    GoalBlocked,  ///< the cell is the goal, as for the next two; each of several goals is judged for these two
    NoPath,
    OverBudget,         ///< of the goal that is cheapest to reach
    Unreachable,        ///< all its cells; judged from the starts or, with none, from the largest region
    UnreachableByAgent, ///< where a large agent fits, by its top left, but only a smaller one can get to
    Pit,                ///< cells that can be entered, from which no start or goal can be reached again
    LinkMeetsWall,      ///< its two ends, from and to; the agent cannot stand at one or both
    DiagonalGap,        ///< the two free cells that touch between two walls
    NarrowPassage,
    ChokePoint, ///< adjoining cells, any one of which splits its region when it is blocked
};

/// A choke point that cuts off fewer cells is only a nook.
constexpr int kLeastCutOff = 3;

struct Finding {
    FindingKind kind = FindingKind::Unreachable;
    std::vector<Cell> cells{}; ///< never empty; in reading order, but for a link
    int query = -1;            ///< its place among the queries, for the first four kinds
    Cost cost = 0;             ///< OverBudget: of the cheapest path
    int cutOff = 0;            ///< ChokePoint: the most cells that blocking one parts from the largest remainder

    /// Anything else is a remark.
    bool isFault() const { return kind < FindingKind::LinkMeetsWall; }

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// Findings ordered by kind, or nothing if stopped. Takes time linear in the cells, plus one search for
/// each query that has a budget or, where some moves are one-way, for each start.
std::optional<std::vector<Finding>> checkLevel(const Grid& grid, const Rules& rules,
                                               std::span<const CheckedQuery> queries, const std::stop_token& stop = {});

} // namespace pathglass

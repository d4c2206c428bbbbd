#pragma once

#include "core/query/ends.h"
#include "core/query/settings.h"
#include "core/world/point.h"

#include <cstdint>
#include <vector>

namespace pathglass {

enum class Outcome : std::uint8_t {
    Found,
    NoPath,
    StartBlocked,
    GoalBlocked,
    StepLimit,
    Cancelled,
    Refused,       ///< the algorithm cannot serve the settings, and refusalOf says why
    Covered,       ///< there was no goal, and every cell within the budget was taken
    RecordingFull, ///< the search was stopped when its recording reached its limit of memory
    GaveUp         ///< a search that deepens took kMostDeepeningSteps
};

/// A search that deepens can take exponential time. It stops here, unless the settings give a limit of their own.
constexpr int kMostDeepeningSteps = 1'000'000;

/// Whether a search from cell to cell that ends so gives a path, to a goal or else to the cell nearest to one.
inline bool hasPath(Outcome outcome, const Settings& settings, const Ends& ends) {
    return !ends.goals.empty() && (outcome == Outcome::Found || outcome == Outcome::StepLimit ||
                                   (outcome == Outcome::NoPath && settings.nearest));
}

struct Result {
    Outcome outcome = Outcome::NoPath;
    /// Every cell from the start. It stops short of the goal at the step limit, or with `nearest`.
    /// Of an any-angle search, only the cells that it went by.
    std::vector<Cell> path{};
    Cost cost = 0; ///< of `points` if there are any, else of `path`
    int expanded = 0;
    std::vector<GridPoint> points{}; ///< the way to walk, if the path is any-angle or smoothed
    Cost smoothedAway = 0;           ///< how much more it cost before smoothing
    bool goalUncounted = false;      ///< one more step took the goal

    /// How many steps took a node.
    int steps() const { return expanded + static_cast<int>(goalUncounted); }

    friend bool operator==(const Result&, const Result&) = default;
};

/// The way to walk: the points of an any-angle or smoothed path, and otherwise the centre of every cell.
inline std::vector<GridPoint> pointsOf(const Result& result) {
    if (!result.points.empty()) {
        return result.points;
    }
    std::vector<GridPoint> centres(result.path.size());
    std::ranges::transform(result.path, centres.begin(), GridPoint::centreOf);
    return centres;
}

} // namespace pathglass

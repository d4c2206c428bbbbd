#pragma once

#include "core/fog/fog_map.h"
#include "core/query/result.h"

#include <stop_token>

namespace pathglass {

/// The walk gives up rather than plan more often than this.
constexpr std::size_t kMostFogPlans = 2'000;

/// The two ways to plan again, in the order that they are shown: afresh, and by mending the last search.
inline constexpr std::array kFogPlanners{Algorithm::AStar, Algorithm::DStarLite};

struct FogQuestion {
    Grid grid; ///< a map
    Rules rules;
    Cell start;
    std::vector<Cell> goals;
    int sight = kUsualSight;
    bool keepsCells = false; ///< each plan lists the cells that it expanded, while the walk is small enough
};

struct FogPlan {
    int move = 0;           ///< after which it was made
    std::vector<Cell> path; ///< empty if it found none
    int expanded = 0;
    std::int64_t expandedSoFar = 0; ///< by this plan and all before it
    std::vector<Cell> cells{};
};

/// An agent's way through fog. It follows its plan until something that it sees makes that plan dearer or impossible,
/// or it sees a link, and then plans again.
struct FogWalk {
    Algorithm planner;
    FogMap map;
    Outcome outcome = Outcome::NoPath;
    std::vector<Cell> walked{}; ///< from the start
    Cost cost = 0;
    std::vector<FogPlan> plans{}; ///< never empty

    int moves() const { return static_cast<int>(walked.size()) - 1; }
    /// The one in force after that move.
    const FogPlan& planAt(int move) const {
        return *std::prev(std::ranges::upper_bound(plans, move, {}, &FogPlan::move));
    }
};

FogWalk walkInFog(const FogQuestion& question, Algorithm planner, const std::stop_token& stop = {});

} // namespace pathglass

#include "core/methods/faulty/variation.h"

#include "core/search/engine/metric.h"

namespace pathglass {
namespace {

bool hasDiagonals(const Settings& settings, const Grid& grid) {
    return grid.graph() == nullptr && settings.rules.directionCount(grid.lattice()) > grid.lattice().sideCount();
}

void addOtherHeuristics(const Settings& settings, const Grid& grid, std::vector<Variation>& all) {
    std::vector<Distance> tried;
    if (!usesTypedGuess(settings, grid) && (grid.links().empty() || !settings.allowsForLinks()) &&
        settings.heuristicInUse() != Heuristic::Landmarks) {
        tried.push_back(distanceOf(settings, grid.lattice()));
    }
    if (grid.graph() != nullptr) {
        if (settings.heuristicInUse() != Heuristic::Euclidean) {
            all.push_back({.fault = Fault::OtherHeuristic, .heuristic = Heuristic::Euclidean});
        }
        if (!usesTypedGuess(settings, grid)) {
            all.push_back({.fault = Fault::OtherHeuristic, .heuristic = Heuristic::Auto});
        }
        return;
    }
    for (const Heuristic other :
         {Heuristic::Manhattan, Heuristic::Euclidean, Heuristic::Chebyshev, Heuristic::Octile}) {
        const Variation variation{.fault = Fault::OtherHeuristic, .heuristic = other};
        if (const Distance distance = distanceOf(variation.appliedTo(settings), grid.lattice());
            std::ranges::count(tried, distance) == 0) {
            tried.push_back(distance);
            all.push_back(variation);
        }
    }
}

void addWrongMoves(const Settings& settings, const Grid& grid, std::vector<Variation>& all) {
    const CostRange costs = grid.costRange(settings.rules.unit);
    const bool weighs = settings.traits().key <= SortKey::H;
    if (weighs && (grid.graph() != nullptr || !costs.uniform() || costs.cheapest != kPlainToll)) {
        all.push_back({.fault = Fault::IgnoresTerrain, .plainGuess = true});
        if (costs.cheapest != kPlainToll && settings.usesHeuristic()) {
            all.push_back({.fault = Fault::IgnoresTerrain});
        }
    }
    if (!hasDiagonals(settings, grid)) {
        return;
    }
    for (const Corners looser : {Corners::Always, Corners::One}) {
        if (looser > settings.rules.corners && (grid.count(kWall) > 0 || grid.barredCount() > 0 ||
                                                !settings.rules.unit.empty() || settings.rules.agentSize > 1)) {
            all.push_back({.fault = Fault::CutsCorners, .corners = looser});
        }
    }
    if (weighs) {
        all.push_back({.fault = Fault::DiagonalCostsOne});
        // One constant may serve both the moves and the guess.
        if (settings.heuristicInUse() == Heuristic::Octile) {
            all.push_back({.fault = Fault::DiagonalCostsOne, .guessedDiagonal = 1});
        }
    }
}

} // namespace

Settings Variation::appliedTo(Settings settings) const {
    settings.fault = fault;
    settings.reopen = settings.reopen || reopens;
    settings.rules.costs = classic ? Costs::Classic : settings.rules.costs;
    if (fault == Fault::OtherHeuristic) {
        settings.heuristic = heuristic;
        if (settings.traits().key == SortKey::G) {
            settings.algorithm = Algorithm::AStar;
            settings.weight = 1;
        }
    } else if (fault == Fault::CutsCorners) {
        settings.rules.corners = corners;
    } else if (fault == Fault::StopsOnSeeingGoal) {
        settings.goalTest = GoalTest::Seen;
    }
    return settings;
}

std::vector<Variation> faultyVariations(const Settings& settings, const Grid& grid) {
    const SortKey key = settings.traits().key;
    const bool guesses = settings.heuristicInUse() != Heuristic::Zero && settings.weightInUse() > 0;
    std::vector<Variation> all;
    const auto addIf = [&](bool possible, Fault fault) {
        if (possible) {
            all.push_back({.fault = fault});
        }
    };
    addIf(!settings.stopsOnSight(), Fault::StopsOnSeeingGoal);
    addWrongMoves(settings, grid, all);
    addIf(guesses, Fault::NoH);
    addIf(key != SortKey::Moves, Fault::NeverImproves);
    addIf(key <= SortKey::G, Fault::StaleQueue);
    if (key <= SortKey::H) {
        addOtherHeuristics(settings, grid, all);
    }
    addIf(guesses && key == SortKey::GPlusH, Fault::NoG);
    if (guesses && key == SortKey::GPlusH) {
        all.push_back({.fault = Fault::HInG});
        all.push_back({.fault = Fault::HInG, .startsAtZero = true});
    }
    return all;
}

Variation variationOf(const Settings& settings, const Grid& grid) {
    const std::vector<Variation> all = faultyVariations(settings, grid);
    const auto first = std::ranges::find(all, settings.faultInUse(), &Variation::fault);
    return first != all.end() ? *first : Variation();
}

} // namespace pathglass

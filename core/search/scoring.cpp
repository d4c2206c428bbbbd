#include "core/search/scoring.h"

namespace pathglass {

Scoring::Scoring(const Settings& settings, TollRange tolls, Cell goal)
    : algorithm_(settings.algorithm), goal_(goal), straight_(settings.rules.lengths().straight * tolls.cheapest),
      weight_(std::llround(settings.weightInUse() * kWeightScale)) {
    const Cost diagonal = settings.rules.lengths().diagonal * tolls.cheapest;
    switch (settings.heuristicInUse()) {
    case Heuristic::Manhattan: linear_ = {straight_, straight_}; break;
    case Heuristic::Chebyshev: linear_ = {straight_, 0}; break;
    case Heuristic::Octile: linear_ = {straight_, diagonal - straight_}; break;
    case Heuristic::Euclidean: euclidean_ = true; break;
    case Heuristic::Formula: formula_ = &settings.formula; return;
    default: break;
    }
    // Each guess obeys the triangle inequality, so a single move of each kind settles it.
    const auto within = [&](Cell move, Cost cost) { return weighted(h(goal + move * kMaxSide)) <= cost * kMaxSide; };
    keysNeverFall_ = (algorithm_ == Algorithm::AStar || algorithm_ == Algorithm::Dijkstra) &&
                     within({1, 0}, straight_) && (settings.rules.moves == Moves::Four || within({1, 1}, diagonal));
}

Cost Scoring::byFormula(Cell offset) const {
    // Far above any real distance, and low enough that a weighted key cannot overflow.
    constexpr double kLargestGuess = 4e15;
    const double guess = formula_->distance(std::abs(offset.x), std::abs(offset.y)) * static_cast<double>(straight_);
    return guess > 0 ? std::llround(std::min(guess, kLargestGuess)) : 0;
}

std::optional<LinearGuess> Scoring::plainGuess() const {
    const bool addsG = algorithm_ == Algorithm::AStar || algorithm_ == Algorithm::Dijkstra;
    return addsG && !euclidean_ && formula_ == nullptr && weight_ == kWeightScale ? std::optional(linear_)
                                                                                  : std::nullopt;
}

Guarantee guaranteeOf(const Settings& settings, TollRange tolls) {
    if (settings.algorithm == Algorithm::Greedy) {
        return Guarantee::IgnoresCostSoFar;
    }
    if (settings.algorithm == Algorithm::BreadthFirst) {
        return settings.rules.moves == Moves::Four && tolls.uniform() ? Guarantee::Cheapest : Guarantee::CountsMoves;
    }
    if (settings.heuristicInUse() == Heuristic::Formula) {
        return Guarantee::OwnFormula;
    }
    if (Scoring(settings, tolls, {}).keysNeverFall()) {
        return Guarantee::Cheapest;
    }
    Settings unweighted = settings;
    unweighted.weight = 1;
    return Scoring(unweighted, tolls, {}).keysNeverFall() ? Guarantee::Weighted : Guarantee::Overestimates;
}

} // namespace pathglass

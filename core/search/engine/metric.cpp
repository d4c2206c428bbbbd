#include "core/search/engine/metric.h"

namespace pathglass {

Distance distanceOf(const Settings& settings, const Lattice& lattice) {
    if (lattice.isGraph()) {
        return Distance::Zero;
    }
    const auto unlessHex = [&](Distance distance) { return lattice.isHex() ? Distance::Hex : distance; };
    switch (settings.heuristicInUse()) {
    case Heuristic::Zero: return Distance::Zero;
    case Heuristic::Euclidean: return Distance::Euclidean;
    case Heuristic::Formula: return Distance::Formula;
    case Heuristic::Manhattan: return unlessHex(Distance::Manhattan);
    case Heuristic::Chebyshev: return unlessHex(Distance::Chebyshev);
    case Heuristic::Octile: return unlessHex(Distance::Octile);
    default: return unlessHex(settings.rules.moves == Moves::Four ? Distance::Manhattan : Distance::Octile);
    }
}

Metric::Metric(const Settings& settings, const Lattice& lattice, CellCost cheapest)
    : lattice_(lattice), distance_(distanceOf(settings, lattice)),
      straight_(settings.rules.lengths().straight * cheapest), formula_(&settings.formula) {
    switch (distance_) {
    case Distance::Manhattan: linear_ = {straight_, straight_}; break;
    case Distance::Chebyshev: linear_ = {straight_, 0}; break;
    case Distance::Octile: linear_ = {straight_, settings.rules.lengths().diagonal * cheapest - straight_}; break;
    default: break;
    }
}

Cost Metric::byFormula(Cell offset) const {
    // Far above any real distance, and low enough that a weighted key cannot overflow.
    constexpr double kLargestGuess = 4e15;
    const double guess = formula_->distance(std::abs(offset.x), std::abs(offset.y)) * static_cast<double>(straight_);
    return guess > 0 ? std::llround(std::min(guess, kLargestGuess)) : 0;
}

} // namespace pathglass

#include "core/search/engine/scoring.h"

namespace pathglass {

Scoring::Scoring(const Settings& settings, const Grid& grid, CostRange cellCosts, const Aim& aim)
    : aim_(aim), metric_(settings, grid.lattice(), cellCosts.cheapest),
      rule_{settings.traits().key, std::llround(settings.weightInUse() * KeyRule::kWeightScale)}, graph_(grid.graph()),
      linear_(metric_.isLinear() && grid.lattice().isSquare() && aim.targets == nullptr) {
    // The landmarks must be asked about every goal at every cell, so they help only with a few.
    if (aim.landmarks != nullptr && (aim.targets != nullptr ? aim.targets->basis().goals.size() > Targets::kMostMeasured
                                                            : !aim.landmarks->covers(aim.goal))) {
        aim_.landmarks = nullptr;
    }
    if (usesTypedGuess(settings, grid)) {
        linear_ = false;
        typed_ = graph_ != nullptr ? nullptr : &grid.typedGuesses();
        graphGuess_ = graph_ != nullptr ? GraphGuess::Typed : GraphGuess::None;
        return;
    }
    if (graph_ != nullptr) {
        graphGuess_ = settings.heuristicInUse() == Heuristic::Euclidean ? GraphGuess::StraightLine : GraphGuess::None;
        holdsOverSteps_ =
            sortKey() <= SortKey::G && (graphGuess_ == GraphGuess::None || rule_.weight <= KeyRule::kWeightScale);
        return;
    }
    if (metric_.distance() == Distance::Formula || sortKey() > SortKey::G) {
        return;
    }
    // Each distance obeys the triangle inequality, so a long line of moves of each kind settles it.
    const Lengths lengths = settings.rules.lengths();
    const auto within = [&](Cell move, Cost length) {
        return weighted(metric_.across(move * kMaxSide)) <= length * cellCosts.cheapest * kMaxSide;
    };
    holdsOverSteps_ = grid.lattice().isHex()
                          ? within({2, 0}, lengths.straight)
                          : within({1, 0}, lengths.straight) &&
                                (settings.rules.moves == Moves::Four || within({1, 1}, lengths.diagonal));
    holdsOverLinks_ = settings.allowsForLinks() || std::ranges::all_of(grid.links(), [&](const Link& link) {
                          return weighted(metric_(link.from, link.to)) <= lengths.straight * link.cost;
                      });
}

Cost Scoring::ownGuess(Cell cell) const {
    if (graph_ == nullptr) {
        const auto typed = typed_->find(cell);
        return typed != typed_->end() ? typed->second : openGround(cell);
    }
    if (graphGuess_ == GraphGuess::None || !graph_->contains(cell)) {
        return 0;
    }
    if (graphGuess_ == GraphGuess::Typed) {
        return graph_->at(cell).guess;
    }
    Cost least = kInfinite;
    for (const Cell goal : aim_.targets != nullptr ? aim_.targets->basis().goals : std::span(&aim_.goal, 1)) {
        least = std::min(least, graph_->contains(goal) ? graph_->straightLine(cell, goal) : 0);
    }
    return least;
}

std::pair<Cost, Cell> Scoring::leastProof(Cell cell) const {
    std::pair<Cost, Cell> least{kInfinite, aim_.goal};
    for (const Cell goal : aim_.targets != nullptr ? aim_.targets->basis().goals : std::span(&aim_.goal, 1)) {
        least = std::min(least, {proof(cell, goal), goal});
    }
    return least;
}

} // namespace pathglass

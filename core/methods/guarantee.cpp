#include "core/methods/guarantee.h"

#include "core/methods/typed_guess.h"
#include "core/search/engine/scoring.h"

namespace pathglass {
namespace {

Scoring scoringOn(const Grid& grid, const Settings& settings) {
    return {settings, grid, grid.costRange(settings.rules.unit)};
}

std::optional<Refusal> refusalOfGraph(const Settings& settings) {
    if (const Needs needs = methodOf(settings.algorithm).needs; needs.plainWorld || needs.map) {
        return Refusal::NotOnGraphs;
    }
    if (settings.usesHeuristic() && settings.heuristic != Heuristic::Auto &&
        settings.heuristic != Heuristic::Euclidean && settings.heuristic != Heuristic::Zero) {
        return Refusal::HeuristicOnGraph;
    }
    if (settings.smoothing != Smoothing::None || settings.nearest || settings.fewestTurns) {
        return Refusal::MapSettingOnGraph;
    }
    return std::nullopt;
}

std::optional<Refusal> refusalOfWorld(const Settings& settings, const Grid& grid) {
    if (grid.graph() != nullptr) {
        return refusalOfGraph(settings);
    }
    if (!settings.rules.unit.empty() && grid.findUnitType(settings.rules.unit) == nullptr) {
        return Refusal::UnknownUnit;
    }
    if (grid.lattice().isHex() && agentSizeOn(grid, settings.rules) > 1) {
        return Refusal::LargeOnHexes;
    }
    if (!methodOf(settings.algorithm).needs.plainWorld && settings.smoothing == Smoothing::None) {
        return std::nullopt;
    }
    if (!grid.lattice().isSquare()) {
        return Refusal::NotSquare;
    }
    if (grid.barredCount() > 0) {
        return Refusal::BarredMoves;
    }
    return grid.links().empty() ? std::nullopt : std::optional(Refusal::Links);
}

std::optional<Refusal> refusalOfRules(const Settings& settings, CostRange costs) {
    const Needs needs = methodOf(settings.algorithm).needs;
    const Rules& rules = settings.rules;
    if ((needs.plainGround || settings.leavesGrid()) && (!costs.uniform() || costs.cheapest != kPlainToll)) {
        return Refusal::TerrainCosts;
    }
    if (settings.leavesGrid() && rules.moves == Moves::Four) {
        return Refusal::FourMoves;
    }
    if (settings.leavesGrid() && rules.costs == Costs::Classic) {
        return Refusal::ClassicCosts;
    }
    if (needs.strictCorners && rules.moves == Moves::Eight && rules.corners != Corners::Strict) {
        return Refusal::CutCorners;
    }
    return std::nullopt;
}

bool movesCostAlike(const Grid& grid, const Rules& rules) {
    if (const Graph* graph = grid.graph()) {
        return std::ranges::adjacent_find(graph->edges(), std::not_equal_to(), &Graph::Edge::cost) ==
               graph->edges().end();
    }
    const CostRange costs = grid.costRange(rules.unit);
    return costs.uniform() && rules.directionCount(grid.lattice()) == grid.lattice().sideCount() &&
           std::ranges::all_of(grid.links(), [&](const Link& link) { return link.cost == costs.cheapest; });
}

} // namespace

std::optional<Refusal> refusalOf(const Settings& settings, const Grid& grid, std::size_t goalCount) {
    const Method& method = methodOf(settings.algorithm);
    if (const std::optional<Refusal> refusal = refusalOfWorld(settings, grid)) {
        return refusal;
    }
    if (method.needs.oneGoal && goalCount > 1) {
        return Refusal::SeveralGoals;
    }
    if (const std::optional<Refusal> refusal = refusalOfRules(settings, grid.costRange(settings.rules.unit))) {
        return refusal;
    }
    if (method.needs.consistentGuess && !scoringOn(grid, settings).keysNeverFall()) {
        return Refusal::InconsistentGuess;
    }
    if (method.traits.anyAngle() && settings.heuristicInUse() != Heuristic::Euclidean) {
        return Refusal::NotEuclidean;
    }
    if (method.traits.incremental && settings.heuristicInUse() == Heuristic::Landmarks) {
        return Refusal::StaleLandmarks;
    }
    if (settings.nearest && !method.traits.cellByCell()) {
        return Refusal::Nearest;
    }
    return settings.fewestTurns && method.traits.anyAngle() ? std::optional(Refusal::FewestTurns) : std::nullopt;
}

Guarantee guaranteeOf(const Settings& settings, const Grid& grid, std::size_t goalCount) {
    const Traits& traits = settings.traits();
    if (refusalOf(settings, grid, goalCount)) {
        return Guarantee::Refused;
    }
    if (settings.faultInUse() != Fault::None) {
        return Guarantee::Faulty;
    }
    if (settings.leavesGrid()) {
        return Guarantee::AnyAngle;
    }
    if (traits.successors == Successors::Entrances) {
        return Guarantee::ThroughEntrances;
    }
    if (traits.key == SortKey::H) {
        return Guarantee::IgnoresCostSoFar;
    }
    if (traits.key == SortKey::Moves) {
        return movesCostAlike(grid, settings.rules) ? Guarantee::Cheapest : Guarantee::CountsMoves;
    }
    if (traits.key == SortKey::Depth) {
        return Guarantee::FirstFound;
    }
    // A search that deepens opens nothing above its bound, so it loses nothing by stopping early.
    if (settings.stopsOnSight() && !traits.deepens &&
        (settings.usesHeuristic() || !movesCostAlike(grid, settings.rules))) {
        return Guarantee::StopsOnSight;
    }
    if (usesTypedGuess(settings, grid)) {
        return Guarantee::TypedGuess;
    }
    if (settings.heuristicInUse() == Heuristic::Formula) {
        return Guarantee::OwnFormula;
    }
    if (scoringOn(grid, settings).keysNeverFall()) {
        return Guarantee::Cheapest;
    }
    Settings unweighted = settings;
    unweighted.weight = 1;
    const Scoring plain = scoringOn(grid, unweighted);
    if (plain.keysNeverFall()) {
        return Guarantee::Weighted;
    }
    return plain.holdsOverSteps() ? Guarantee::IgnoresLinks : Guarantee::Overestimates;
}

Guarantee guaranteeFor(const Settings& settings, const Grid& grid, std::span<const Cell> goals) {
    const Guarantee guarantee = guaranteeOf(settings, grid, goals.size());
    return guarantee == Guarantee::TypedGuess ? judgeTypedGuess(settings, grid, goals) : guarantee;
}

} // namespace pathglass

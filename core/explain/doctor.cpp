#include "core/explain/doctor.h"

#include "core/search/solver.h"

#include <utility>

namespace pathglass {
namespace {

void checkCell(Diagnosis& diagnosis, Cell cell) {
    const Overestimate here{cell, diagnosis.guesses[cell], diagnosis.truths[cell]};
    const std::optional<Overestimate>& worst = diagnosis.worstOverestimate;
    ++diagnosis.cells;
    if (here.guess - here.truth > diagnosis.tolerance) {
        ++diagnosis.overestimated;
        if (!worst || here.guess - here.truth > worst->guess - worst->truth) {
            diagnosis.worstOverestimate = here;
        }
    }
}

void checkMoves(Diagnosis& diagnosis, const MoveMap& map, Cell from, bool everywhere) {
    const auto excessOf = [](const Inconsistency& move) { return move.fromGuess - move.toGuess - move.moveCost; };
    map.forEachMove(from, false, [&](Cell to, Cost cost) {
        Inconsistency move{from, to, diagnosis.guesses[from], diagnosis.guesses[to], cost};
        const Cost toBeat =
            diagnosis.worstInconsistency ? excessOf(*diagnosis.worstInconsistency) : diagnosis.tolerance;
        if (excessOf(move) > toBeat && (everywhere || diagnosis.truths[to] != kUnreachable)) {
            move.byLink = map.topology().move(from, to).kind == MoveKind::Link;
            diagnosis.worstInconsistency = move;
        }
    });
}

Settings remedyFor(const Settings& settings, const Grid& grid) {
    Settings unweighted = settings;
    unweighted.weight = std::min(settings.weight, 1.0);
    Settings standard = settings;
    standard.heuristic = Heuristic::Auto;
    // The automatic heuristic is sound only where nothing has been typed.
    if (usesTypedGuess(standard, grid)) {
        const bool measures = grid.graph() == nullptr && grid.links().empty();
        standard.heuristic = measures ? standard.heuristicInUse() : Heuristic::Zero;
    }
    for (const Settings& candidate : {unweighted, standard}) {
        Settings asAStar = candidate;
        asAStar.algorithm = Algorithm::AStar;
        asAStar.smoothing = Smoothing::None;
        asAStar.goalTest = GoalTest::Taken;
        asAStar.fault = Fault::None;
        if (candidate != settings && guaranteeOf(asAStar, grid) == Guarantee::Cheapest) {
            return candidate;
        }
    }
    standard.weight = unweighted.weight;
    return standard;
}

/// No setting mends a number that was typed too high.
std::optional<Settings> remedyForTyped(Settings settings, const Diagnosis& diagnosis) {
    if (settings.weightInUse() > 1) {
        settings.weight = 1;
        return settings;
    }
    const Traits& traits = settings.traits();
    const bool reopeningHelps = diagnosis.admissible() && traits.key == SortKey::GPlusH && !traits.deepens;
    return reopeningHelps && !std::exchange(settings.reopen, true) ? std::optional(settings) : std::nullopt;
}

} // namespace

Diagnosis diagnose(const Search& search) {
    Solver solver(search.grid, {.rules = search.settings.rules});
    // D* Lite has aimed only at the start, but the doctor asks what the same heuristic says of the way to the goals.
    Aim aim = search.scoring().aim();
    std::unique_ptr<const Targets> targets;
    if (aim.targets == nullptr) {
        std::vector<Cell> goals = search.goals;
        std::erase_if(goals, [&](Cell goal) { return !search.topology.isFree(goal); });
        targets = targetsFor(search.settings, search.topology, goals);
        aim.targets = targets.get();
    }
    const Scoring scoring(search.settings, search.topology, aim);
    Diagnosis diagnosis{.guesses = CostField(search.grid.bounds()), .truths = solver.costsTo(search.goals)};
    const bool typed = usesTypedGuess(search.settings, search.grid);
    if (search.settings.heuristicInUse() == Heuristic::Formula || typed || search.grid.graph() != nullptr) {
        diagnosis.tolerance = scoring.weighted(2) + 1;
    }
    const auto forEachJudged = [&](auto visit) {
        forEachCell(search.grid.bounds(), [&](Cell cell) {
            if (typed ? search.topology.isFree(cell) : diagnosis.truths[cell] != kUnreachable) {
                visit(cell);
            }
        });
    };
    forEachJudged([&](Cell cell) { diagnosis.guesses[cell] = scoring.weightedH(cell); });
    forEachJudged([&](Cell cell) {
        if (diagnosis.truths[cell] != kUnreachable) {
            checkCell(diagnosis, cell);
        }
        checkMoves(diagnosis, solver.map(), cell, typed);
    });
    if (diagnosis.truths[search.start] != kUnreachable) {
        diagnosis.bestCost = diagnosis.truths[search.start];
    }
    if (!diagnosis.admissible() || !diagnosis.consistent()) {
        diagnosis.remedy = typed ? remedyForTyped(search.settings, diagnosis) : remedyFor(search.settings, search.grid);
    }
    return diagnosis;
}

} // namespace pathglass

#include "core/explain/doctor.h"

#include "core/search/solver.h"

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

void checkMoves(Diagnosis& diagnosis, const Subject& subject, Cell from, Cost cheapestMove) {
    const Rules& rules = subject.settings.rules;
    const auto excessOf = [](const Inconsistency& move) { return move.fromGuess - move.toGuess - move.moveCost; };
    for (int direction = 0; direction < rules.directionCount(); ++direction) {
        const Cell to = from + kDirections[direction];
        if (!subject.grid.contains(to) || diagnosis.guesses[from] - diagnosis.guesses[to] <= cheapestMove) {
            continue;
        }
        const Inconsistency move{from, to, diagnosis.guesses[from], diagnosis.guesses[to],
                                 moveCost(subject.grid, rules, from, to)};
        const Cost toBeat =
            diagnosis.worstInconsistency ? excessOf(*diagnosis.worstInconsistency) : diagnosis.tolerance;
        if (excessOf(move) > toBeat && passage(subject.walkable, rules, from, to) == Passage::Clear) {
            diagnosis.worstInconsistency = move;
        }
    }
}

Settings remedyFor(const Settings& settings, TollRange tolls) {
    Settings unweighted = settings;
    unweighted.weight = std::min(settings.weight, 1.0);
    Settings standard = settings;
    standard.heuristic = Heuristic::Auto;
    for (const Settings& candidate : {unweighted, standard}) {
        Settings asAStar = candidate;
        asAStar.algorithm = Algorithm::AStar;
        asAStar.smoothing = Smoothing::None;
        if (candidate != settings && guaranteeOf(asAStar, tolls) == Guarantee::Cheapest) {
            return candidate;
        }
    }
    standard.weight = unweighted.weight;
    return standard;
}

} // namespace

Diagnosis diagnose(const Subject& subject) {
    const TollRange tolls = subject.grid.tollRange();
    const Scoring scoring(subject.settings, tolls, subject.goal, subject.landmarks.get());
    Diagnosis diagnosis{.guesses = CostField(subject.grid.bounds()),
                        .truths = Solver(subject.grid, {.rules = subject.settings.rules}).costsTo(subject.goal)};
    if (subject.settings.heuristicInUse() == Heuristic::Formula) {
        diagnosis.tolerance = scoring.weighted(2) + 1;
    }
    const auto forEachReaching = [&](auto visit) {
        forEachCell(subject.grid.bounds(), [&](Cell cell) {
            if (diagnosis.truths[cell] != kUnreachable) {
                visit(cell);
            }
        });
    };
    forEachReaching([&](Cell cell) { diagnosis.guesses[cell] = scoring.weightedH(cell); });
    const Cost cheapestMove = subject.settings.rules.lengths().straight * tolls.cheapest;
    forEachReaching([&](Cell cell) {
        checkCell(diagnosis, cell);
        checkMoves(diagnosis, subject, cell, cheapestMove);
    });
    if (diagnosis.truths[subject.start] != kUnreachable) {
        diagnosis.bestCost = diagnosis.truths[subject.start];
    }
    if (!diagnosis.admissible() || !diagnosis.consistent()) {
        diagnosis.remedy = remedyFor(subject.settings, tolls);
    }
    return diagnosis;
}

} // namespace pathglass

#include "core/audit/expansion_audit.h"

#include "core/audit/steered_search.h"
#include "core/audit/tie_habit.h"

#include <set>

namespace pathglass {
namespace {

/// Past this, causes are ranked without looking for their tie rules.
constexpr std::size_t kMostRankedSteps = 100'000;

/// What is left of a variation without its fault.
Variation arithmeticOf(const Variation& variation) {
    return {.diagonal = variation.diagonal,
            .guessedDiagonal = variation.guessedDiagonal == 1 ? 0 : variation.guessedDiagonal,
            .classic = variation.classic,
            .wholeGuess = variation.wholeGuess,
            .startsAtZero = variation.startsAtZero};
}

/// Empty unless the search reached a goal, by moves that the task's own rules allow.
std::optional<Cost> pathCostOf(LogReplayer& replayer, const LogFit& fit) {
    return fit.end ? replayer.costOf(fit.path) : std::nullopt;
}

void accept(LogReplayer& replayer, LogFit fit, Audit& audit) {
    audit.arithmetic = fit.variation;
    audit.goalLeftOut = fit.goalLeftOut;
    audit.cost = pathCostOf(replayer, fit);
    audit.habit = habitIn(replayer, audit.cells, fit);
    // A log of 10 and 14 without numbers may be right by the exact costs too, and keep a rule only by its own.
    if (!audit.habit && fit.variation == Variation()) {
        const SearchLog bare;
        for (const Variation& other : roundingsOf(fit.variation, replayer, 0, 1)) {
            if (audit.habit || audit.cells.size() > kMostRankedSteps) {
                break;
            }
            fit = follow(replayer, {audit.cells, bare}, other);
            audit.habit = fit.mistake ? std::nullopt : habitIn(replayer, audit.cells, fit);
        }
    }
    if (audit.habit) {
        audit.preset = presetOf(replayer, audit.cells, fit, *audit.habit);
        audit.ownTies = audit.preset == replayer.task().settings;
    }
}

bool hasRepeat(const Grid& grid, std::span<const Cell> cells) {
    const CellNumbers numbers{grid.bounds()};
    std::vector<bool> taken(numbers.nodeCount());
    for (const Cell cell : cells) {
        if (grid.contains(cell)) {
            if (taken[numbers.idOf(cell)]) {
                return true;
            }
            taken[numbers.idOf(cell)] = true;
        }
    }
    return false;
}

/// How many steps a log has from the first cell on that is a goal, or that has a move to one.
std::ptrdiff_t stepsFromSight(const AuditTask& task, const Topology& topology, std::span<const Cell> cells) {
    std::set<Cell> near(task.goals.begin(), task.goals.end());
    for (const Cell goal : task.goals) {
        for (const Move& move : topology.isFree(goal) ? topology.movesInto(goal) : std::vector<Move>()) {
            near.insert(move.legal() ? move.from : goal);
        }
    }
    return cells.end() - std::ranges::find_if(cells, [&](Cell cell) { return near.contains(cell); });
}

/// A program without a closed set is right until a fault lets it find a cheaper way into a cell that it took. Then it
/// `reopens`.
std::vector<LogFit> fittingFaults(LogReplayer& replayer, const Expansions& expansions, bool reopens,
                                  const AuditOptions& options) {
    const AuditTask& task = replayer.task();
    const Topology& topology = replayer.map().topology();
    std::vector<LogFit> fits;
    if (expansions.cells.front() != task.start ||
        !std::ranges::all_of(expansions.cells, [&](Cell cell) { return topology.isFree(cell); })) {
        return fits;
    }
    // No fault hides a path, so a whole log comes as far as a goal. These two tests spare a long log most replays.
    const std::span<const Cell> cells = expansions.cells;
    const Settings loosest = Variation{.fault = Fault::CutsCorners}.appliedTo(replayer.settings());
    if (replayer.cheapest().outcome == Outcome::Found && !task.settings.maxSteps &&
        stepsFromSight(task, Topology(task.grid, loosest.rules), cells) == 0) {
        return fits;
    }
    const bool endsOnSight = stepsFromSight(task, topology, cells) <= 2;
    const std::vector<Variation> all = faultyVariations(replayer.settings(), task.grid);
    for (double done = 2; Variation variation : all) {
        if (options.progress) {
            options.progress(done++ / static_cast<double>(all.size() + 3));
        }
        const auto isSame = [&](const LogFit& fit) {
            return fit.variation.fault == variation.fault && fit.variation.heuristic == variation.heuristic;
        };
        if (std::ranges::any_of(fits, isSame) || (variation.fault == Fault::StopsOnSeeingGoal && !endsOnSight)) {
            continue;
        }
        variation.reopens = reopens;
        if (LogFit fit = followAnyArithmetic(replayer, expansions, variation); !fit.mistake) {
            fits.push_back(std::move(fit));
        }
    }
    return fits;
}

/// A fault is likelier if it needs no other arithmetic, and if it leaves the ties to one plain rule.
void rank(LogReplayer& replayer, std::span<const Cell> cells, std::vector<LogFit>& fits) {
    const auto isExact = [](const LogFit& fit) { return !fit.variation.classic; };
    if (std::ranges::any_of(fits, isExact)) {
        std::erase_if(fits, std::not_fn(isExact));
    }
    if (fits.size() > 1 && cells.size() <= kMostRankedSteps) {
        std::ranges::stable_partition(fits,
                                      [&](const LogFit& fit) { return habitIn(replayer, cells, fit).has_value(); });
    }
    std::ranges::stable_partition(fits, [](const LogFit& fit) {
        const Variation arithmetic = arithmeticOf(fit.variation);
        return arithmetic.diagonal == 0 && arithmetic.guessedDiagonal == 0;
    });
}

/// Gives the likeliest cause its own numbers at the wrong step.
void addOwnNumbers(LogReplayer& replayer, Audit& audit) {
    Cause& cause = audit.causes.front();
    const Mistake& mistake = *audit.mistake;
    SteeredSearch search(replayer, replayer.settings(), cause.variation);
    for (int step = 1; step < mistake.step && !search.end() && !replayer.stop.stop_requested(); ++step) {
        search.take(audit.cells[step - 1]);
    }
    const auto reached = [&](Cell cell) {
        return search.find(cell) != nullptr ? std::optional(search.nodeAt(cell)) : std::nullopt;
    };
    cause.taken = reached(mistake.taken.cell);
    cause.due = mistake.due ? reached(mistake.due->cell) : std::nullopt;
}

/// A queue that holds a cell twice gives it twice, which may be all that is wrong, or may hide a known fault.
void judgeWithoutRepeats(LogReplayer& replayer, const SearchLog& log, Audit& audit) {
    const Expansions expansions{audit.cells, log, true};
    std::vector<LogFit> fits{followAnyArithmetic(replayer, expansions, {})};
    if (fits.front().mistake) {
        fits = fittingFaults(replayer, expansions, false, {});
    }
    if (!fits.empty()) {
        audit.withoutRepeats = fits.front().variation;
        audit.cost = pathCostOf(replayer, fits.front());
    }
}

} // namespace

void auditExpansions(LogReplayer& replayer, const SearchLog& log, const AuditOptions& options, Audit& audit) {
    const Expansions expansions{audit.cells, log};
    LogFit fit = followAnyArithmetic(replayer, expansions, {});
    const bool repeats = fit.mistake && hasRepeat(replayer.task().grid, audit.cells);
    std::vector<LogFit> faults =
        fit.mistake ? fittingFaults(replayer, expansions, repeats, options) : std::vector<LogFit>();
    rank(replayer, audit.cells, faults);
    if (!faults.empty() && arithmeticOf(faults.front().variation) != fit.variation) {
        fit = follow(replayer, expansions, arithmeticOf(faults.front().variation));
    } else if (faults.empty() && fit.mistake && fit.mistake->kind == Mistake::Kind::WrongNumber &&
               log.column(fit.mistake->value).decimals == 0) {
        LogFit rounded = followAnyArithmetic(replayer, expansions, {.printsWhole = true});
        fit = rounded.mistake ? std::move(fit) : std::move(rounded);
    }
    if (!fit.mistake) {
        accept(replayer, std::move(fit), audit);
        return;
    }
    audit.arithmetic = fit.variation;
    audit.mistake = fit.mistake;
    for (const LogFit& fault : faults) {
        audit.causes.push_back({fault.variation, pathCostOf(replayer, fault)});
    }
    if (!faults.empty()) {
        audit.cost = audit.causes.front().cost;
        addOwnNumbers(replayer, audit);
    } else if (repeats) {
        judgeWithoutRepeats(replayer, log, audit);
    }
}

} // namespace pathglass

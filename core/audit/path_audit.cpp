#include "core/audit/path_audit.h"

#include "core/audit/auditor.h"
#include "core/audit/following.h"
#include "core/audit/steered_search.h"
#include "core/world/possible_move.h"

namespace pathglass {
namespace {

using Kind = Mistake::Kind;

/// Once the searches for a path's cause have taken so many steps, no more are begun.
constexpr int kMostStepsTried = 4'000'000;

/// Puts the path the right way round, with its start and with the cells between its jumps.
void spellOut(const LogReplayer& replayer, Audit& audit) {
    const AuditTask& task = replayer.task();
    std::vector<Cell>& cells = audit.cells;
    if (!cells.empty() && cells.front() != task.start && hasEndsOfPath(replayer, cells)) {
        audit.reversed = cells.size() > 1 && replayer.isGoal(cells.front()) &&
                         (cells.back() == task.start || !replayer.isGoal(cells.back()));
        if (audit.reversed) {
            std::ranges::reverse(cells);
        }
        audit.startLeftOut = cells.front() != task.start;
        cells.insert(cells.begin(), audit.startLeftOut ? 1 : 0, task.start);
        std::map<std::size_t, std::string> strangers;
        for (const auto& [entry, name] : audit.strangers) {
            strangers[audit.reversed ? cells.size() - 1 - entry : entry + static_cast<int>(audit.startLeftOut)] = name;
        }
        audit.strangers = strangers;
    }
    if (task.settings.traits().successors != Successors::JumpPoints) {
        return;
    }
    std::vector<Cell> all;
    for (const Cell cell : cells) {
        const Cell jump = all.empty() ? Cell{} : cell - all.back();
        const Cell heading{std::clamp(jump.x, -1, 1), std::clamp(jump.y, -1, 1)};
        const int length = std::max(std::abs(jump.x), std::abs(jump.y));
        const bool straight =
            jump == heading * length && length <= kMaxSide && all.size() < CellNumbers{task.grid.bounds()}.nodeCount();
        for (int i = 1; straight && i < length; ++i) {
            all.push_back(all.back() + heading);
        }
        all.push_back(cell);
    }
    cells = std::move(all);
}

bool endsAsNearAsAny(LogReplayer& replayer, Cell end) {
    const AuditTask& task = replayer.task();
    const Result nearest =
        replayer.solver({.algorithm = Algorithm::Dijkstra, .rules = task.settings.rules, .nearest = true})
            .search({task.start, task.goals}, replayer.stop);
    if (nearest.outcome == Outcome::Found || nearest.path.empty()) {
        return false;
    }
    NearestCell nearer(task.grid.lattice(), task.start, task.goals);
    nearer.offer(end, 0);
    nearer.offer(nearest.path.back(), 1);
    return nearer.cell() == end;
}

std::optional<Mistake> firstIllegal(LogReplayer& replayer, const Topology& topology, std::span<const Cell> cells) {
    const AuditTask& task = replayer.task();
    if (!cells.empty() && cells.front() != task.start) {
        return Mistake{.kind = Kind::NotStart, .step = 1, .taken = {cells.front()}};
    }
    for (int step = 1; step < std::ssize(cells); ++step) {
        const Cell cell = cells[step];
        if (!topology.isFree(cell)) {
            return Mistake{
                .kind = task.grid.contains(cell) ? Kind::Blocked : Kind::OffMap, .step = step, .taken = {cell}};
        }
        if (const Move move = topology.move(cells[step - 1], cell); !move.legal()) {
            return Mistake{.kind = Kind::IllegalMove, .step = step, .taken = {cell}, .move = move};
        }
    }
    const bool arrives = cells.empty() ? replayer.cheapest().outcome != Outcome::Found
                                       : replayer.isGoal(cells.back()) ||
                                             (task.settings.nearest && endsAsNearAsAny(replayer, cells.back()));
    if (arrives) {
        return std::nullopt;
    }
    return Mistake{.kind = Kind::EndsEarly,
                   .step = std::max(1, static_cast<int>(cells.size())),
                   .taken = {cells.empty() ? kNowhere : cells.back()}};
}

/// Whether a legal path is as good as the search promises, by a variation's own reckoning.
bool keepsPromise(LogReplayer& replayer, std::span<const Cell> cells, const Variation& variation, Guarantee guarantee) {
    if (guarantee != Guarantee::Cheapest && guarantee != Guarantee::Weighted && guarantee != Guarantee::CountsMoves) {
        return true;
    }
    const Settings& settings = replayer.settings();
    const bool counts = guarantee == Guarantee::CountsMoves;
    const double allowed = guarantee == Guarantee::Weighted ? settings.weight : 1;
    if (!counts && variation == Variation()) {
        return static_cast<double>(*replayer.costOf(cells) - replayer.cheapest().cost) <=
               static_cast<double>(replayer.cheapest().cost) * (allowed - 1);
    }
    SteeredSearch search(replayer,
                         {.algorithm = counts ? Algorithm::BreadthFirst : Algorithm::Dijkstra, .rules = settings.rules},
                         variation);
    search.finish();
    if (!search.end()) {
        return false;
    }
    const Topology& topology = search.world().map.topology();
    Cost spent = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const Cost cost = topology.move(cells[i - 1], cells[i]).cost;
        spent = topology.sum(spent, counts ? kUnitCost : search.policy().charge(cells[i - 1], cells[i], cost));
    }
    // A rounded diagonal is itself rounded, by less than one part for each move.
    const auto excess = static_cast<double>(spent - search.find(*search.end())->key -
                                            std::ssize(cells) * static_cast<int>(variation.diagonal > 0));
    return excess <= static_cast<double>(search.find(*search.end())->key) * (allowed - 1);
}

/// Finds the moves that no cheapest path makes, by what each adds to the cheapest way on from it.
Mistake lossesOf(LogReplayer& replayer, std::span<const Cell> cells) {
    const Topology& topology = replayer.map().topology();
    const CostField rest =
        replayer.solver({.rules = replayer.settings().rules}).costsTo(replayer.task().goals, replayer.stop);
    Mistake mistake{.kind = Kind::Dearer};
    const auto lossOf = [&](const Move& move) { return topology.sum(move.cost, rest[move.to]) - rest[move.from]; };
    for (int step = 1; step < std::ssize(cells) && !replayer.stop.stop_requested(); ++step) {
        const Move move = topology.move(cells[step - 1], cells[step]);
        if (lossOf(move) > 0 && !mistake.move) {
            mistake = {.kind = Kind::Dearer, .step = step, .taken = {move.to}, .move = move, .loss = lossOf(move)};
            for (const Move& other : topology.movesFrom(move.from)) {
                if (!mistake.due && other.legal() && rest[other.to] != kUnreachable && lossOf(other) == 0) {
                    mistake.due = Node{other.to};
                }
            }
        } else if (lossOf(move) > std::max(mistake.loss, mistake.worstLoss)) {
            mistake.worstStep = step;
            mistake.worstLoss = lossOf(move);
        }
    }
    return mistake;
}

Mistake surplusOf(LogReplayer& replayer) {
    const AuditTask& task = replayer.task();
    const Result fewest = replayer.solver({.algorithm = Algorithm::BreadthFirst, .rules = task.settings.rules})
                              .search({task.start, task.goals}, replayer.stop);
    return {.kind = Kind::Longer, .fewestMoves = static_cast<int>(fewest.path.size()) - 1};
}

/// Whether the search gives just this path under one of the usual tie rules, if the path's own cells win their ties.
bool gives(LogReplayer& replayer, std::span<const Cell> cells, const Variation& variation, int& stepsTried) {
    using Order = ReplayQueue::Order;
    for (const bool steered : {true, false}) {
        for (const Order order : {Order{TieHabit::Guess::Low}, Order{.then = TieHabit::Then::Oldest}, Order{},
                                  Order{.then = TieHabit::Then::Name}, Order{.then = TieHabit::Then::Column}}) {
            if (stepsTried > kMostStepsTried) {
                return false;
            }
            SteeredSearch search(replayer, replayer.settings(), variation, nullptr, order);
            std::size_t next = 0;
            search.finish([&] {
                while (next + 1 < cells.size() && search.find(cells[next]) != nullptr &&
                       search.find(cells[next])->closed) {
                    ++next;
                }
                return steered ? cells[next] : kNowhere;
            });
            stepsTried += search.steps();
            if (search.end() && std::ranges::equal(search.pathTo(*search.end()), cells)) {
                return true;
            }
        }
    }
    return false;
}

void addCauses(LogReplayer& replayer, Guarantee guarantee, Audit& audit) {
    Settings like = replayer.settings();
    like.algorithm = judgesExpansions(like) ? like.algorithm : Algorithm::AStar;
    int stepsTried = 0;
    for (const Variation& variation : faultyVariations(like, replayer.task().grid)) {
        const Fault fault = variation.fault;
        const auto isSame = [&](const Cause& cause) {
            return cause.variation.fault == fault && cause.variation.heuristic == variation.heuristic;
        };
        const Topology topology(replayer.task().grid, variation.appliedTo(like).rules);
        if (std::ranges::any_of(audit.causes, isSame) || firstIllegal(replayer, topology, audit.cells)) {
            continue;
        }
        // These faults search rightly in a wrong world, so every path that is right there is theirs.
        const bool wrongWorld =
            fault == Fault::IgnoresTerrain || fault == Fault::DiagonalCostsOne || fault == Fault::CutsCorners;
        if ((wrongWorld && keepsPromise(replayer, audit.cells, variation, guarantee)) ||
            (judgesExpansions(replayer.settings()) && gives(replayer, audit.cells, variation, stepsTried))) {
            audit.causes.push_back({variation, audit.cost});
        }
    }
    // That a search stopped too soon explains the least: it seldom changes a path.
    std::ranges::stable_partition(audit.causes,
                                  [](const Cause& cause) { return cause.variation.fault != Fault::StopsOnSeeingGoal; });
}

} // namespace

bool hasEndsOfPath(const LogReplayer& replayer, std::span<const Cell> cells) {
    const AuditTask& task = replayer.task();
    const auto runs = [&](Cell first, Cell last) {
        return replayer.isGoal(last) && (first == task.start || couldBeMove(task.grid, task.start, first));
    };
    return !cells.empty() && (runs(cells.front(), cells.back()) || runs(cells.back(), cells.front()));
}

void auditPath(LogReplayer& replayer, Audit& audit, bool seeksCauses) {
    const AuditTask& task = replayer.task();
    audit.kind = LogKind::Path;
    spellOut(replayer, audit);
    const std::span<const Cell> cells = audit.cells;
    const Guarantee guarantee = guaranteeFor(replayer.settings(), task.grid, task.goals);
    audit.mistake = firstIllegal(replayer, replayer.map().topology(), cells);
    if (cells.empty()) {
        return;
    }
    if (!audit.mistake) {
        audit.cost = replayer.costOf(cells);
        if (!audit.bestCost || keepsPromise(replayer, cells, {}, guarantee)) {
            return;
        }
        for (const Variation& rounding : roundingsOf({}, replayer, *audit.cost - *audit.bestCost, *audit.cost)) {
            // How H is counted changes no path's cost.
            if (rounding.guessedDiagonal == 0 && keepsPromise(replayer, cells, rounding, guarantee)) {
                audit.arithmetic = rounding;
                return;
            }
        }
        audit.mistake = guarantee == Guarantee::CountsMoves ? surplusOf(replayer) : lossesOf(replayer, cells);
    }
    if (seeksCauses) {
        addCauses(replayer, guarantee, audit);
    }
}

} // namespace pathglass

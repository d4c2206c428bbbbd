#include "core/audit/tie_habit.h"

#include "core/audit/steered_search.h"
#include "core/trace/record.h"

namespace pathglass {
namespace {

using Guess = TieHabit::Guess;
using Then = TieHabit::Then;

/// For each direction, a bit for each that must be looked at before it.
using Precedence = std::array<unsigned, kDirectionCount>;

/// What a log shows of the order of neighbours: if that is the same everywhere, and if it alternates.
struct OrderEvidence {
    Precedence steady{};
    Precedence alternating{};

    void add(Cell from, int earlier, int later) {
        steady[later] |= bitOf(earlier);
        if ((from.x + from.y) % 2 == 0) {
            std::swap(earlier, later);
        }
        alternating[later] |= bitOf(earlier);
    }
};

/// Notes that a node won over its siblings of equal rank.
void noteSiblings(SteeredSearch& search, const ReplayNode& node, Then then, OrderEvidence& evidence) {
    const MoveMap& map = search.world().map;
    const Cell parent = search.openerOf(node);
    const std::optional<int> own = map.lattice().directionBetween(parent, search.cellOf(node));
    // Links are looked at after all the neighbours, even those that lead to one.
    const auto byLink = [&](Cell cell) { return map.walkable().links().between(parent, cell) != nullptr; };
    if (!own || byLink(search.cellOf(node))) {
        return;
    }
    forEachDirection(map.movesAt(parent) & ~bitOf(*own), [&](int direction) {
        const ReplayNode* sibling = search.find(map.lattice().neighbour(parent, direction));
        if (sibling != nullptr && !sibling->closed && search.rankOf(*sibling) == search.rankOf(node) &&
            !byLink(search.cellOf(*sibling))) {
            evidence.add(parent, then == Then::Oldest ? *own : direction, then == Then::Oldest ? direction : *own);
        }
    });
}

/// As near to the rules' own as the precedence allows. Empty if it contradicts itself.
std::optional<std::vector<std::uint8_t>> orderFrom(const Precedence& precedence, const Topology& topology) {
    const DirectionOrder& usual = topology.orderAt({1, 0});
    std::vector<std::uint8_t> order;
    for (unsigned placed = 0; std::ssize(order) < usual.size();) {
        const auto* const next = std::ranges::find_if(usual, [&](int direction) {
            return (placed & bitOf(direction)) == 0 && (precedence[direction] & ~placed) == 0;
        });
        if (next == usual.end()) {
            return std::nullopt;
        }
        placed |= bitOf(*next);
        order.push_back(static_cast<std::uint8_t>(std::ranges::find(kDirections, topology.lattice().heading(*next)) -
                                                  kDirections.begin()));
    }
    return order;
}

/// Fills in the habit's order.
bool keeps(LogReplayer& replayer, std::span<const Cell> cells, const LogFit& fit, TieHabit& habit) {
    const bool byOrder = habit.then <= Then::Oldest && replayer.task().grid.graph() == nullptr;
    SteeredSearch search(
        replayer, replayer.settings(), fit.variation, nullptr,
        ReplayQueue::Order{
            .guess = habit.guess, .then = habit.then, .bySteps = byOrder, .keepsPlace = habit.keepsPlace});
    OrderEvidence evidence;
    for (std::size_t entry = 0; entry < cells.size() + static_cast<int>(fit.goalLeftOut) && !search.end(); ++entry) {
        const Cell cell = entry < cells.size() ? cells[entry] : *fit.end;
        const ReplayNode& node = *search.find(cell);
        if (search.rankOf(node) != search.rankOf(*search.first()) || replayer.stop.stop_requested()) {
            return false;
        }
        if (byOrder) {
            noteSiblings(search, node, habit.then, evidence);
        }
        search.take(cell);
    }
    if (evidence.steady == Precedence{}) {
        return true;
    }
    const Topology& topology = search.world().map.topology();
    for (const bool alternate : {topology.rules().alternate, !topology.rules().alternate}) {
        if (const auto order = orderFrom(alternate ? evidence.alternating : evidence.steady, topology)) {
            habit.order = *order;
            habit.alternate = alternate;
            return true;
        }
    }
    return false;
}

/// Empty if this search has no such rule.
std::optional<Ties> tiesOf(const TieHabit& habit, Settings settings) {
    for (const Ties ties : {Ties::Newest, Ties::Oldest, Ties::LowH, Ties::HighH, Ties::Name, Ties::Column}) {
        settings.ties = ties;
        if (const TieHabit given = habitOf(settings);
            given.guess == habit.guess && given.then == habit.then && !habit.keepsPlace) {
            return settings.tiesInUse();
        }
    }
    return std::nullopt;
}

bool takesTheSameSteps(LogReplayer& replayer, std::span<const Cell> cells, const Settings& settings) {
    const auto trace =
        recordSearch(replayer.solver(settings), replayer.task().start, replayer.task().goals, replayer.stop);
    bool same = std::abs(trace->lastStep() - std::ssize(cells)) <= 1;
    for (int step = 1; same && step <= std::min<std::ptrdiff_t>(trace->lastStep(), std::ssize(cells)); ++step) {
        same = trace->step(step).node.cell == cells[step - 1];
    }
    return same;
}

} // namespace

std::optional<TieHabit> habitIn(LogReplayer& replayer, std::span<const Cell> cells, const LogFit& fit) {
    const Settings settings = fit.variation.appliedTo(replayer.settings());
    const TieHabit own = habitOf(settings);
    std::vector<TieHabit> habits{own};
    const bool guessSplits = settings.traits().key == SortKey::GPlusH && settings.heuristicInUse() != Heuristic::Zero;
    for (const Guess guess : {Guess::Ignored, Guess::Low, Guess::High}) {
        for (const Then then : {Then::Oldest, Then::Newest, Then::Name, Then::Column}) {
            if ((guess == Guess::Ignored || guessSplits) && (guess != own.guess || then != own.then) &&
                (then != Then::Column || replayer.task().grid.graph() == nullptr)) {
                habits.push_back({guess, then});
            }
            if ((guess == Guess::Ignored || guessSplits) && then <= Then::Oldest &&
                settings.traits().key <= SortKey::H) {
                habits.push_back({guess, then, true});
            }
        }
    }
    std::ranges::stable_partition(habits, [&](const TieHabit& habit) { return tiesOf(habit, settings).has_value(); });
    for (TieHabit& habit : habits) {
        if (keeps(replayer, cells, fit, habit)) {
            return habit;
        }
    }
    return std::nullopt;
}

std::optional<Settings> presetOf(LogReplayer& replayer, std::span<const Cell> cells, const LogFit& fit,
                                 const TieHabit& habit) {
    const std::optional<Ties> ties = tiesOf(habit, fit.variation.appliedTo(replayer.settings()));
    if (!ties) {
        return std::nullopt;
    }
    Settings preset = fit.variation.appliedTo(replayer.task().settings);
    preset.ties = preset.tiesInUse() == *ties ? preset.ties : *ties;
    if (!habit.order.empty()) {
        Rules rules = preset.rules;
        rules.order = habit.order;
        rules.alternate = habit.alternate;
        const Topology& topology = replayer.map().topology();
        const DirectionOrder asked(topology.lattice(), topology.directionCount(), rules.order, false);
        if (!std::ranges::equal(asked, topology.orderAt({1, 0})) || rules.alternate != preset.rules.alternate) {
            preset.rules = rules;
        }
    }
    // The habit knows nothing of the order of links, and settings nothing of a rounded diagonal.
    const bool sure = replayer.task().grid.links().empty() && fit.variation.diagonal == 0 &&
                      fit.variation.guessedDiagonal == 0 && fit.variation.wholeGuess == Variation::Whole::No;
    return sure || takesTheSameSteps(replayer, cells, preset) ? std::optional(preset) : std::nullopt;
}

} // namespace pathglass

#include "core/audit/following.h"

#include "core/audit/logged_numbers.h"
#include "core/audit/steered_search.h"

namespace pathglass {
namespace {

using Kind = Mistake::Kind;

Mistake mistakeAt(SteeredSearch& search, Kind kind, int step, Cell cell) {
    Mistake mistake{.kind = kind, .step = step, .taken = search.nodeAt(cell)};
    const ReplayNode* first = search.end() ? nullptr : search.first();
    if (first != nullptr && kind != Kind::WrongNumber) {
        mistake.due = search.nodeAt(search.cellOf(*first));
    }
    if (const ReplayNode* told = kind == Kind::Repeat || kind == Kind::WrongNumber ? search.find(cell) : first) {
        mistake.earlierStep = told->step;
        mistake.earlierG = told->earlierG >= 0 && !told->closed ? std::optional(told->earlierG) : std::nullopt;
    }
    return mistake;
}

/// Of a cell that cannot be taken now.
Mistake refusedAt(SteeredSearch& search, int step, Cell cell) {
    const Search& world = search.world().search;
    if (const ReplayNode* node = search.find(cell); node != nullptr && step > 1) {
        return mistakeAt(search, node->closed ? Kind::Repeat : Kind::NotFirst, step, cell);
    }
    const bool onMap = world.grid.graph() != nullptr ? world.grid.graph()->contains(cell) : world.grid.contains(cell);
    if (!onMap || !world.topology.isFree(cell)) {
        return mistakeAt(search, onMap ? Kind::Blocked : Kind::OffMap, step, cell);
    }
    Mistake mistake = mistakeAt(search, step == 1 ? Kind::NotStart : Kind::NotOpened, step, cell);
    const Lattice& lattice = world.grid.lattice();
    for (int direction = 0; world.grid.graph() == nullptr && direction < lattice.directionCount(); ++direction) {
        const Cell from = lattice.neighbour(cell, direction);
        if (const ReplayNode* near = search.find(from); near != nullptr && near->closed && !mistake.move) {
            mistake.move = world.topology.move(from, cell);
        }
    }
    return mistake;
}

/// The log has run out.
void conclude(SteeredSearch& search, int step, LogFit& fit) {
    fit.end = search.end() ? search.end() : search.goalDue();
    fit.goalLeftOut = fit.end && !search.end();
    if (fit.end) {
        fit.path = search.pathTo(*fit.end);
    } else if (search.first() != nullptr && search.steps() != search.settings().maxSteps) {
        // The cell at fault is the goal that waits nearest the front, if any does.
        Cell waiting = kNowhere;
        for (const Cell goal : search.world().search.goals) {
            const ReplayNode* node = search.find(goal);
            waiting =
                node != nullptr && (waiting == kNowhere || node->key < search.find(waiting)->key) ? goal : waiting;
        }
        fit.mistake = mistakeAt(search, Kind::EndsEarly, step, waiting);
    }
}

bool goesFurther(const LogFit& fit, const LogFit& than) {
    return !fit.mistake ||
           std::pair(fit.mistake->step, fit.mistake->value) > std::pair(than.mistake->step, than.mistake->value);
}

std::vector<Variation> diagonalsToTry(const LogFit& fit, const LogReplayer& replayer) {
    const Mistake& mistake = *fit.mistake;
    const Node& taken = mistake.taken;
    if (mistake.kind == Kind::NotFirst || (mistake.kind == Kind::EndsEarly && taken.reached())) {
        return roundingsOf(fit.variation, replayer, taken.f - mistake.due->f, taken.f);
    }
    if (mistake.kind != Kind::WrongNumber) {
        return {};
    }
    const Cost truth = std::array{taken.g, taken.h, taken.f}[static_cast<std::size_t>(mistake.value)];
    const auto gap = static_cast<Cost>(std::min(std::abs(mistake.logged - toNumber(truth)), 1e9) * kUnitCost);
    // Printing can double an error that is near its last place, and a weight multiplies one.
    std::vector<Variation> all =
        roundingsOf(fit.variation, replayer, std::min(gap / 4, std::max(Cost{0}, gap - kUnitCost / 10)),
                    taken.g + taken.h + taken.f);
    std::erase_if(all, [](const Variation& variation) { return variation.classic; });
    if (replayer.settings().rules.costs == Costs::Exact && replayer.task().grid.graph() == nullptr) {
        all.push_back(fit.variation);
        all.back().classic = true;
    }
    return all;
}

std::vector<Variation> arithmeticsToTry(const LogFit& fit, const LogReplayer& replayer) {
    std::vector<Variation> all = diagonalsToTry(fit, replayer);
    // A program that counts 10 and 14 keeps a straight line's length in an integer too.
    const Settings settings = fit.variation.appliedTo(replayer.settings());
    const Kind kind = fit.mistake->kind;
    if (settings.heuristicInUse() == Heuristic::Euclidean && replayer.task().grid.graph() == nullptr &&
        (kind == Kind::NotFirst || kind == Kind::WrongNumber || fit.mistake->taken.state == State::Open)) {
        for (const Variation::Whole whole : {Variation::Whole::Down, Variation::Whole::Nearest}) {
            all.push_back(fit.variation);
            all.back().classic = settings.rules.costs == Costs::Exact;
            all.back().wholeGuess = whole;
        }
    }
    return all;
}

} // namespace

LogFit follow(LogReplayer& replayer, const Expansions& expansions, const Variation& variation) {
    const std::span<const Cell> cells = expansions.cells;
    const CellRect bounds = replayer.task().grid.bounds();
    replayer.memory.nodes.reserve(std::min(CellNumbers{bounds}.nodeCount(), 2 * cells.size()));
    SteeredSearch search(replayer, replayer.settings(), variation);
    const bool numbered =
        std::ranges::any_of(expansions.log.numbers, [](const LoggedColumn& column) { return !column.values.empty(); });
    LogFit fit{variation};
    for (std::size_t entry = 0; entry < cells.size(); ++entry) {
        const Cell cell = cells[entry];
        const int step = static_cast<int>(entry) + 1;
        const ReplayNode* node = search.find(cell);
        if (expansions.skipsRepeats && node != nullptr && node->closed) {
            continue;
        }
        if (search.end() || replayer.stop.stop_requested()) {
            // A program that stops on seeing the goal may print it.
            const bool printsGoal = entry > 0 && !replayer.isGoal(cells[entry - 1]) && replayer.isGoal(cell) &&
                                    search.world().map.topology().move(cells[entry - 1], cell).legal();
            if (printsGoal && entry + 1 == cells.size()) {
                break;
            }
            fit.mistake = mistakeAt(search, Kind::PastEnd, step + static_cast<int>(printsGoal),
                                    cells[entry + static_cast<int>(printsGoal)]);
            fit.mistake->earlierStep = step - 1;
            return fit;
        }
        if (!search.mayTake(node)) {
            fit.mistake = refusedAt(search, step, cell);
            return fit;
        }
        if (const std::optional<LoggedValue> wrong =
                numbered ? wrongNumberOf(expansions.log, entry, search.nodeAt(cell), search.scoring(), variation)
                         : std::nullopt) {
            fit.mistake = mistakeAt(search, Kind::WrongNumber, step, cell);
            fit.mistake->value = *wrong;
            fit.mistake->logged = *expansions.log.column(*wrong).at(entry);
            return fit;
        }
        search.take(cell);
    }
    conclude(search, static_cast<int>(cells.size()) + 1, fit);
    return fit;
}

std::vector<Variation> roundingsOf(const Variation& variation, const LogReplayer& replayer, Cost gap, Cost size) {
    const Grid& grid = replayer.task().grid;
    const Settings settings = variation.appliedTo(replayer.settings());
    const bool octile = settings.heuristicInUse() == Heuristic::Octile && variation.guessedDiagonal == 0;
    const bool diagonals = settings.rules.moves == Moves::Eight && variation.fault != Fault::DiagonalCostsOne;
    std::vector<Variation> all;
    if (grid.graph() != nullptr || grid.lattice().isHex() || settings.rules.costs == Costs::Classic ||
        settings.traits().key >= SortKey::Moves || (!octile && !diagonals)) {
        return all;
    }
    const auto couldExplain = [&](double length) {
        return static_cast<double>(gap) <= 2 * std::abs(length - std::numbers::sqrt2) * static_cast<double>(size);
    };
    // Either of G and H may use the rounded constant while the other takes a square root.
    for (const auto& [inG, inH] : {std::pair(true, true), std::pair(true, false), std::pair(false, true)}) {
        for (const double length : {1.414, 1.41, 1.4142, 1.41421}) {
            if ((diagonals || !inG) && (octile || !inH) && couldExplain(length)) {
                all.push_back(variation);
                all.back().diagonal = inG ? length : 0;
                all.back().guessedDiagonal = inH ? length : variation.guessedDiagonal;
            }
        }
    }
    if (couldExplain(1.4) && !usesTypedGuess(settings, grid)) {
        all.push_back(variation);
        all.back().classic = true;
    }
    return all;
}

LogFit followAnyArithmetic(LogReplayer& replayer, const Expansions& expansions, const Variation& variation) {
    LogFit best = follow(replayer, expansions, variation);
    const SearchLog& log = expansions.log;
    // Many programs queue the start with 0, since it is first anyway.
    if (best.mistake && best.mistake->kind == Kind::WrongNumber && best.mistake->step == 1 &&
        (log.column(LoggedValue::F).at(0) == 0.0 || log.column(LoggedValue::H).at(0) == 0.0)) {
        Variation zeroed = variation;
        zeroed.startsAtZero = true;
        best = follow(replayer, expansions, zeroed);
    }
    if (!best.mistake) {
        return best;
    }
    const bool numbersDiffer = best.mistake->kind == Kind::WrongNumber;
    for (const Variation& other : arithmeticsToTry(best, replayer)) {
        LogFit fit = follow(replayer, expansions, other);
        // 10 and 14 are taken only on proof: all the log, or its numbers.
        if (!fit.mistake || (goesFurther(fit, best) &&
                             (numbersDiffer || (!other.classic && other.wholeGuess == Variation::Whole::No)))) {
            best = std::move(fit);
        }
        if (!best.mistake) {
            break;
        }
    }
    return best;
}

} // namespace pathglass

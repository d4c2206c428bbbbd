#include "core/explain/detour.h"

#include "core/search/solver.h"

namespace pathglass {
namespace {

bool findBarrier(const Subject& subject, Detour& detour) {
    detour.barredFrom = detour.asked.front();
    for (const Cell cell : detour.asked) {
        detour.barredAt = cell;
        detour.barrier = passage(subject.walkable, subject.settings.rules, detour.barredFrom, cell);
        if (detour.barrier != Passage::Clear) {
            return true;
        }
        detour.barredFrom = cell;
    }
    return false;
}

std::vector<Cell> pathAlong(Solver& solver, const Subject& subject, std::span<const Cell> route) {
    std::vector<Cell> path = solver.solve(subject.start, route.front()).path;
    const std::vector<Cell> rest = solver.solve(route.back(), subject.goal).path;
    if (path.empty() || rest.empty()) {
        return {};
    }
    path.insert(path.end(), route.begin() + 1, route.end());
    path.insert(path.end(), rest.begin() + 1, rest.end());
    return path;
}

void shareOutDifference(const Subject& subject, const Tally& via, Detour& detour) {
    const Rules& rules = subject.settings.rules;
    const Tally chosen = tallyOf(subject.grid, rules, subject.result.path).value_or(Tally{});
    for (TerrainId id = 0; id < subject.grid.palette().size(); ++id) {
        const Cost longer = via.over(id).length(rules.lengths()) - chosen.over(id).length(rules.lengths());
        const Toll toll = subject.grid.palette()[id].toll;
        detour.extraLength += longer * kPlainToll;
        if (longer == 0 || toll == kPlainToll) {
            continue;
        }
        TerrainShare share{id, via.over(id).cells(), chosen.over(id).cells(), longer * (toll - kPlainToll)};
        const double evenToll = toll - static_cast<double>(via.cost - chosen.cost) / static_cast<double>(longer);
        if (evenToll >= 1 && evenToll <= kMaxToll) {
            share.evenAt = evenToll / kPlainToll;
        }
        detour.shares.push_back(share);
    }
}

Detour::Verdict verdictOn(const Subject& subject, const Detour& detour) {
    const Result& chosen = subject.result;
    if (chosen.outcome != Outcome::Found) {
        return Detour::Verdict::NoChosenPath;
    }
    if (subject.settings.leavesGrid()) {
        return Detour::Verdict::OffGrid;
    }
    if (detour.cost != chosen.cost) {
        return detour.cost > chosen.cost ? Detour::Verdict::Dearer : Detour::Verdict::Cheaper;
    }
    return std::ranges::search(chosen.path, detour.asked).empty() ? Detour::Verdict::Tie : Detour::Verdict::OnPath;
}

} // namespace

Detour detourVia(const Subject& subject, std::vector<Cell> asked) {
    Detour detour{.asked = std::move(asked)};
    if (findBarrier(subject, detour)) {
        return detour;
    }
    const Rules& rules = subject.settings.rules;
    Solver solver(subject.grid, {.rules = rules});
    detour.path = pathAlong(solver, subject, detour.asked);
    if (detour.path.empty()) {
        detour.verdict = Detour::Verdict::Unreachable;
        return detour;
    }
    if (detour.asked.size() > 1) {
        std::vector<Cell> reversed(detour.asked.rbegin(), detour.asked.rend());
        std::vector<Cell> other = pathAlong(solver, subject, reversed);
        if (tallyOf(subject.grid, rules, other)->cost < tallyOf(subject.grid, rules, detour.path)->cost) {
            detour.asked = std::move(reversed);
            detour.path = std::move(other);
        }
    }
    const Tally via = *tallyOf(subject.grid, rules, detour.path);
    detour.cost = via.cost;
    detour.verdict = verdictOn(subject, detour);
    if (detour.verdict == Detour::Verdict::Dearer || detour.verdict == Detour::Verdict::Cheaper) {
        shareOutDifference(subject, via, detour);
    }
    return detour;
}

Field<std::uint8_t> cheapestCells(const Subject& subject) {
    Solver solver(subject.grid, {.rules = subject.settings.rules});
    const CostField spent = solver.costsFrom(subject.start);
    const CostField remaining = solver.costsTo(subject.goal);
    Field<std::uint8_t> cells(subject.grid.bounds());
    if (const Cost best = spent[subject.goal]; best != kUnreachable) {
        forEachCell(cells.bounds(),
                    [&](Cell cell) { cells[cell] = static_cast<std::uint8_t>(spent[cell] + remaining[cell] == best); });
    }
    return cells;
}

} // namespace pathglass

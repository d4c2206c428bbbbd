#include "core/check/level_check.h"

#include "core/check/passages.h"
#include "core/check/reachability.h"
#include "core/methods/typed_guess.h"
#include "core/search/solver.h"

#include <iterator>

namespace pathglass {
namespace {

std::vector<Finding> checkQueries(const Grid& grid, const MoveMap& map, Reachability& reach,
                                  std::span<const CheckedQuery> queries, const std::stop_token& stop) {
    std::vector<Finding> findings;
    std::optional<Solver> solver;
    for (int number = 0; number < std::ssize(queries) && !stop.stop_requested(); ++number) {
        const CheckedQuery& query = queries[number];
        if (query.start && !map.topology().isFree(*query.start)) {
            findings.push_back(
                {FindingKind::StartBlocked, {query.goals.empty() ? *query.start : query.goals.front()}, number});
            continue;
        }
        std::vector<Cell> joined;
        for (const Cell goal : query.goals) {
            if (!map.topology().isFree(goal)) {
                findings.push_back({FindingKind::GoalBlocked, {goal}, number});
            } else if (query.start && !reach.joins(*query.start, goal)) {
                findings.push_back({FindingKind::NoPath, {goal}, number});
            } else if (query.start) {
                joined.push_back(goal);
            }
        }
        if (query.budget && !joined.empty()) {
            if (!solver) {
                solver.emplace(withoutTypedGuesses(grid), Settings{.rules = map.rules()});
            }
            if (const Result result = solver->search({*query.start, joined}, stop);
                result.cost > budgetFromNumber(*query.budget)) {
                findings.push_back({FindingKind::OverBudget, {result.path.back()}, number, result.cost});
            }
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return findings;
}

std::vector<Finding> findLinksAtWalls(const Grid& grid, const Topology& topology) {
    std::vector<Finding> findings;
    for (const Link& link : grid.links()) {
        const bool toldAlready = link.to < link.from && grid.links().between(link.to, link.from) != nullptr;
        if (!toldAlready && (!topology.isFree(link.from) || !topology.isFree(link.to))) {
            findings.push_back({FindingKind::LinkMeetsWall, {link.from, link.to}});
        }
    }
    return findings;
}

} // namespace

std::optional<std::vector<Finding>> checkLevel(const Grid& grid, const Rules& rules,
                                               std::span<const CheckedQuery> queries, const std::stop_token& stop) {
    const MoveMap map(grid, rules);
    Reachability reach(map, queries, stop);
    std::vector<Finding> findings = checkQueries(grid, map, reach, queries, stop);
    const auto add = [&](std::vector<Finding> more) { std::ranges::move(more, std::back_inserter(findings)); };
    if (map.rules().agentSize == 1 || grid.lattice().isHex()) {
        add(reach.unreached(FindingKind::Unreachable));
    } else if (!stop.stop_requested()) {
        const MoveMap small(groundFor(grid, rules.unit), {rules.moves, rules.corners, rules.costs});
        const Reachability reachOfSmall(small, queries, stop);
        add(reachOfSmall.unreached(FindingKind::Unreachable));
        std::vector<Finding> cutOff = reach.unreached(FindingKind::UnreachableByAgent);
        const CellMask& bySmall = reachOfSmall.reached();
        std::erase_if(cutOff, [&](const Finding& area) { return !bySmall.has(bySmall.indexOf(area.cells.front())); });
        add(std::move(cutOff));
        add(findNarrowPassages(small, reach.regions(), map.rules().agentSize, stop));
    }
    add(reach.pits(queries));
    add(findLinksAtWalls(grid, map.topology()));
    add(findDiagonalGaps(map));
    add(findChokePoints(map, reach.reached(), stop));
    std::ranges::stable_sort(findings, {}, &Finding::kind);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(findings));
}

} // namespace pathglass

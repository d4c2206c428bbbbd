#pragma once

#include "core/query/result.h"
#include "core/search/engine/search_job.h"

#include <bit>

namespace pathglass {

struct SearchEnd {
    Outcome outcome = Outcome::NoPath;
    Cell nearest; ///< the goal, or where asked for, the closed cell nearest to it
    int expanded = 0;
};

/// The order in which a search looks from a cell.
struct Looks {
    const DirectionOrder* order; ///< null for the usual one

    unsigned placesOf(unsigned moves) const { return order == nullptr ? moves : order->placesOf(moves); }
    int directionAt(int place) const { return order == nullptr ? place : (*order)[place]; }
};

/// Opens the sources, unless the job resumes a search. Returns the nearest cell so far.
template <typename Nodes, typename Open> NearestCell beginSlice(const SearchJob& job, const Nodes nodes, Open& open) {
    NearestCell nearest(job.map.lattice(), job.sources.empty() ? kNowhere : job.sources.front(), job.goals);
    if (job.slice.resumes()) {
        nearest.soFar() = job.nearest;
        return nearest;
    }
    for (const Cell source : job.sources) {
        nodes.reach(nodes.indexOf(source), 0, 0);
        open.push({job.startKey, 0, pack(source)});
    }
    return nearest;
}

/// The tuned loop: A*, Dijkstra, greedy and breadth-first differ only in their key. Unless `AnyConventions`, it
/// knows only the usual order and goal test, and keys of G plus H that never fall, so that the rest costs those
/// nothing. It runs one slice, and all that the next needs is in the node table, the open list and `job.nearest`.
template <bool AnyConventions, typename Key, typename Ground, typename LatticeSteps, OpenList Open, typename Recorder>
[[gnu::noinline]] SearchEnd bestFirst(const SearchJob& job, const Key key, const Ground ground,
                                      const LatticeSteps& steps, Open& open, Recorder& recorder) {
    const SearchNodes<AnyConventions> nodes(job);
    const std::uint8_t* const legalMoves = job.map.moves(job.backward) + job.map.indexOf({0, 0});
    const auto isLive = [nodes](const OpenEntry& entry) { return nodes.isLive(entry); };
    const auto forEachOpen = [&open, isLive](auto visit) {
        open.forEach([&](const OpenEntry& entry) { visit(entry.cell, isLive(entry)); });
    };

    const bool stopsOnSight = AnyConventions && job.settings.stopsOnSight();
    const Topology& topology = job.map.topology();
    const bool usualOrder = !AnyConventions || topology.hasUsualOrder();
    const int maxSteps = job.settings.maxSteps.value_or(Slice::kEndless);
    const int lastStep = std::min(maxSteps, job.slice.until);
    const bool wantsNearest = job.settings.nearest || job.settings.maxSteps;
    NearestCell nearest = beginSlice(job, nodes, open);

    for (int expanded = job.slice.from;;) {
        const bool atLimit = expanded == lastStep;
        if (atLimit && expanded != maxSteps) [[unlikely]] {
            job.nearest = nearest.soFar();
            return {Outcome::Cancelled, nearest.cell(), expanded};
        }
        OpenEntry current;
        if (!open.pop(current, isLive) || !key.affords(current.g)) [[unlikely]] {
            return {Outcome::NoPath, nearest.cell(), expanded};
        }
        if (atLimit) [[unlikely]] {
            return {Outcome::StepLimit, nearest.cell(), expanded};
        }
        ++expanded;
        const Cell cell = unpack(current.cell);
        const std::ptrdiff_t index = nodes.indexOf(cell);
        if (key.isGoal(cell)) [[unlikely]] {
            recorder.expanded(current, nodes.directionInto(index), 0);
            return {Outcome::Found, cell, expanded};
        }
        const auto keyOf = keysAround(key, current);
        nodes.close(index);
        if (wantsNearest) [[unlikely]] {
            nearest.offer(cell, current.g);
        }

        nodes.prefetchAround(index);
        prefetchCorners(&legalMoves[index], 2 * nodes.stride(), 0);
        ground.prefetchAround(index, nodes.stride());
        key.prefetchAround(cell);

        const Around& around = steps.from(cell);
        const unsigned cheaper =
            legalMoves[index] & nodes.template cheaperMoves<LatticeSteps>(index, current.g, ground, around);
        const Looks looks{usualOrder ? nullptr : &topology.orderAt(cell)};
        unsigned reached = 0;
        for (unsigned left = looks.placesOf(cheaper); left != 0; left &= left - 1) {
            const int direction = looks.directionAt(std::countr_zero(left));
            const Cell neighbour = cell + around.steps[direction];
            const std::ptrdiff_t next = index + around.offsets[direction];
            const Cost g = current.g + ground.moveCost(LatticeSteps::isDiagonal(direction), index, next);
            recorder.reached(nodes.reach(next, g, direction));
            open.push({keyOf(direction, neighbour, g), g, pack(neighbour)});
            reached |= bitOf(direction);
            if (stopsOnSight && key.isGoal(neighbour)) [[unlikely]] {
                recorder.expanded(current, nodes.directionInto(index), reached);
                return {Outcome::Found, neighbour, expanded};
            }
        }
        recorder.expanded(current, nodes.directionInto(index), cheaper);
        if (!recorder.betweenSteps(forEachOpen)) [[unlikely]] {
            return {Outcome::Cancelled, cell, expanded};
        }
    }
}

} // namespace pathglass

#pragma once

#include "core/query/result.h"
#include "core/search/engine/loop_policies.h"
#include "core/search/engine/nearest_cell.h"
#include "core/search/engine/node_table.h"

#include <bit>
#include <limits>

namespace pathglass {

struct SearchJob {
    const MoveMap& map;
    const Settings& settings;
    NodeTable& nodes;
    std::span<const Cell> sources;
    std::span<const Cell> goals;
    Cost startKey;
    bool backward = false;
};

struct SearchEnd {
    Outcome outcome = Outcome::NoPath;
    Cell nearest; ///< the goal, or where asked for, the closed cell nearest to it
    int expanded = 0;
};

/// The moves from one cell that a search follows, and their order.
struct Looks {
    unsigned moves = 0;
    unsigned places = 0;                   ///< of those moves in the order
    const DirectionOrder* order = nullptr; ///< null for the usual one
    Cell seenGoal = kNowhere;

    int directionAt(int place) const { return order == nullptr ? place : (*order)[place]; }
};

/// Under any conventions. A search that stops on seeing a goal follows no move after that one.
template <typename Key>
Looks looksAt(const SearchJob& job, Cell cell, unsigned moves, const Key& key, bool stopsOnSight) {
    Looks looks{stopsOnSight ? 0 : moves, 0, &job.map.topology().orderAt(cell)};
    looks.order->forEach(stopsOnSight ? moves : 0, [&](int direction) {
        if (const Cell next = job.map.lattice().neighbour(cell, direction); looks.seenGoal == kNowhere) {
            looks.moves |= bitOf(direction);
            looks.seenGoal = key.isGoal(next) ? next : kNowhere;
        }
    });
    looks.places = looks.order->placesOf(looks.moves);
    return looks;
}

/// A bit for each neighbour whose stored G is above what this cell's offers, whether or not the move is legal. All are
/// compared before any is acted on: a branch apiece would often be mispredicted.
template <typename LatticeSteps, typename Ground, typename Around>
[[gnu::always_inline]] inline unsigned cheaperMoves(const Cost* best, std::ptrdiff_t index, Cost stored,
                                                    const Ground& ground, const Around& around) {
    unsigned cheaper = 0;
#pragma GCC unroll 8
    for (int direction = LatticeSteps::kCount - 1; direction >= 0; --direction) {
        const std::ptrdiff_t next = index + around.offset(direction);
        const Cost offered = stored + ground.moveCost(LatticeSteps::isDiagonal(direction), index, next);
        cheaper = 2 * cheaper +
                  static_cast<unsigned>(static_cast<std::uint64_t>(offered) < static_cast<std::uint64_t>(best[next]));
    }
    return cheaper;
}

/// The tuned loop: A*, Dijkstra, greedy and breadth-first differ only in their key. Unless `AnyConventions`, it
/// knows only the usual order and goal test, so that the others cost those nothing.
template <bool AnyConventions, typename Key, typename Ground, typename LatticeSteps, OpenList Open, typename Recorder>
SearchEnd bestFirst(const SearchJob& job, const Key key, const Ground ground, const LatticeSteps steps, Open& open,
                    Recorder& recorder) {
    const std::ptrdiff_t stride = job.map.stride();
    const std::ptrdiff_t firstCell = job.map.indexOf({0, 0});
    const auto indexOf = [stride](Cell cell) { return cell.y * stride + cell.x; };
    const std::uint8_t* const legalMoves = job.map.moves(job.backward) + firstCell;
    Cost* const best = job.nodes.best.data() + firstCell;
    Mark* const marks = job.nodes.marks.data() + firstCell;
    const Cost floor = job.nodes.floor;
    const Cost unseen = job.nodes.unseen;

    // Storing a G of zero seals a cell: nothing can improve on it.
    const bool sealWhenOpened = job.settings.traits().key == SortKey::Moves;
    const bool sealWhenClosed = !job.settings.reopen;
    const Cost storedG = sealWhenOpened ? 0 : -1;
    const auto isLive = [=](const OpenEntry& entry) {
        return best[indexOf(unpack(entry.cell))] == floor + (entry.g & storedG);
    };
    const auto forEachOpen = [&open, isLive](auto visit) {
        open.forEach([&](const OpenEntry& entry) { visit(entry.cell, isLive(entry)); });
    };

    const bool stopsOnSight = job.settings.stopsOnSight();
    const bool usualConventions = !AnyConventions || (!stopsOnSight && job.map.topology().hasUsualOrder());
    const int maxSteps = job.settings.maxSteps.value_or(std::numeric_limits<int>::max());
    const bool wantsNearest = job.settings.nearest || job.settings.maxSteps;
    NearestCell nearest(job.map.lattice(), job.sources.empty() ? kNowhere : job.sources.front(), job.goals);

    for (const Cell source : job.sources) {
        best[indexOf(source)] = floor;
        open.push({job.startKey, 0, pack(source)});
    }

    int expanded = 0;
    for (OpenEntry current; open.pop(current, isLive) && key.affords(current.g);) {
        if (expanded == maxSteps) [[unlikely]] {
            return {Outcome::StepLimit, nearest.cell(), expanded};
        }
        ++expanded;
        const Cell cell = unpack(current.cell);
        const std::ptrdiff_t index = indexOf(cell);
        if (key.isGoal(cell)) [[unlikely]] {
            recorder.expanded(current, directionOf(marks[index]), 0);
            return {Outcome::Found, cell, expanded};
        }
        if (sealWhenClosed) {
            best[index] = floor;
        } else {
            marks[index] = static_cast<Mark>(static_cast<unsigned>(marks[index]) | kClosedBit);
        }
        if (wantsNearest) [[unlikely]] {
            nearest.offer(cell, current.g);
        }

        prefetchCorners(&best[index], 2 * stride, 3);
        prefetchCorners(&best[index], 0, 6);
        prefetchCorners(&legalMoves[index], 2 * stride, 0);
        prefetchCorners(&marks[index], 2 * stride, 0);
        ground.prefetchAround(index, stride);
        key.prefetchAround(cell);

        const auto& around = steps.from(cell);
        const unsigned cheaper =
            legalMoves[index] & cheaperMoves<LatticeSteps>(best, index, floor + current.g, ground, around);
        const Looks looks = usualConventions ? Looks{cheaper, cheaper} : looksAt(job, cell, cheaper, key, stopsOnSight);
        for (unsigned left = looks.places; left != 0; left &= left - 1) {
            const int direction = looks.directionAt(std::countr_zero(left));
            const Cell neighbour = cell + around.step(direction);
            const std::ptrdiff_t next = indexOf(neighbour);
            const Cost g = current.g + ground.moveCost(LatticeSteps::isDiagonal(direction), index, next);
            const bool reopened = !sealWhenClosed && best[next] < unseen && isClosed(marks[next]);
            recorder.reached(reopened ? PriorState::Closed : static_cast<PriorState>(best[next] < unseen));
            best[next] = floor + (g & storedG);
            marks[next] = static_cast<Mark>(direction);
            open.push({key.key(neighbour, g, current.key), g, pack(neighbour)});
        }
        recorder.expanded(current, directionOf(marks[index]), looks.moves);
        if (looks.seenGoal.x >= 0) [[unlikely]] {
            return {Outcome::Found, looks.seenGoal, expanded};
        }
        if (!recorder.betweenSteps(forEachOpen)) [[unlikely]] {
            return {Outcome::Cancelled, cell, expanded};
        }
    }
    return {Outcome::NoPath, nearest.cell(), expanded};
}

} // namespace pathglass

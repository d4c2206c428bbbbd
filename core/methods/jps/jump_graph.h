#pragma once

#include "core/methods/jps/jump_space.h"
#include "core/methods/jps/jump_table.h"
#include "core/world/squares.h"

namespace pathglass {

/// A way into a node, which may be cheaper than any that is known.
struct JumpOffer {
    Cost g = 0;
    JumpId id = 0;
    PackedCell cell{};
    Cost guess = 0; ///< if it is worked out before the offers are sifted
};

/// Jump points, each joined to those that one sweep and one straight run reach. The cells where a sweep bends are never
/// put on the open list. If it is `Tabled`, what a table holds is not scanned for.
template <bool Tabled> class JumpGraph : public JumpSpace {
public:
    /// `offers` has room for two from each cell of every sweep.
    JumpGraph(const JumpSpace& space, const Scoring& scoring, const JumpTable* table, Cell start, JumpOffer* offers)
        : JumpSpace(space), scoring_(scoring), table_(table), offers_(offers),
          guessIsLinear_(scoring.isLinear() && !scoring.guessesByLandmarks()) {
        for (int direction = 0; direction < kStraightCount; ++direction) {
            clearOfGoal_[direction] = bits.wayToWall(goal, direction);
        }
        const Landmarks* landmarks = scoring.aim().landmarks;
        if (Tabled && landmarks != nullptr && landmarks->hasRows() && landmarks->covers(start)) {
            landmarks_ = landmarks;
            goalRow_ = landmarks->rowOf(goal);
        }
    }

    template <typename Search> void successors(const TakenNode& taken, Search& search) const {
        // No way through this node can beat a clear one to the goal, so then nothing else is scanned.
        const bool arrives = goalIsInReachOfBend(taken.cell) && reachesBend(taken);
        const bool looksUp = Tabled && followsRun(taken.id) && table_->holds(taken.id);
        if (log != nullptr) [[unlikely]] {
            show(taken.id, arrives, looksUp);
        }
        JumpOffer* end = offers_;
        // Which offers are better cannot be foreseen, so they are sifted without a branch. A log is told of them all.
        const auto sift = [&end, &known = nodes, all = log != nullptr](const JumpOffer& offer) {
            *end = offer;
            end += static_cast<int>(known.isAbove(offer.id, offer.g)) | static_cast<int>(all);
        };
        if (arrives) [[unlikely]] {
            sift(offerOf(taken, goal, kEitherEnd));
        } else if (looksUp && landmarks_ != nullptr) {
            // The landmarks' bound is slow to come. Begun now, it is ready by the time that the open list needs it.
            lookUp(taken, [&](JumpOffer offer) {
                table_->prefetchHitsOf(offer.id);
                offer.guess = landmarksGuessAt(offer);
                sift(offer);
            });
            for (const JumpOffer& offer : std::span(offers_, end)) {
                search.offerSifted(offer.id, offer.g, offer.g + offer.guess, taken.id);
            }
            return;
        } else if (looksUp) [[likely]] {
            lookUp(taken, sift);
        } else {
            scan(taken, sift);
        }
        for (const JumpOffer& offer : std::span(offers_, end)) {
            prefetchScansOf(offer);
            search.offerSifted(offer.id, offer.g, offer.g + guessAt(offer), taken.id);
        }
    }

private:
    /// A sweep pauses so many moves after it stops nearing the goal, and its cell waits on the open list like a
    /// jump point. Otherwise a short query would scan all the open ground in view.
    static constexpr int kSweepPatience = 32;
    static_assert(kSweepPatience >= kWordCells);

    int limitOf(Cell from, int sweep) const {
        const Cell offset = goal - from;
        const Cell move = kDirections[sweep];
        const int nearing = std::min(offset.y * move.y, offset.x * move.x + (move.x == 0 ? kMaxSide : 0));
        return kSweepPatience + (nearing & ~(nearing >> 31)); // not below 0, without a branch
    }

    /// Whether no wall lies between the goal and the bend of the way there.
    bool goalIsInReachOfBend(Cell from) const {
        const Cell offset = from - goal;
        // The bend is so far to one side of the goal or, if that is negative, above or below it.
        const int aside = std::abs(offset.x) - (moves == Moves::Four ? 0 : std::abs(offset.y));
        const int across = clearOfGoal_[1 + 2 * static_cast<int>(offset.x < 0)];
        const int upright = clearOfGoal_[2 * static_cast<int>(offset.y > 0)];
        return static_cast<unsigned>(aside + upright) <= static_cast<unsigned>(across + upright);
    }

    bool reachesBend(const TakenNode& taken) const {
        const Cell bend = bendBetween(taken.cell, goal, moves);
        const int length = stepsAcross(bend - taken.cell);
        const int first = directionBetween({}, unitTowards((length == 0 ? goal : bend) - taken.cell));
        return (directionsFrom(taken) & bitOf(first)) != 0 &&
               (length == 0 || bits.sweepLength(taken.cell, first, length) == length);
    }

    JumpOffer offerOf(const TakenNode& taken, Cell cell, int arrival) const {
        return {taken.g + costOf(cell - taken.cell), idOf(cell, arrival), pack(cell)};
    }

    template <typename Sift> void lookUp(const TakenNode& taken, Sift sift) const {
        const LinearGuess cost = costOf;
        for (const JumpId id : table_->hitsOf(taken.id)) {
            const PackedCell cell = table_->cellOf(numberIn(id));
            sift(JumpOffer{taken.g + cost(unpack(cell) - taken.cell), id, cell});
        }
    }

    template <typename Sift> void scan(const TakenNode& taken, Sift sift) const {
        forEachSweep(directionsFrom(taken), moves, [&](int direction, unsigned firstRuns) {
            const auto limit = [&] { return limitOf(taken.cell, direction); };
            const int length = bits.forEachHit({taken.cell, direction, firstRuns}, limit, [&](const JumpHit& hit) {
                if constexpr (Tabled) {
                    table_->prefetchRowOf(numberIn(hit.id));
                }
                sift({taken.g + hit.swept * sweepMove + hit.ran * runMove, hit.id, hit.cell});
            });
            if (length >= kSweepPatience && length == limit()) [[unlikely]] {
                sift(offerOf(taken, taken.cell + kDirections[direction] * length, kSwept + direction));
            }
        });
    }

    /// The scoring's H, by the quickest way.
    Cost guessAt(const JumpOffer& offer) const {
        if (guessIsLinear_) {
            return linearGuessAt(offer);
        }
        if (Tabled && landmarks_ != nullptr && followsRun(offer.id)) [[likely]] {
            return landmarksGuessAt(offer);
        }
        return offer.cell == pack(goal) ? 0 : anyGuessAt(unpack(offer.cell));
    }
    Cost linearGuessAt(const JumpOffer& offer) const { return scoring_.metric().linear()(unpack(offer.cell) - goal); }
    Cost landmarksGuessAt(const JumpOffer& offer) const {
        return std::max(linearGuessAt(offer), landmarks_->bound(table_->rowOf(numberIn(offer.id)), goalRow_));
    }
    [[gnu::noinline]] Cost anyGuessAt(Cell cell) const { return scoring_.h(cell); }

    [[gnu::always_inline]] void prefetchScansOf(const JumpOffer& offer) const {
        if (!followsRun(offer.id)) [[unlikely]] {
            return;
        }
        if constexpr (Tabled) {
            table_->prefetchHitsOf(offer.id);
        } else {
            const Cell cell = unpack(offer.cell);
            prefetch(map.moves(), map.indexOf(cell));
            prefetch(map.moves(), map.indexOf(cell - kDirections[arrivalIn(offer.id)]));
            bits.prefetchBeside(cell, offer.id);
        }
    }

    [[gnu::noinline, gnu::cold]] void show(JumpId id, bool arrives, bool looksUp) const {
        const TakenNode taken{.id = id, .cell = cellOf(id)};
        const Cell from = taken.cell;
        const auto showWay = [&](Cell to) {
            showScan(from, bendBetween(from, to, moves));
            showScan(bendBetween(from, to, moves), to);
        };
        showForced(taken);
        if (arrives) {
            showWay(goal);
        } else if (looksUp) {
            std::ranges::for_each(table_->hitsOf(id), [&](JumpId hit) { showWay(cellOf(hit)); });
        } else {
            forEachSweep(directionsFrom(taken), moves,
                         [&](int sweep, unsigned runs) { showSweep({from, sweep, runs}); });
        }
    }

    void showSweep(const JumpSweep& sweep) const {
        const Cell move = kDirections[sweep.direction];
        const int limit = limitOf(sweep.from, sweep.direction);
        const int length = bits.sweepLength(sweep.from, sweep.direction, limit);
        showScan(sweep.from, sweep.from + move * length);
        for (int swept = 0; swept <= std::min(length, limit - 1) && log->detailed(); ++swept) {
            const Cell at = sweep.from + move * swept;
            forEachDirection(runsBeside(sweep.direction) & (swept == 0 ? sweep.firstRuns : ~0U),
                             [&](int run) { showScan(at, endOfRun(at, run).cell); });
        }
    }

    const Scoring& scoring_;
    const JumpTable* table_;
    JumpOffer* offers_;
    std::array<int, kStraightCount> clearOfGoal_{}; ///< the moves from the goal to a wall
    const Landmarks* landmarks_ = nullptr;          ///< only if the table's rows give their bound
    Landmarks::Row goalRow_{};
    bool guessIsLinear_;
};

} // namespace pathglass

#pragma once

#include "core/memory/bytes.h"
#include "core/methods/jps/jump_rules.h"
#include "core/search/open/open_entry.h"

#include <cstring>

namespace pathglass {

/// Fills in the cells between jump points, from the goal back. After a short search, this is much of the work.
class JumpPath {
public:
    void reserve(std::size_t moves) {
        if (cells_.size() < moves + 2 * kBurst) {
            cells_.resize(moves + moves / 2 + 2 * kBurst);
        }
    }

    /// Begins one of at most so many moves.
    void begin(Cell goal, std::size_t moves) {
        reserve(moves);
        first_ = &cells_.back();
        first_->bits = bitsOf(goal);
    }

    /// Puts in front the sweep from `from` and the run that lead to `to`, which is the first cell so far.
    void prepend(Cell from, Cell to, Moves moves) {
        const Cell offset = to - from;
        const Cell sign{1 - 2 * static_cast<int>(offset.x < 0), 1 - 2 * static_cast<int>(offset.y < 0)};
        const Cell size{offset.x * sign.x, offset.y * sign.y};
        const Cell sweep{moves == Moves::Four ? 0 : sign.x, sign.y};
        const int swept = moves == Moves::Four ? size.y : std::min(size.x, size.y);
        const Cell run = offset - sweep * swept;
        prependLine(to, {static_cast<int>(run.x != 0) * sign.x, static_cast<int>(run.y != 0) * sign.y},
                    std::abs(run.x + run.y));
        prependLine(to - run, sweep, swept);
    }

    std::vector<Cell> cells() { return {first_, cells_.data() + cells_.size()}; }
    std::size_t bytes() const { return bytesOf(cells_); }

private:
    /// So many cells are written at a time, needed or not, since the end of a short line cannot be foreseen.
    static constexpr int kBurst = 16;
    using Burst = std::array<std::uint32_t, kBurst>;

    /// A vector of cells is copied one by one, but one made of these is filled several at a time.
    struct BareCell {
        std::uint32_t bits;

        operator Cell() const { return unpack(PackedCell{bits}); }
    };

    static constexpr std::uint32_t bitsOf(Cell cell) { return static_cast<std::uint32_t>(pack(cell)); }
    static constexpr int placeOf(Cell move) { return 3 * move.y + move.x + 4; }

    void prependLine(Cell end, Cell move, int length) {
        // For each move, the way back to each cell of a burst.
        static constexpr auto kWaysBack = [] {
            std::array<Burst, 9> ways{};
            for (const Cell step : kDirections) {
                for (int i = 0; i < kBurst; ++i) {
                    ways[placeOf(step)][i] = bitsOf(step * (i - kBurst));
                }
            }
            return ways;
        }();
        const Burst& back = kWaysBack[placeOf(move)];
        std::uint32_t cell = bitsOf(end);
        BareCell* next = first_;
        const BareCell* const first = first_ -= length;
        do {
            Burst burst;
#pragma GCC unroll 4
            for (int i = 0; i < kBurst; ++i) {
                burst[i] = cell + back[i];
            }
            std::memcpy(next -= kBurst, &burst, sizeof burst);
            cell = burst[0];
        } while (next > first);
    }

    std::vector<BareCell> cells_;
    BareCell* first_ = nullptr;
};

} // namespace pathglass

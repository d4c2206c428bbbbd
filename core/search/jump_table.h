#pragma once

#include "core/search/big_vector.h"
#include "core/search/jump_rules.h"

namespace pathglass {

/// Every run and sweep from every cell, worked out beforehand.
class JumpTable {
public:
    void update(const MoveMap& map);

    /// Gives the leap from any cell in one direction.
    auto runner(int direction) const {
        return [leaps = leaps_.data(), width = width_, direction](Cell from) -> Leap {
            return leaps[from.y * width + from.x][direction];
        };
    }

    /// A sweep leaps to the next cell from which a run finds a jump point.
    auto sweeper(const MoveMap& /*map*/, int direction) const { return runner(direction); }

    void prefetch(Cell cell) const { __builtin_prefetch(&leaps_[placeOf(cell)]); }

    std::size_t bytes() const { return bytesOf(leaps_); }

private:
    std::size_t placeOf(Cell cell) const { return cell.y * width_ + cell.x; }
    template <typename StopsAt> void fill(const MoveMap& map, int direction, StopsAt stopsAt);

    BigVector<std::array<std::int16_t, kDirectionCount>> leaps_;
    int width_ = 0;
    Grid built_;
    std::optional<Moves> builtFor_;
};

} // namespace pathglass

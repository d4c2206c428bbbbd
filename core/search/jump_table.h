#pragma once

#include "core/grid/field.h"
#include "core/search/jump_rules.h"

namespace pathglass {

/// Every run and sweep from every cell, worked out beforehand.
class JumpTable {
public:
    void update(const MoveMap& map);

    Leap straight(Cell from, int direction) const { return leaps_[from][direction]; }
    /// To the next cell from which a run finds a jump point.
    Leap sweep(const MoveMap& /*map*/, Cell from, int direction) const { return leaps_[from][direction]; }

    std::size_t bytes() const { return leaps_.values().size_bytes(); }

private:
    template <typename StopsAt> void fill(const MoveMap& map, int direction, StopsAt stopsAt);

    Field<std::array<std::int16_t, kDirectionCount>> leaps_;
    Grid built_;
    std::optional<Moves> builtFor_;
};

} // namespace pathglass

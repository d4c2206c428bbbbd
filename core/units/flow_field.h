#pragma once

#include "core/search/solver.h"

namespace pathglass {

/// For every cell, the first move of a cheapest path to one goal.
class FlowField {
public:
    /// The goal is free.
    FlowField(Solver& solver, Cell goal);

    Cell goal() const { return goal_; }
    int expanded() const { return expanded_; }
    std::size_t bytes() const { return moves_.values().size(); }
    /// Zero at the goal, and where the goal cannot be reached.
    Cell moveAt(Cell cell) const { return moves_[cell] < kDirectionCount ? kDirections[moves_[cell]] * -1 : Cell{}; }
    std::vector<Cell> pathFrom(Cell start) const;

private:
    Cell goal_;
    int expanded_ = 0;
    Field<std::uint8_t> moves_; ///< the direction in which the search from the goal came in
};

using FlowFieldPtr = std::shared_ptr<const FlowField>;

} // namespace pathglass

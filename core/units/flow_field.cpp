#include "core/units/flow_field.h"

namespace pathglass {

FlowField::FlowField(Solver& solver, Cell goal) : goal_(goal), moves_(solver.grid().bounds(), kDirectionCount) {
    struct MoveRecorder : NoRecorder {
        FlowField& field;

        void expanded(const OpenEntry& entry, int directionIn, unsigned /*reachedMoves*/) const {
            field.moves_[unpack(entry.cell)] = static_cast<std::uint8_t>(directionIn);
            ++field.expanded_;
        }
    };
    MoveRecorder recorder{{}, *this};
    solver.floodTo(goal, recorder);
    moves_[goal] = kDirectionCount;
}

std::vector<Cell> FlowField::pathFrom(Cell start) const {
    std::vector<Cell> path{start};
    for (Cell move = moveAt(start); move != Cell{}; move = moveAt(start)) {
        path.push_back(start = start + move);
    }
    return path;
}

} // namespace pathglass

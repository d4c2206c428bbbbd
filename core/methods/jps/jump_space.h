#pragma once

#include "core/methods/jps/jump_bits.h"
#include "core/methods/jps/jump_nodes.h"
#include "core/search/engine/searcher.h"

namespace pathglass {

/// What every kind of jump point search gives GraphSearch, but for the successors.
class JumpSpace {
public:
    JumpSpace(const JumpBits& jumpBits, const Problem& problem, JumpNodes& jumpNodes)
        : map(problem.map), bits(jumpBits), nodes(jumpNodes), log(problem.log), goal(problem.goal()),
          moves(map.rules().moves), runMove(map.costInto(goal, 0)),
          sweepMove(moves == Moves::Four ? runMove : map.costInto(goal, kStraightCount)),
          costOf{runMove, moves == Moves::Four ? runMove : sweepMove - runMove} {}

    /// The nodes see to their own room.
    static std::size_t nodeCount() { return 0; }
    JumpId idOf(Cell cell, int arrival) const { return jumpId(nodes.numberOf(bits.points(), cell), arrival); }
    Cell cellOf(JumpId id) const {
        return followsRun(id) ? bits.points().cellOf(numberIn(id)) : nodes.cellOf(bits.points(), numberIn(id));
    }
    const JumpPoints& points() const { return bits.points(); }
    Cost usualRise() const { return 256 * runMove; }

protected:
    /// A bit for each direction in which to scan.
    unsigned directionsFrom(const TakenNode& taken) const {
        const int arrival = arrivalIn(taken.id);
        if (followsRun(taken.id)) [[likely]] {
            return directionsAfterRun(map, taken.cell, arrival);
        }
        if (arrival == kEitherEnd) {
            return moves == Moves::Four ? 0b1111U : 0b1111'1111U;
        }
        return bitOf(arrival - kSwept) | runsBeside(arrival - kSwept);
    }

    void showForced(const TakenNode& taken) const {
        if (log != nullptr && followsRun(taken.id)) {
            forEachDirection(forcedSidesAt(map, taken.cell, arrivalIn(taken.id)), [&](int side) {
                log->show(TraceShape::point(ShapeKind::Forced, taken.cell + kDirections[side]));
            });
        }
    }

    void showScan(Cell from, Cell to) const {
        if (log != nullptr && from != to) {
            log->show(TraceShape::line(ShapeKind::Scan, from, to));
        }
    }

    /// The jump point at which a run stops, or else the last cell before a wall.
    struct RunEnd {
        Cell cell;
        bool hit = false;
    };
    RunEnd endOfRun(Cell from, int direction) const {
        const Cell last = from + kDirections[direction] * bits.runLength(from, direction);
        return map.allows(last, direction) ? RunEnd{last + kDirections[direction], true} : RunEnd{last, false};
    }

    const MoveMap& map;
    const JumpBits& bits;
    JumpNodes& nodes;
    EventLog* log;
    Cell goal;
    Moves moves;
    Cost runMove;
    Cost sweepMove;
    LinearGuess costOf; ///< a sweep and a run over this offset
};

} // namespace pathglass

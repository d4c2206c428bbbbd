#pragma once

#include "core/trace/expansion_log.h"
#include "core/trace/route_memo.h"
#include "core/trace/trace.h"

#include <memory>
#include <mutex>

namespace pathglass {

/// The trace of the tuned loop, which moves from cell to neighbouring cell.
class GridTrace final : public Trace {
public:
    GridTrace(Search search, ExpansionLog log);

    Step step(int number) const override;
    std::vector<Visit> visits(int step) const override;
    Node node(Cell cell, Moment moment) const override;
    std::vector<Node> openList(Moment moment) const override;
    std::shared_ptr<const OpenIndex> indexOpenList() const override;
    std::vector<CellEvent> history(Cell cell) const override;
    std::vector<Cell> routeBack(Cell cell, Moment moment) const override;
    void sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                      std::span<float> values) const override;
    bool closesCellsOnce() const override { return log_.reopeningsUpTo(lastStep()) == 0; }

    std::size_t bytes() const override { return log_.bytes() + search().result.path.capacity() * sizeof(Cell); }

private:
    /// A moment, with its visits turned into the number of directions that have been looked in.
    struct Instant {
        int step = 0;
        int directions = kDirectionCount;
    };

    /// The step and direction that opened or improved a cell. Step 0 opened the start.
    struct Arrival {
        int step = 0;
        int direction = 0;
    };

    /// An open cell, in the terms that PopsBefore compares.
    struct Waiting {
        Cost key = 0;
        Cost g = 0;
        Cost h = 0;
        std::int64_t arrival = 0; ///< as an OpenEntry's
        Cell cell;
        Cell parent; ///< kNowhere for the start
    };

    /// Views ask for the same things over and over within a frame. None of this changes an answer.
    struct Memo {
        std::mutex mutex;
        int waitingStep = -1;
        std::vector<Waiting> waiting; ///< in pop order, just after that step took its cell
    };

    /// The cell from which a move in this direction comes.
    Cell behind(Cell cell, int direction) const { return lattice_.neighbour(cell, lattice_.opposite(direction)); }
    const DirectionOrder& orderAt(Cell cell) const { return search().topology.orderAt(cell); }
    Waiting waitingOf(Cell cell, Arrival arrival) const;
    /// Those that came to the open list after `since` and before `step`, and that `step` has not taken. The newest is
    /// first.
    std::vector<std::pair<Cell, Arrival>> arrivalsBetween(int since, int step) const;
    std::vector<Waiting> waitingAfterTaking(int step) const;
    Instant instantOf(Moment moment) const;
    std::optional<Arrival> lastArrival(Cell cell, Instant instant) const;
    Node nodeAt(Cell cell, Instant instant) const;
    Node openNode(Cell cell, Arrival arrival) const;
    Node takenNode(int step) const;
    Cost keyOf(Cell cell, Cost g, int depthStep, int extraMoves) const;

    Visit visit(int step, int direction) const;
    bool searched() const;

    ExpansionLog log_;
    Scoring scoring_;
    Lattice lattice_;
    mutable Memo memo_;
    mutable RouteMemo routes_;
};

} // namespace pathglass

#pragma once

#include "core/search/log/event_log.h"
#include "core/trace/route_memo.h"
#include "core/trace/trace.h"

namespace pathglass {

/// The trace of any method: its nodes may be far apart, belong to either frontier, or be left from an
/// earlier search. A cell that both frontiers know reads as the one that changed it last.
class EventTrace final : public Trace {
public:
    EventTrace(Search search, EventLog log);

    Step step(int number) const override;
    std::vector<Visit> visits(int step) const override;
    Node node(Cell cell, Moment moment) const override;
    std::vector<Node> openList(Moment moment) const override;
    std::shared_ptr<const OpenIndex> indexOpenList() const override;
    std::vector<CellEvent> history(Cell cell) const override;
    std::optional<Estimates> estimates(Cell cell, Moment moment) const override;
    std::vector<TraceShape> shapes(Moment moment, CellRect view) const override;
    bool draws(ShapeKind kind) const override;
    std::vector<Cell> routeBack(Cell cell, Moment moment) const override;
    void sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                      std::span<float> values) const override;
    bool closesCellsOnce() const override { return closesCellsOnce_; }

    std::size_t bytes() const override;

private:
    static constexpr EventIndex kBlock = 64;

    bool fromGoal() const { return search().settings.traits().direction == SearchDirection::Backward; }
    /// The cell's latest change that `wanted` accepts, or kNoEvent.
    template <typename Wanted> EventIndex find(Cell cell, Wanted wanted) const;
    EventIndex changeAt(Cell cell, Moment moment) const;
    void noteClosing(EventIndex index);
    /// Empty unless this frontier first closed the cell before `end`.
    std::optional<RouteMemo::ChainLink> linkAt(Cell cell, int frontier, EventIndex end) const;
    /// False if the parents lead to no start.
    bool walkBack(Cell cell, Moment moment, std::vector<Cell>& route) const;

    /// A cell's first closing, kept unpacked because painting asks it of every pixel.
    struct Closing {
        EventIndex index : 30 = kNoEvent >> 2U;
        unsigned frontier : 1 = 0;
        unsigned repeated : 1 = 0;
    };

    /// From a cell that nothing changes once it is closed, to a parent nearby; 0,0 for any other cell. A depth-first
    /// route can cross half of the map, and is followed through these without unpacking a node.
    struct WayBack {
        std::int8_t x = 0;
        std::int8_t y = 0;
    };

    EventLog log_;
    Scoring scoring_;
    std::vector<std::vector<Closing>> closings_; ///< by row; a row with none is empty
    std::vector<std::vector<WayBack>> waysBack_; ///< as closings_
    std::vector<EventIndex> openUntil_;          ///< for each block of changes, when its last open one ends
    bool closesCellsOnce_ = true;
    mutable RouteMemo routes_;
};

} // namespace pathglass

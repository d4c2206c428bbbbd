#pragma once

#include "core/search/scoring.h"
#include "core/trace/event_log.h"

namespace pathglass {

/// The trace of any planner: its nodes may be far apart, belong to either frontier, or be left from an
/// earlier search. A cell that both frontiers know reads as the one that changed it last.
class EventTrace final : public Trace {
public:
    EventTrace(Subject subject, EventLog log);

    int frontierCount() const override;
    Step step(int number) const override;
    std::vector<Visit> visits(int step) const override;
    Node node(Cell cell, Moment moment) const override;
    std::vector<Node> openList(Moment moment) const override;
    std::vector<CellEvent> history(Cell cell) const override;
    std::optional<Estimates> estimates(Cell cell, Moment moment) const override;
    std::vector<TraceShape> shapes(Moment moment, CellRect view) const override;
    bool draws(ShapeKind kind) const override;
    std::vector<Cell> routeBack(Cell cell, Moment moment) const override;
    void sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                      std::span<float> values) const override;

    /// The first step after `after` whose node shared the lowest key with another of its frontier.
    std::optional<int> nextTie(int after) const;

private:
    using Index = EventLog::Index;
    using Entry = EventLog::Entry;

    static constexpr Index kBlock = 64;

    /// The latest entry up to the moment that `wanted` accepts, or kNever.
    template <typename Wanted> Index find(Cell cell, Moment moment, Wanted wanted) const;
    Index entryAt(Cell cell, Moment moment) const;
    bool popsBefore(Index first, Index second) const;

    EventLog log_;
    Scoring scoring_;
    std::vector<Index> openUntil_; ///< for each block of entries, when its last open one ends
};

} // namespace pathglass

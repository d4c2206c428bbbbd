#pragma once

#include "core/search/log/event_tables.h"
#include "core/search/log/shape.h"

#include <bitset>
#include <deque>
#include <stop_token>

namespace pathglass {

/// Everything that a planner did, in order. A node is a cell as one frontier knows it.
class EventLog {
public:
    struct TimedShape {
        TraceShape shape;
        Moment moment;
    };

    EventLog(CellRect bounds, std::stop_token stop, std::size_t mostBytes);

    bool stopped() const { return full_ || stop_.stop_requested(); }
    bool full() const { return full_; }
    /// Whether it still keeps the looks at neighbours that change nothing.
    bool detailed() const { return visits_.size() + shown_.size() < kMostDetails; }
    std::size_t bytes() const;

    /// Begins a step.
    void take(const Node& node);
    /// Begins a step that takes no node.
    void follow(StepKind kind, Cost amount, GridPoint from, GridPoint to);
    /// Says more of the current step.
    void describe(StepKind kind, Cost amount = 0);
    /// For a search that does not note what it opens: what it holds after the current step.
    void tally(int openSize, int closedCount);
    /// Begins a sub-step.
    void visit(const Visit& visit);
    void note(const Node& node, Change change);
    /// Of the node last noted or taken. A search gives them for every node, or for none.
    void estimate(Estimates estimates) { changes_.estimateLast(estimates); }
    /// For this step only, from its next sub-step.
    void show(const TraceShape& shape);
    /// From this step on.
    void keep(const TraceShape& shape);

    std::optional<Repair> repair;

private:
    friend class EventTrace;

    /// Past this many looks and passing shapes, only those that change a node are kept.
    static constexpr std::size_t kMostDetails = 1'000'000;

    Moment now() const;
    EventIndex latestOf(Cell cell) const;
    void beginStep();

    int width_;
    std::stop_token stop_;
    std::size_t mostBytes_;
    int nextWeighing_ = 0;
    bool full_ = false;
    NodeChanges changes_;
    std::deque<EventIndex> openUntil_; ///< for each change, the one that took it off the open list; 0 if never on it
    VisitTable visits_;
    StepTable steps_; ///< those before the current one
    LoggedStep current_;
    Node taken_;
    std::vector<TimedShape> shown_;
    std::vector<TimedShape> kept_;
    std::bitset<kShapeKindCount> kinds_;
    std::vector<std::vector<EventIndex>> latest_; ///< by row; a row that nothing reached is empty
    int laterSteps_ = 0;
};

} // namespace pathglass

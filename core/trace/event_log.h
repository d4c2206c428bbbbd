#pragma once

#include "core/search/open_entry.h"
#include "core/trace/trace.h"

#include <bitset>
#include <deque>
#include <stop_token>

namespace pathglass {

/// Everything that a planner did, in order. A node is a cell as one frontier knows it.
class EventLog {
public:
    using Index = std::uint32_t;
    static constexpr Index kNever = std::numeric_limits<Index>::max();

    /// A node as it was from one moment until its next entry.
    struct Entry {
        Cost g = 0;
        Cost h = 0;
        Cost f = 0;
        PackedCell cell{};
        PackedCell parent{}; ///< the cell itself, if it has none
        Moment moment;
        Index earlier = kNever; ///< of the same cell, by either frontier
        Index until = kNever;
        State state = State::Unseen;
        Change change = Change::Opened;
        std::uint8_t frontier = 0;

        Node node() const;
    };

    struct StepEntry {
        Index taken = kNever;
        Index firstVisit = 0;
        int openSize = 0;
        int closedCount = 0;
        Cost amount = 0;
        GridPoint from{};
        GridPoint to{};
        Deed deed = Deed::Expanded;
        bool improves = false;
    };

    struct TimedShape {
        TraceShape shape;
        Moment moment;
    };

    EventLog(CellRect bounds, std::stop_token stop);

    bool stopped() const { return stop_.stop_requested(); }

    /// Begins a step.
    void take(const Node& node);
    /// Begins a step that takes no node.
    void follow(Deed deed, Cost amount, GridPoint from, GridPoint to);
    /// Says more of the current step.
    void describe(Deed deed, Cost amount = 0);
    /// Begins a sub-step.
    void visit(const Visit& visit);
    void note(const Node& node, Change change);
    /// Of the node last noted or taken. A search gives them for every node, or for none.
    void estimate(Estimates estimates) { estimates_.push_back(estimates); }
    /// For this step only, from its next sub-step.
    void show(const TraceShape& shape);
    /// From this step on.
    void keep(const TraceShape& shape);

    std::optional<Repair> repair;

private:
    friend class EventTrace;

    /// Past this many looks and passing shapes, only those that change a node are kept.
    static constexpr std::size_t kMostDetails = 1'000'000;

    bool detailed() const { return visits_.size() + shown_.size() < kMostDetails; }
    Moment now() const;
    Index latestOf(Cell cell) const;
    void count(const Entry& entry, int sign);

    int width_;
    std::stop_token stop_;
    std::deque<Entry> entries_;
    std::deque<Estimates> estimates_;
    std::deque<StepEntry> steps_{1};
    std::deque<Visit> visits_;
    std::vector<TimedShape> shown_;
    std::vector<TimedShape> kept_;
    std::bitset<kShapeKindCount> kinds_;
    std::vector<std::vector<Index>> latest_; ///< by row; a row that nothing reached is empty
    int laterSteps_ = 0;
};

} // namespace pathglass

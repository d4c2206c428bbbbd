#pragma once

#include "core/trace/event_trace.h"

#include <map>
#include <mutex>

namespace pathglass {

/// The trace of a search that deepens. Its closed cells are those of the current path, and all that it has backed out
/// of is unseen again. A cell may be on its open list more than once, and then reads as the entry that goes first.
class DeepeningTrace final : public Trace {
public:
    DeepeningTrace(const Search& search, EventLog log);

    Step step(int number) const override;
    std::vector<Visit> visits(int step) const override { return steps_.visits(step); }
    Node node(Cell cell, Moment moment) const override;
    std::vector<Node> openList(Moment moment) const override { return memoryAt(moment)->open; }
    std::vector<CellEvent> history(Cell cell) const override;
    void sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                      std::span<float> values) const override;

    std::size_t bytes() const override { return steps_.bytes() + bytesOf(parentSteps_, leftAt_); }

private:
    /// All that the search holds at one moment.
    struct Memory {
        Moment moment;
        std::vector<Node> open{};
        std::map<Cell, std::pair<Node, int>> cells{}; ///< each with the step that took or opened it
    };

    std::shared_ptr<const Memory> memoryAt(Moment moment) const;
    /// Those that a step has opened by its first so many looks, the first to be taken last.
    std::vector<Node> branchesOf(const Node& taken, Moment moment) const;
    Node startNode() const;

    EventTrace steps_; ///< it knows what each step took and saw, but not what was forgotten
    Scoring scoring_;
    std::vector<int> parentSteps_;
    std::vector<int> leftAt_; ///< for each step, the one that backed out of its cell; 0 if none did
    mutable std::mutex mutex_;
    mutable std::array<std::shared_ptr<const Memory>, 2> recent_;
};

} // namespace pathglass

#include "core/search/log/event_log.h"

#include <utility>

namespace pathglass {

EventLog::EventLog(CellRect bounds, std::stop_token stop, std::size_t mostBytes)
    : width_(bounds.width), stop_(std::move(stop)), mostBytes_(mostBytes), latest_(bounds.height) {}

Moment EventLog::now() const { return {steps_.size(), static_cast<int>(visits_.size() - current_.firstVisit)}; }

EventIndex EventLog::latestOf(Cell cell) const { return latest_[cell.y].empty() ? kNoEvent : latest_[cell.y][cell.x]; }

std::size_t EventLog::bytes() const {
    std::size_t total = changes_.bytes() + visits_.bytes() + steps_.bytes() + openUntil_.size() * sizeof(EventIndex) +
                        bytesOf(shown_, kept_);
    for (const std::vector<EventIndex>& row : latest_) {
        total += bytesOf(row);
    }
    return total;
}

void EventLog::beginStep() {
    // Weighing takes longer as the log grows, so it is done ever more seldom.
    if (steps_.size() == nextWeighing_) [[unlikely]] {
        full_ = bytes() > mostBytes_;
        nextWeighing_ += std::max(1024, nextWeighing_ / 32);
    }
    steps_.add(current_);
    current_.firstVisit = visits_.size();
    current_.step = {{}, current_.step.openSize, current_.step.closedCount};
}

void EventLog::take(const Node& node) {
    beginStep();
    current_.taken = changes_.size();
    taken_ = node;
    note(node, Change::Closed);
}

void EventLog::follow(StepKind kind, Cost amount, GridPoint from, GridPoint to) {
    beginStep();
    describe(kind, amount);
    current_.step.from = from;
    current_.step.to = to;
    ++laterSteps_;
}

void EventLog::describe(StepKind kind, Cost amount) {
    current_.step.kind = kind;
    current_.step.amount = amount;
}

void EventLog::tally(int openSize, int closedCount) {
    current_.step.openSize = openSize;
    current_.step.closedCount = closedCount;
}

void EventLog::visit(const Visit& visit) {
    if (changesCell(visit.result) || detailed()) {
        visits_.add(visit, taken_);
    }
    current_.step.improves =
        current_.step.improves || visit.result == VisitResult::Improved || visit.result == VisitResult::Reopened;
}

void EventLog::note(const Node& node, Change change) {
    const EventIndex index = changes_.size();
    EventIndex previous = latestOf(node.cell);
    changes_.add(node, change, now(), previous);
    openUntil_.push_back(node.state == State::Open ? kNoEvent : 0);
    current_.step.openSize += static_cast<int>(node.state == State::Open);
    current_.step.closedCount += static_cast<int>(change == Change::Closed);
    while (previous != kNoEvent && changes_.frontier(previous) != node.frontier) {
        previous = changes_.earlier(previous);
    }
    if (previous != kNoEvent && openUntil_[previous] == kNoEvent) {
        openUntil_[previous] = index;
        --current_.step.openSize;
    } else if (previous != kNoEvent && changes_.change(previous) == Change::Closed) {
        --current_.step.closedCount;
    }
    latest_[node.cell.y].resize(width_, kNoEvent);
    latest_[node.cell.y][node.cell.x] = index;
}

void EventLog::show(const TraceShape& shape) {
    if (detailed() || laterSteps_ > 0) {
        shown_.push_back({shape, {now().step, now().visits + 1}});
        kinds_.set(static_cast<std::size_t>(shape.kind));
    }
}

void EventLog::keep(const TraceShape& shape) {
    kept_.push_back({shape, now()});
    kinds_.set(static_cast<std::size_t>(shape.kind));
}

} // namespace pathglass

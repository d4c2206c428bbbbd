#include "core/trace/event_log.h"

#include <utility>

namespace pathglass {

Node EventLog::Entry::node() const {
    return {unpack(cell), state, g, h, f, parent == cell ? std::nullopt : std::optional(unpack(parent)), frontier};
}

EventLog::EventLog(CellRect bounds, std::stop_token stop)
    : width_(bounds.width), stop_(std::move(stop)), latest_(bounds.height) {}

Moment EventLog::now() const {
    return {static_cast<int>(steps_.size()) - 1, static_cast<int>(visits_.size() - steps_.back().firstVisit)};
}

EventLog::Index EventLog::latestOf(Cell cell) const {
    return latest_[cell.y].empty() ? kNever : latest_[cell.y][cell.x];
}

void EventLog::take(const Node& node) {
    const StepEntry& last = steps_.back();
    steps_.push_back(
        {static_cast<Index>(entries_.size()), static_cast<Index>(visits_.size()), last.openSize, last.closedCount});
    note(node, Change::Closed);
}

void EventLog::follow(Deed deed, Cost amount, GridPoint from, GridPoint to) {
    const StepEntry& last = steps_.back();
    steps_.push_back(
        {last.taken, static_cast<Index>(visits_.size()), last.openSize, last.closedCount, amount, from, to, deed});
    ++laterSteps_;
}

void EventLog::describe(Deed deed, Cost amount) {
    steps_.back().deed = deed;
    steps_.back().amount = amount;
}

void EventLog::visit(const Visit& visit) {
    if (changesCell(visit.fate) || detailed()) {
        visits_.push_back(visit);
    }
    steps_.back().improves = steps_.back().improves || visit.fate == Fate::Improved || visit.fate == Fate::Reopened;
}

void EventLog::count(const Entry& entry, int sign) {
    steps_.back().openSize += entry.state == State::Open ? sign : 0;
    steps_.back().closedCount += entry.change == Change::Closed ? sign : 0;
}

void EventLog::note(const Node& node, Change change) {
    const auto index = static_cast<Index>(entries_.size());
    Index previous = latestOf(node.cell);
    count(entries_.emplace_back(Entry{node.g, node.h, node.f, pack(node.cell), pack(node.parent.value_or(node.cell)),
                                      now(), previous, kNever, node.state, change,
                                      static_cast<std::uint8_t>(node.frontier)}),
          1);
    while (previous != kNever && std::cmp_not_equal(entries_[previous].frontier, node.frontier)) {
        previous = entries_[previous].earlier;
    }
    if (previous != kNever) {
        entries_[previous].until = index;
        count(entries_[previous], -1);
    }
    latest_[node.cell.y].resize(width_, kNever);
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

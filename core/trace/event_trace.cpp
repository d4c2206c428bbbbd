#include "core/trace/event_trace.h"

#include "core/methods/jps/jump_rules.h"
#include "core/search/open/open_entry.h"

#include <utility>

namespace pathglass {

EventTrace::EventTrace(Search search, EventLog log)
    : Trace(std::move(search), log.laterSteps_), log_(std::move(log)), scoring_(this->search().scoring(fromGoal())),
      openUntil_(log_.changes_.size() / kBlock + 1) {
    log_.beginStep();
    for (EventIndex index = 0; const EventIndex until : log_.openUntil_) {
        EventIndex& latest = openUntil_[index++ / kBlock];
        latest = std::max(latest, until);
    }
    const CellRect bounds = this->search().grid.bounds();
    closings_.resize(bounds.height);
    for (EventIndex index = 0; index < log_.changes_.size(); ++index) {
        if (log_.changes_.change(index) == Change::Closed) {
            const Cell cell = log_.changes_.cell(index);
            closings_[cell.y].resize(bounds.width);
            if (Closing& closing = closings_[cell.y][cell.x]; closing.index < index) {
                closing.repeated = 1;
            } else {
                closing = {index, static_cast<unsigned>(log_.changes_.frontier(index))};
            }
        }
    }
}

template <typename Wanted> EventIndex EventTrace::find(Cell cell, Wanted wanted) const {
    EventIndex index = search().grid.contains(cell) ? log_.latestOf(cell) : kNoEvent;
    while (index != kNoEvent && !wanted(index)) {
        index = log_.changes_.earlier(index);
    }
    return index;
}

EventIndex EventTrace::changeAt(Cell cell, Moment moment) const {
    return find(cell, [&](EventIndex index) { return !(moment < log_.changes_.moment(index)); });
}

Step EventTrace::step(int number) const {
    LoggedStep logged = log_.steps_.at(number);
    const Cell root = fromGoal() ? search().goal : search().start;
    logged.step.node = number == 0 ? node(root, {0}) : log_.changes_.node(logged.taken);
    return logged.step;
}

std::vector<Visit> EventTrace::visits(int step) const {
    const EventIndex end = step + 1 < log_.steps_.size() ? log_.steps_.at(step + 1).firstVisit : log_.visits_.size();
    const Node from = this->step(step).node;
    std::vector<Visit> visits;
    for (EventIndex index = log_.steps_.at(step).firstVisit; index < end; ++index) {
        visits.push_back(log_.visits_.at(index, from));
    }
    return visits;
}

Node EventTrace::node(Cell cell, Moment moment) const {
    if (!search().topology.isFree(cell)) {
        return {.cell = cell, .state = State::Wall};
    }
    if (const EventIndex index = changeAt(cell, moment); index != kNoEvent) {
        return log_.changes_.node(index);
    }
    return {.cell = cell, .h = scoring_.h(cell), .frontier = static_cast<int>(fromGoal())};
}

std::optional<Estimates> EventTrace::estimates(Cell cell, Moment moment) const {
    if (!search().settings.traits().incremental) {
        return std::nullopt;
    }
    const EventIndex index = changeAt(cell, moment);
    return index == kNoEvent ? Estimates{} : log_.changes_.estimates(index);
}

std::vector<Node> EventTrace::inPopOrder(std::span<const EventIndex> open) const {
    std::vector<Node> nodes;
    struct Placed : OpenEntry {
        std::uint32_t place;
    };
    std::vector<Placed> order;
    const Ties ties = search().settings.tiesInUse();
    const bool deepestFirst = search().settings.traits().key == SortKey::Depth;
    for (const EventIndex index : open) {
        const Node& node = nodes.emplace_back(log_.changes_.node(index));
        const auto place = static_cast<std::uint32_t>(order.size());
        order.push_back({{deepestFirst ? -node.f : node.f, node.g, pack(node.cell),
                          goesByName(ties) ? rankByName(node.cell, ties, search().grid.graph()) : place},
                         place});
    }
    if (search().settings.traits().incremental) {
        std::ranges::sort(order, {}, [](const OpenEntry& entry) { return std::tuple(entry.key, entry.g, entry.cell); });
    } else {
        std::ranges::sort(order, PopsBefore{ties});
    }
    std::vector<Node> sorted(nodes.size());
    std::ranges::transform(order, sorted.begin(), [&](const Placed& entry) { return nodes[entry.place]; });
    return sorted;
}

std::vector<Node> EventTrace::openList(Moment moment) const {
    const EventIndex end = log_.changes_.countAt(moment);
    std::array<std::vector<EventIndex>, 2> open;
    for (EventIndex index = 0; index < end; ++index) {
        if (openUntil_[index / kBlock] < end) {
            index |= kBlock - 1;
        } else if (log_.openUntil_[index] >= end) {
            open[log_.changes_.frontier(index)].push_back(index);
        }
    }
    const std::array lists{inPopOrder(open[0]), inPopOrder(open[1])};
    // Two frontiers take turns, and the start's takes the odd steps.
    std::vector<Node> nodes;
    for (std::size_t place = 0; place < std::max(lists[0].size(), lists[1].size()); ++place) {
        for (const int turn : {moment.step, moment.step + 1}) {
            if (const std::vector<Node>& list = lists[turn % 2]; place < list.size()) {
                nodes.push_back(list[place]);
            }
        }
    }
    return nodes;
}

std::vector<CellEvent> EventTrace::history(Cell cell) const {
    const NodeChanges& changes = log_.changes_;
    std::vector<CellEvent> events;
    for (EventIndex index = changeAt(cell, {lastStep()}); index != kNoEvent; index = changes.earlier(index)) {
        const Node node = changes.node(index);
        const Moment moment = changes.moment(index);
        events.push_back(
            {moment.step, changes.change(index), node.g, node.parent, node.frontier, moment.visits,
             search().settings.traits().incremental ? std::optional(changes.estimates(index)) : std::nullopt});
    }
    std::ranges::reverse(events);
    return events;
}

std::vector<TraceShape> EventTrace::shapes(Moment moment, CellRect view) const {
    std::vector<TraceShape> shapes = Trace::shapes(moment, view);
    const auto addFrom = [&](const std::vector<EventLog::TimedShape>& timed, Moment first) {
        auto next = std::ranges::lower_bound(timed, first, std::less(), &EventLog::TimedShape::moment);
        for (; next != timed.end() && !(moment < next->moment); ++next) {
            if (next->shape.mayTouch(view)) {
                shapes.push_back(next->shape);
            }
        }
    };
    addFrom(log_.kept_, {0, 0});
    addFrom(log_.shown_, {moment.step, 0});
    return shapes;
}

bool EventTrace::draws(ShapeKind kind) const {
    return log_.kinds_.test(static_cast<std::size_t>(kind)) || Trace::draws(kind);
}

std::vector<Cell> EventTrace::routeBack(Cell cell, Moment moment) const {
    const Settings& settings = search().settings;
    Node next = node(cell, moment);
    const int frontier = next.frontier;
    const EventIndex end = log_.changes_.countAt(moment);
    std::vector<Cell> route;
    // Halfway through a repair, parents can lead nowhere, or round in a ring.
    for (std::size_t links = 0; next.reached() && links <= end; ++links) {
        route.push_back(next.cell);
        if (!next.parent) {
            return next.g == 0 ? route : std::vector<Cell>();
        }
        if (const Cell bend = bendBetween(*next.parent, next.cell, settings.rules.moves);
            settings.traits().successors == Successors::JumpPoints && bend != next.cell && bend != *next.parent) {
            route.push_back(bend);
        }
        const EventIndex index =
            find(*next.parent, [&](EventIndex old) { return old < end && log_.changes_.frontier(old) == frontier; });
        next = index == kNoEvent ? Node{} : log_.changes_.node(index);
    }
    return {};
}

void EventTrace::sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                              std::span<float> values) const {
    const NodeChanges& changes = log_.changes_;
    const EventIndex end = changes.countAt({step});
    const std::vector<Closing>& row = closings_[y];
    std::ranges::transform(columns, values.begin(), [&](int x) {
        const Closing first = row.empty() ? Closing{} : row[x];
        if (first.index >= end) {
            return kNotClosed;
        }
        if (first.repeated == 0 && measure == Measure::Frontier) {
            return static_cast<float>(first.frontier);
        }
        const EventIndex index = first.repeated == 0 ? first.index : find({x, y}, [&](EventIndex old) {
            return old < end && changes.change(old) == Change::Closed;
        });
        return changes.measure(index, measure);
    });
}

std::size_t EventTrace::bytes() const {
    std::size_t total = log_.bytes() + bytesOf(openUntil_);
    for (const std::vector<Closing>& row : closings_) {
        total += bytesOf(row);
    }
    return total;
}

} // namespace pathglass

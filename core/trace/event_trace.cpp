#include "core/trace/event_trace.h"

#include "core/methods/jps/jump_rules.h"
#include "core/trace/open_index.h"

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
    closings_.resize(this->search().grid.height());
    waysBack_.resize(closings_.size());
    for (EventIndex index = 0; index < log_.changes_.size(); ++index) {
        if (log_.changes_.change(index) == Change::Closed) {
            noteClosing(index);
        }
    }
}

void EventTrace::noteClosing(EventIndex index) {
    const Node closed = log_.changes_.node(index);
    const Cell cell = closed.cell;
    closings_[cell.y].resize(search().grid.width());
    waysBack_[cell.y].resize(search().grid.width());
    Closing& closing = closings_[cell.y][cell.x];
    if (closing.index < index) {
        closing.repeated = 1;
        closesCellsOnce_ = false;
        return;
    }
    closing = {index, static_cast<unsigned>(closed.frontier)};
    if (const Cell back = closed.parent.value_or(cell) - cell; closed.reached() && log_.latestOf(cell) == index &&
                                                               std::in_range<std::int8_t>(back.x) &&
                                                               std::in_range<std::int8_t>(back.y)) {
        waysBack_[cell.y][cell.x] = {static_cast<std::int8_t>(back.x), static_cast<std::int8_t>(back.y)};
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

std::vector<Node> EventTrace::openList(Moment moment) const {
    const EventIndex end = log_.changes_.countAt(moment);
    const LineOrder order(search());
    std::vector<Node> oldestFirst;
    std::array<std::vector<LineOrder::Entry>, 2> lines;
    for (EventIndex index = 0; index < end; ++index) {
        if (openUntil_[index / kBlock] < end) {
            index |= kBlock - 1;
        } else if (log_.openUntil_[index] >= end) {
            const Node& node = oldestFirst.emplace_back(log_.changes_.node(index));
            lines[node.frontier].push_back(order.entryOf(node, static_cast<std::uint32_t>(oldestFirst.size() - 1)));
        }
    }
    for (std::vector<LineOrder::Entry>& line : lines) {
        std::ranges::sort(line, order);
    }
    const FrontierTurns turns{{lines[0].size(), lines[1].size()}, moment.step};
    std::vector<Node> nodes(turns.total());
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        const auto [frontier, own] = turns.at(place);
        nodes[place] = oldestFirst[lines[frontier][own].tick];
    }
    return nodes;
}

std::shared_ptr<const OpenIndex> EventTrace::indexOpenList() const {
    const NodeChanges& changes = log_.changes_;
    const LineOrder order(search());
    OpenIndex::Stays stays;
    for (EventIndex index = 0; const EventIndex until : log_.openUntil_) {
        if (until > 0) {
            const Node node = changes.node(index);
            stays[node.frontier].push_back({index, until, static_cast<float>(order.keyOf(node)), pack(node.cell)});
        }
        ++index;
    }
    return std::make_shared<const OpenIndex>(
        search(), std::move(stays), [&changes](Moment moment) { return changes.countAt(moment); },
        [&changes](EventIndex index) { return changes.node(index); });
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
    return routes_.routeFrom(cell, moment, [&](std::vector<Cell>& route) {
        if (!walkBack(cell, moment, route)) {
            route.clear();
        }
    });
}

std::optional<RouteMemo::ChainLink> EventTrace::linkAt(Cell cell, int frontier, EventIndex end) const {
    if (!search().grid.contains(cell) || closings_[cell.y].empty()) {
        return std::nullopt;
    }
    const Closing closing = closings_[cell.y][cell.x];
    return closing.index < end && std::cmp_equal(+closing.frontier, frontier)
               ? std::optional(RouteMemo::ChainLink{cell, closing.index})
               : std::nullopt;
}

bool EventTrace::walkBack(Cell cell, Moment moment, std::vector<Cell>& route) const {
    const Settings& settings = search().settings;
    const bool jumps = settings.traits().successors == Successors::JumpPoints;
    Node next = node(cell, moment);
    const int frontier = next.frontier;
    const EventIndex end = log_.changes_.countAt(moment);
    const auto parentOf = [&](RouteMemo::ChainLink link) {
        const WayBack back = waysBack_[link.cell.y][link.cell.x];
        return linkAt(link.cell + Cell{back.x, back.y}, frontier, link.order);
    };
    // Halfway through a repair, parents can lead nowhere, or round in a ring. A change stands for two cells at most.
    while (next.reached() && route.size() / 2 <= end) {
        route.push_back(next.cell);
        if (!next.parent) {
            return next.g == 0;
        }
        Cell parent = *next.parent;
        if (jumps) {
            if (const Cell bend = bendBetween(parent, next.cell, settings.rules.moves);
                bend != next.cell && bend != parent) {
                route.push_back(bend);
            }
        } else if (const std::optional<RouteMemo::ChainLink> link = linkAt(parent, frontier, end)) {
            routes_.addChain(*link, parentOf);
            parent = route.back(); // only its node knows the way on
            route.pop_back();
        }
        const EventIndex index =
            find(parent, [&](EventIndex old) { return old < end && log_.changes_.frontier(old) == frontier; });
        next = index == kNoEvent ? Node{} : log_.changes_.node(index);
    }
    return false;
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
    for (std::size_t y = 0; y < closings_.size(); ++y) {
        total += bytesOf(closings_[y], waysBack_[y]);
    }
    return total;
}

} // namespace pathglass

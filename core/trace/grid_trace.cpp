#include "core/trace/grid_trace.h"

#include <algorithm>
#include <bit>

namespace pathglass {

std::shared_ptr<const GridTrace> record(Solver& solver, Cell start, Cell goal, const std::stop_token& stop) {
    ExpansionLog log(solver.grid(), solver.settings(), solver.grid().contains(start) ? start : Cell{}, stop);
    Result result = solver.solve(start, goal, log);
    return std::make_shared<const GridTrace>(Subject{solver.grid(), solver.walkable(), solver.settings(), start, goal,
                                                     std::move(result), solver.landmarks()},
                                             std::move(log));
}

GridTrace::GridTrace(Subject subject, ExpansionLog log)
    : Trace(std::move(subject)), log_(std::move(log)),
      scoring_(this->subject().settings, this->subject().grid.tollRange(),
               this->subject().grid.contains(this->subject().goal) ? this->subject().goal : Cell{},
               this->subject().landmarks.get()) {}

bool GridTrace::searched() const { return lastStep() > 0 || subject().result.outcome == Outcome::StepLimit; }

GridTrace::Instant GridTrace::instantOf(Moment moment) const {
    if (moment.whole() || moment.step == 0) {
        return {.step = moment.step};
    }
    const Cell taken = log_[moment.step].cell();
    int direction = 0;
    for (int seen = 0; seen < moment.visits && direction < kDirectionCount; ++direction) {
        seen += static_cast<int>(subject().grid.contains(taken + kDirections[direction]));
    }
    return {.step = moment.step, .directions = direction};
}

std::optional<GridTrace::Arrival> GridTrace::lastArrival(Cell cell, Instant instant) const {
    if (cell == subject().start) {
        return searched() ? std::optional(Arrival{}) : std::nullopt;
    }
    Arrival last;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        const Cell from = cell - kDirections[direction];
        if (!subject().grid.contains(from)) {
            continue;
        }
        int step = log_.closedAt(from, direction < instant.directions ? instant.step : instant.step - 1);
        while (step > last.step && !log_[step].reached(direction)) {
            step = log_.closedAt(from, step - 1);
        }
        if (step > last.step) {
            last = {.step = step, .direction = direction};
        }
    }
    return last.step > 0 ? std::optional(last) : std::nullopt;
}

Cost GridTrace::keyOf(Cell cell, Cost g, int depthStep, int extraMoves) const {
    return subject().settings.algorithm == Algorithm::BreadthFirst ? (log_.depthAt(depthStep) + extraMoves) * kUnitCost
                                                                   : scoring_.key(cell, g, 0);
}

Node GridTrace::openNode(Cell cell, Arrival arrival) const {
    Node node{.cell = cell, .state = State::Open, .h = scoring_.h(cell)};
    if (arrival.step > 0) {
        const Cell parent = cell - kDirections[arrival.direction];
        node.parent = parent;
        node.g = log_[arrival.step].g + moveCost(subject().grid, subject().settings.rules, parent, cell);
    }
    node.f = keyOf(cell, node.g, arrival.step, 1);
    return node;
}

Node GridTrace::takenNode(int step) const {
    const Expansion& taken = log_[step];
    const Cell cell = taken.cell();
    return {.cell = cell,
            .state = State::Closed,
            .g = taken.g,
            .h = scoring_.h(cell),
            .f = keyOf(cell, taken.g, step, 0),
            .parent = step == 1 ? std::nullopt : std::optional(cell - kDirections[taken.directionIn()])};
}

Node GridTrace::nodeAt(Cell cell, Instant instant) const {
    if (!subject().walkable.isFree(cell)) {
        return {.cell = cell, .state = State::Wall};
    }
    const int closed = log_.closedAt(cell, instant.step);
    if (closed > 0 && !subject().settings.reopen) {
        return takenNode(closed);
    }
    const std::optional<Arrival> arrival = lastArrival(cell, instant);
    if (!arrival) {
        return {.cell = cell, .state = State::Unseen, .h = scoring_.h(cell)};
    }
    return closed > arrival->step ? takenNode(closed) : openNode(cell, *arrival);
}

Node GridTrace::node(Cell cell, Moment moment) const { return nodeAt(cell, instantOf(moment)); }

Step GridTrace::step(int number) const {
    if (number == 0) {
        return {.node = nodeAt(subject().start, {}), .openSize = static_cast<int>(searched())};
    }
    const Expansion& taken = log_[number];
    const int reopenings = log_.reopeningsUpTo(number);
    const int joined = taken.openSize() + 1 - (number == 1 ? 1 : log_[number - 1].openSize());
    return {.node = takenNode(number),
            .openSize = taken.openSize(),
            .closedCount = number - reopenings,
            .improves = std::popcount(taken.reachedMoves()) > joined || reopenings > log_.reopeningsUpTo(number - 1)};
}

Visit GridTrace::visit(int step, int direction) const {
    const Expansion& taken = log_[step];
    const Cell to = taken.cell() + kDirections[direction];
    const Rules& rules = subject().settings.rules;
    if (const Passage way = passage(subject().walkable, rules, taken.cell(), to); way != Passage::Clear) {
        return {.cell = to, .fate = way == Passage::Corner ? Fate::Corner : Fate::Wall};
    }
    const Node before = nodeAt(to, {.step = step, .directions = direction});
    Fate fate = Fate::Opened;
    if (before.state == State::Open) {
        fate = taken.reached(direction) ? Fate::Improved : Fate::NoBetter;
    } else if (before.state == State::Closed) {
        fate = taken.reached(direction) ? Fate::Reopened : Fate::Closed;
    }
    return {.cell = to,
            .fate = fate,
            .offeredG = taken.g + moveCost(subject().grid, rules, taken.cell(), to),
            .knownG = before.g};
}

std::vector<Visit> GridTrace::visits(int step) const {
    std::vector<Visit> visits;
    if (step == 0 || log_[step].cell() == subject().goal) {
        return visits;
    }
    for (int direction = 0; direction < subject().settings.rules.directionCount(); ++direction) {
        if (subject().grid.contains(log_[step].cell() + kDirections[direction])) {
            visits.push_back(visit(step, direction));
        }
    }
    return visits;
}

/// Every cell open during `step`, once each, and perhaps some that are not.
std::vector<PackedCell> GridTrace::openCandidates(int step) const {
    const Checkpoint& checkpoint = log_.checkpointUpTo(step);
    std::vector<PackedCell> cells;
    const auto offer = [&](Cell cell, int openSince) {
        if (log_.closedAt(cell, step) <= openSince) {
            cells.push_back(pack(cell));
        }
    };
    for (const PackedCell cell : checkpoint.open) {
        offer(unpack(cell), checkpoint.step);
    }
    for (int later = checkpoint.step + 1; later <= step; ++later) {
        const Expansion& taken = log_[later];
        for (unsigned left = taken.reachedMoves(); left != 0; left &= left - 1) {
            offer(taken.cell() + kDirections[std::countr_zero(left)], later);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

std::vector<Node> GridTrace::openList(Moment moment) const {
    struct Ranked {
        Cost key;
        Cost g;
        std::int64_t arrival;
        std::size_t place;
    };
    const Instant instant = instantOf(moment);
    std::vector<Node> nodes;
    std::vector<Ranked> ranks;
    for (const PackedCell packed : openCandidates(moment.step)) {
        const Cell cell = unpack(packed);
        const std::optional<Arrival> arrival = lastArrival(cell, instant);
        if (arrival && arrival->step >= log_.closedAt(cell, moment.step)) {
            const Node& node = nodes.emplace_back(openNode(cell, *arrival));
            ranks.push_back(
                {node.f, node.g, std::int64_t{arrival->step} * kDirectionCount + arrival->direction, ranks.size()});
        }
    }
    std::ranges::sort(ranks, PopsBefore{subject().settings.tiesInUse()});
    std::vector<Node> ordered(nodes.size());
    std::ranges::transform(ranks, ordered.begin(), [&](const Ranked& rank) { return nodes[rank.place]; });
    return ordered;
}

std::vector<CellEvent> GridTrace::history(Cell cell) const {
    std::vector<CellEvent> events;
    if (!subject().walkable.isFree(cell)) {
        return events;
    }
    for (int step = log_.closedAt(cell, lastStep()); step > 0; step = log_.closedAt(cell, step - 1)) {
        const Node taken = takenNode(step);
        events.push_back({.step = step, .change = Change::Closed, .g = taken.g, .parent = taken.parent});
    }
    for (std::optional<Arrival> arrival = lastArrival(cell, {.step = lastStep()}); arrival;) {
        const Node opened = openNode(cell, *arrival);
        events.push_back({.step = arrival->step, .change = Change::Opened, .g = opened.g, .parent = opened.parent});
        arrival = arrival->step > 0 ? lastArrival(cell, {.step = arrival->step - 1}) : std::nullopt;
    }
    std::ranges::sort(events, {}, &CellEvent::step);
    for (std::size_t i = 1; i < events.size(); ++i) {
        if (events[i].change == Change::Opened) {
            events[i].change = events[i - 1].change == Change::Closed ? Change::Reopened : Change::Improved;
        }
    }
    return events;
}

std::vector<Cell> GridTrace::routeBack(Cell cell, Moment moment) const {
    const Node first = node(cell, moment);
    if (subject().settings.reopen || !first.parent) {
        return Trace::routeBack(cell, moment);
    }
    // Every parent is closed for good, so its step holds the way on.
    std::vector<Cell> route{cell, *first.parent};
    while (route.back() != subject().start) {
        route.push_back(route.back() - kDirections[log_[log_.closedAt(route.back(), moment.step)].directionIn()]);
    }
    return route;
}

void GridTrace::sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                             std::span<float> values) const {
    const auto sample = [&](auto valueOf) {
        std::ranges::transform(columns, values.begin(), [&](int x) {
            const int closed = log_.closedAt({x, y}, step);
            return closed == 0 ? kNotClosed : valueOf(Cell{x, y}, closed);
        });
    };
    const auto number = [](Cost cost) { return static_cast<float>(cost) * (1.0F / kUnitCost); };
    switch (measure) {
    case Measure::Frontier: sample([](Cell, int) { return 0.0F; }); break;
    case Measure::Order: sample([](Cell, int closed) { return static_cast<float>(closed); }); break;
    case Measure::G: sample([&](Cell, int closed) { return number(log_[closed].g); }); break;
    case Measure::H: sample([&](Cell cell, int) { return number(scoring_.h(cell)); }); break;
    case Measure::F:
        sample([&](Cell cell, int closed) { return number(keyOf(cell, log_[closed].g, closed, 0)); });
        break;
    }
}

} // namespace pathglass

#include "core/trace/grid_trace.h"

#include "core/memory/prefetch.h"
#include "core/trace/open_index.h"
#include "core/world/field.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace pathglass {

GridTrace::GridTrace(Search search, ExpansionLog log)
    : Trace(std::move(search)), log_(std::move(log)), scoring_(this->search().scoring()),
      lattice_(this->search().grid.lattice()) {}

bool GridTrace::searched() const { return lastStep() > 0 || search().result.outcome == Outcome::StepLimit; }

GridTrace::Instant GridTrace::instantOf(Moment moment) const {
    if (moment.whole() || moment.step == 0) {
        return {.step = moment.step};
    }
    const Cell taken = log_[moment.step].cell();
    int place = 0;
    for (int seen = 0; seen < moment.visits && place < orderAt(taken).size(); ++place) {
        seen += static_cast<int>(search().grid.contains(lattice_.neighbour(taken, orderAt(taken)[place])));
    }
    return {.step = moment.step, .directions = place};
}

std::optional<GridTrace::Arrival> GridTrace::lastArrival(Cell cell, Instant instant) const {
    if (cell == search().start) {
        return searched() ? std::optional(Arrival{}) : std::nullopt;
    }
    Arrival last;
    for (int direction = 0; direction < search().topology.directionCount(); ++direction) {
        const Cell from = behind(cell, direction);
        if (!search().grid.contains(from)) {
            continue;
        }
        int step = log_.closedAt(from, orderAt(from).placeOf(direction) < instant.directions ? instant.step
                                                                                             : instant.step - 1);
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
    return scoring_.sortKey() == SortKey::Moves ? (log_.depthAt(depthStep) + extraMoves) * kUnitCost
                                                : scoring_.key(cell, g, 0);
}

Node GridTrace::openNode(Cell cell, Arrival arrival) const {
    Node node{.cell = cell, .state = State::Open, .h = scoring_.h(cell)};
    if (arrival.step > 0) {
        node.parent = behind(cell, arrival.direction);
        node.g = log_[arrival.step].g + search().topology.costInto(cell, arrival.direction);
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
            .parent = step == 1 ? std::nullopt : std::optional(behind(cell, taken.directionIn()))};
}

Node GridTrace::nodeAt(Cell cell, Instant instant) const {
    if (!search().topology.isFree(cell)) {
        return {.cell = cell, .state = State::Wall};
    }
    const int closed = log_.closedAt(cell, instant.step);
    if (closed > 0 && !search().settings.reopen) {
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
        return {.node = nodeAt(search().start, {}), .openSize = static_cast<int>(searched())};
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
    const Move move = search().topology.step(taken.cell(), direction);
    const Cell to = move.to;
    if (!move.legal()) {
        return {.cell = to, .result = resultOf(move.passage)};
    }
    const Node before = nodeAt(to, {.step = step, .directions = orderAt(taken.cell()).placeOf(direction)});
    VisitResult result = VisitResult::Opened;
    if (before.state == State::Open) {
        result = taken.reached(direction) ? VisitResult::Improved : VisitResult::NoBetter;
    } else if (before.state == State::Closed) {
        result = taken.reached(direction) ? VisitResult::Reopened : VisitResult::Closed;
    }
    return {.cell = to, .result = result, .offeredG = taken.g + move.cost, .knownG = before.g};
}

std::vector<Visit> GridTrace::visits(int step) const {
    std::vector<Visit> visits;
    if (step == 0 || scoring_.isGoal(log_[step].cell())) {
        return visits;
    }
    for (const int direction : orderAt(log_[step].cell())) {
        if (search().grid.contains(lattice_.neighbour(log_[step].cell(), direction))) {
            visits.push_back(visit(step, direction));
            if (search().settings.stopsOnSight() && log_[step].reached(direction) &&
                scoring_.isGoal(visits.back().cell)) {
                break;
            }
        }
    }
    return visits;
}

GridTrace::Waiting GridTrace::waitingOf(Cell cell, Arrival arrival) const {
    const Node node = openNode(cell, arrival);
    const std::int64_t rank = goesByName(search().settings.ties)
                                  ? rankByName(cell, search().settings.ties)
                                  : std::int64_t{arrival.step} * kDirectionCount +
                                        orderAt(node.parent.value_or(cell)).placeOf(arrival.direction);
    return {node.f, node.g, node.h, rank, cell, node.parent.value_or(kNowhere)};
}

std::vector<std::pair<Cell, GridTrace::Arrival>> GridTrace::arrivalsBetween(int since, int step) const {
    std::vector<std::pair<Cell, Arrival>> arrivals;
    std::size_t count = 0;
    for (int later = step - 1; later > since; --later) {
        if (arrivals.size() < count + kDirectionCount) {
            arrivals.resize(2 * (count + kDirectionCount));
        }
        const Expansion& taken = log_[later];
        for (unsigned left = taken.reachedMoves(); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            const Cell cell = lattice_.neighbour(taken.cell(), direction);
            arrivals[count] = {cell, {later, direction}};
            count += static_cast<std::size_t>(log_.closedAt(cell, step) <= later);
        }
    }
    arrivals.resize(count);
    return arrivals;
}

// In short loops with few branches, whose reads of memory can overlap.
std::vector<GridTrace::Waiting> GridTrace::waitingAfterTaking(int step) const {
    const Checkpoint& checkpoint = log_.checkpointUpTo(std::max(step - 1, 0));
    std::vector<std::pair<Cell, Arrival>> arrivals = arrivalsBetween(checkpoint.step, step);
    // A cell may have been offered many times, and only its newest arrival stands.
    const std::size_t width = search().grid.width();
    std::vector<bool> met(width * search().grid.height());
    const auto placeOf = [width](Cell cell) { return cell.y * width + cell.x; };
    std::size_t count = 0;
    for (const auto& arrival : arrivals) {
        arrivals[count] = arrival;
        count += static_cast<std::size_t>(!met[placeOf(arrival.first)]);
        met[placeOf(arrival.first)] = true;
    }
    arrivals.resize(count);
    for (const PackedCell packed : checkpoint.open) {
        if (const Cell cell = unpack(packed); log_.closedAt(cell, step) <= checkpoint.step && !met[placeOf(cell)]) {
            met[placeOf(cell)] = true;
            if (const std::optional<Arrival> arrival = lastArrival(cell, {.step = step, .directions = 0})) {
                arrivals.emplace_back(cell, *arrival);
            }
        }
    }
    for (const auto& [cell, arrival] : arrivals) {
        prefetch(&search().topology.walkable().row(cell.y)[cell.x]);
    }
    std::vector<Waiting> waiting(arrivals.size());
    std::ranges::transform(arrivals, waiting.begin(),
                           [this](const auto& arrival) { return waitingOf(arrival.first, arrival.second); });
    std::ranges::sort(waiting, PopsBefore{search().settings.tiesInUse()});
    return waiting;
}

std::vector<Node> GridTrace::openList(Moment moment) const {
    const std::scoped_lock lock(memo_.mutex);
    if (std::exchange(memo_.waitingStep, moment.step) != moment.step) {
        memo_.waiting = waitingAfterTaking(moment.step);
    }
    std::vector<Waiting> waiting = memo_.waiting;
    const int looked = moment.step > 0 ? std::min(instantOf(moment).directions, search().topology.directionCount()) : 0;
    for (int place = 0; place < looked; ++place) {
        if (const int direction = orderAt(log_[moment.step].cell())[place]; log_[moment.step].reached(direction)) {
            const Waiting changed =
                waitingOf(lattice_.neighbour(log_[moment.step].cell(), direction), {moment.step, direction});
            std::erase_if(waiting, [&](const Waiting& old) { return old.cell == changed.cell; });
            waiting.insert(std::ranges::lower_bound(waiting, changed, PopsBefore{search().settings.tiesInUse()}),
                           changed);
        }
    }
    std::vector<Node> nodes;
    nodes.reserve(waiting.size());
    for (const Waiting& entry : waiting) {
        nodes.push_back({.cell = entry.cell,
                         .state = State::Open,
                         .g = entry.g,
                         .h = entry.h,
                         .f = entry.key,
                         .parent = entry.parent == kNowhere ? std::nullopt : std::optional(entry.parent)});
    }
    return nodes;
}

std::shared_ptr<const OpenIndex> GridTrace::indexOpenList() const {
    // A step has a tick for taking its cell, and then one for each look.
    using Tick = OpenIndex::Tick;
    constexpr int kTicks = 1 + kDirectionCount;
    const auto nodeOf = [this](Tick tick) {
        const auto step = static_cast<int>(tick / kTicks);
        if (step == 0) {
            return openNode(search().start, {});
        }
        const int direction = orderAt(log_[step].cell())[static_cast<int>(tick % kTicks) - 1];
        return openNode(lattice_.neighbour(log_[step].cell(), direction), {step, direction});
    };
    // Backwards, so that what ends a stay is known when it is met.
    OpenIndex::Stays stays;
    Field<Tick> nextChange(search().grid.bounds(), OpenIndex::kNever);
    const auto addStay = [&](Tick tick) {
        const Node node = nodeOf(tick);
        stays[0].push_back(
            {tick, std::exchange(nextChange[node.cell], tick), static_cast<float>(node.f), pack(node.cell)});
    };
    for (int step = lastStep(); step > 0; --step) {
        const Expansion& taken = log_[step];
        for (int place = orderAt(taken.cell()).size() - 1; place >= 0; --place) {
            if (taken.reached(orderAt(taken.cell())[place])) {
                addStay(step * kTicks + 1 + place);
            }
        }
        nextChange[taken.cell()] = step * kTicks;
    }
    if (searched()) {
        addStay(0);
    }
    std::ranges::reverse(stays[0]);
    const auto nextTick = [this](Moment moment) {
        return static_cast<Tick>(moment.step * kTicks + 1 + instantOf(moment).directions);
    };
    return std::make_shared<const OpenIndex>(search(), std::move(stays), nextTick, nodeOf);
}

std::vector<CellEvent> GridTrace::history(Cell cell) const {
    std::vector<CellEvent> events;
    if (!search().topology.isFree(cell)) {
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
    if (search().settings.reopen || !first.parent) {
        return Trace::routeBack(cell, moment);
    }
    // Each parent was closed once, and its step holds the way on.
    const auto linkAt = [&](Cell closed) {
        return RouteMemo::ChainLink{closed, static_cast<std::uint32_t>(log_.closedAt(closed, moment.step))};
    };
    return routes_.routeFrom(cell, moment, [&](std::vector<Cell>& route) {
        route.push_back(cell);
        routes_.addChain(linkAt(*first.parent), [&](RouteMemo::ChainLink link) {
            const auto step = static_cast<int>(link.order);
            return step > 1 ? std::optional(linkAt(behind(link.cell, log_[step].directionIn()))) : std::nullopt;
        });
    });
}

void GridTrace::sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                             std::span<float> values) const {
    // No branch on whether a cell is closed, which walls make unpredictable: step 1 stands in where it is not.
    const auto sample = [&](auto valueOf) {
        // A row crosses the log at random, so its steps are asked for well before they are read.
        constexpr std::size_t kBatch = 128;
        std::array<int, kBatch> steps{};
        for (std::size_t first = 0; first < columns.size(); first += kBatch) {
            const std::size_t count = std::min(kBatch, columns.size() - first);
            for (std::size_t i = 0; i < count; ++i) {
                steps[i] = log_.closedAt({columns[first + i], y}, step);
                if (measure == Measure::G || measure == Measure::F) {
                    prefetch(&log_[std::max(steps[i], 1)]);
                }
            }
            for (std::size_t i = 0; i < count; ++i) {
                const float value = valueOf(Cell{columns[first + i], y}, std::max(steps[i], 1));
                const auto closed = static_cast<float>(steps[i] > 0);
                values[first + i] = closed * value + (1 - closed) * kNotClosed;
            }
        }
    };
    if (step == 0) {
        std::ranges::fill(values, kNotClosed);
        return;
    }
    const auto number = [](Cost cost) { return static_cast<float>(cost) * (1.0F / kUnitCost); };
    switch (measure) {
    case Measure::Frontier: sample([](Cell, int) { return 0.0F; }); break;
    case Measure::Order: sample([](Cell, int closed) { return static_cast<float>(closed); }); break;
    case Measure::G: sample([&](Cell, int closed) { return number(log_[closed].g); }); break;
    case Measure::H: sample([&](Cell cell, int) { return number(scoring_.h(cell)); }); break;
    case Measure::F:
        if (const std::optional<LinearGuess> guess = scoring_.plainGuess()) {
            sample([&, goal = scoring_.aim().goal](Cell cell, int closed) {
                return number(log_[closed].g + (*guess)(cell - goal));
            });
            break;
        }
        sample([&](Cell cell, int closed) { return number(keyOf(cell, log_[closed].g, closed, 0)); });
        break;
    }
}

} // namespace pathglass

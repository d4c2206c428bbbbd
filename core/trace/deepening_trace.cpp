#include "core/trace/deepening_trace.h"

#include "core/methods/depth_first/branches.h"

namespace pathglass {

DeepeningTrace::DeepeningTrace(const Search& search, EventLog log)
    : Trace(search), steps_(search, std::move(log)), scoring_(this->search().scoring()), parentSteps_(lastStep() + 1),
      leftAt_(lastStep() + 1) {
    std::vector<int> path{0};
    for (int number = 1; number <= lastStep(); ++number) {
        for (const int length = steps_.step(number).closedCount; std::ssize(path) > length; path.pop_back()) {
            leftAt_[path.back()] = number;
        }
        parentSteps_[number] = path.back();
        path.push_back(number);
    }
}

Node DeepeningTrace::startNode() const {
    const Cell start = search().start;
    return {start, State::Open, 0, scoring_.h(start), scoring_.startKey(start)};
}

Step DeepeningTrace::step(int number) const {
    if (number > 0) {
        return steps_.step(number);
    }
    const Node start = node(search().start, {0});
    return {.node = start, .openSize = static_cast<int>(start.reached()), .amount = start.f};
}

std::vector<Node> DeepeningTrace::branchesOf(const Node& taken, Moment moment) const {
    std::vector<Node> branches;
    for (int looks = 0; const Visit& visit : visits(moment.step)) {
        if (looks++ < moment.visits && visit.result == VisitResult::Opened) {
            branches.push_back({visit.cell, State::Open, visit.offeredG, scoring_.h(visit.cell),
                                scoring_.key(visit.cell, visit.offeredG, taken.f), taken.cell});
        }
    }
    stackSiblings(std::span(branches), search().settings.tiesInUse(), search().grid.graph());
    return branches;
}

std::shared_ptr<const DeepeningTrace::Memory> DeepeningTrace::memoryAt(Moment moment) const {
    const std::scoped_lock lock(mutex_);
    const auto holds = [&](const std::shared_ptr<const Memory>& kept) { return kept && kept->moment == moment; };
    if (!holds(recent_[0])) {
        std::swap(recent_[0], recent_[1]);
    }
    if (holds(recent_[0])) {
        return recent_[0];
    }
    Memory memory{moment};
    if (moment.step == 0 && (lastStep() > 0 || search().result.outcome == Outcome::StepLimit)) {
        memory.open = {startNode()};
        memory.cells.try_emplace(search().start, startNode(), 0);
    }
    Cell followed = kNowhere;
    for (int number = moment.step; number > 0; number = parentSteps_[number]) {
        const Node taken = steps_.step(number).node;
        std::vector<Node> waiting = branchesOf(taken, number == moment.step ? moment : Moment{number});
        waiting.erase(std::ranges::find(waiting, followed, &Node::cell), waiting.end());
        std::ranges::reverse(waiting);
        for (const Node& branch : waiting) {
            memory.open.push_back(branch);
            memory.cells.try_emplace(branch.cell, branch, number);
        }
        memory.cells.try_emplace(taken.cell, taken, number);
        followed = taken.cell;
    }
    return recent_[0] = std::make_shared<const Memory>(std::move(memory));
}

Node DeepeningTrace::node(Cell cell, Moment moment) const {
    if (!search().topology.isFree(cell)) {
        return {.cell = cell, .state = State::Wall};
    }
    const std::shared_ptr<const Memory> memory = memoryAt(moment);
    const auto held = memory->cells.find(cell);
    return held != memory->cells.end() ? held->second.first : Node{.cell = cell, .h = scoring_.h(cell)};
}

std::vector<CellEvent> DeepeningTrace::history(Cell cell) const {
    std::vector<CellEvent> events;
    for (const CellEvent& taken : steps_.history(cell)) {
        if (taken.parent || taken.step == 1) {
            events.push_back({parentSteps_[taken.step], Change::Opened, taken.g, taken.parent});
        }
        if (leftAt_[taken.step] > 0) {
            events.push_back({leftAt_[taken.step], Change::Forgotten, taken.g, taken.parent});
        }
        events.push_back(taken);
    }
    const std::shared_ptr<const Memory> last = memoryAt({lastStep()});
    for (const Node& waiting : last->open) {
        if (waiting.cell == cell) {
            const int step = waiting.parent ? last->cells.at(*waiting.parent).second : 0;
            events.push_back({step, Change::Opened, waiting.g, waiting.parent});
        }
    }
    // A step backs up before it takes or opens anything.
    std::ranges::sort(events, {},
                      [](const CellEvent& event) { return std::pair(event.step, event.change != Change::Forgotten); });
    return events;
}

void DeepeningTrace::sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                                  std::span<float> values) const {
    std::ranges::fill(values, kNotClosed);
    const std::shared_ptr<const Memory> memory = memoryAt({step});
    for (auto held = memory->cells.lower_bound({0, y}); held != memory->cells.end() && held->first.y == y; ++held) {
        const auto& [taken, number] = held->second;
        for (std::size_t i = 0; taken.state == State::Closed && i < columns.size(); ++i) {
            values[i] = columns[i] == taken.cell.x ? measureOf(taken, number, measure) : values[i];
        }
    }
}

} // namespace pathglass

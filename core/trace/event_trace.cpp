#include "core/trace/event_trace.h"

#include "core/search/jump_rules.h"

#include <set>
#include <utility>

namespace pathglass {
namespace {

constexpr EventLog::Index kNever = EventLog::kNever;

Scoring scoringOf(const Subject& subject) {
    const Cell target = subject.settings.algorithm == Algorithm::DStarLite ? subject.start : subject.goal;
    return {subject.settings, subject.grid.tollRange(), subject.grid.contains(target) ? target : Cell{},
            subject.landmarks.get()};
}

} // namespace

EventTrace::EventTrace(Subject subject, EventLog log)
    : Trace(std::move(subject), log.laterSteps_), log_(std::move(log)), scoring_(scoringOf(this->subject())),
      openUntil_(log_.entries_.size() / kBlock + 1) {
    for (Index index = 0; const Entry& entry : log_.entries_) {
        Index& until = openUntil_[index++ / kBlock];
        until = std::max(until, entry.state == State::Open ? entry.until : 0);
    }
}

int EventTrace::frontierCount() const { return subject().settings.algorithm == Algorithm::Bidirectional ? 2 : 1; }

template <typename Wanted> EventLog::Index EventTrace::find(Cell cell, Moment moment, Wanted wanted) const {
    Index index = subject().grid.contains(cell) ? log_.latestOf(cell) : kNever;
    while (index != kNever && (moment < log_.entries_[index].moment || !wanted(log_.entries_[index]))) {
        index = log_.entries_[index].earlier;
    }
    return index;
}

EventLog::Index EventTrace::entryAt(Cell cell, Moment moment) const {
    return find(cell, moment, [](const Entry&) { return true; });
}

Step EventTrace::step(int number) const {
    const EventLog::StepEntry& entry = log_.steps_[number];
    const Cell root = subject().settings.algorithm == Algorithm::DStarLite ? subject().goal : subject().start;
    return {entry.taken == kNever ? node(root, {0}) : log_.entries_[entry.taken].node(),
            entry.openSize,
            entry.closedCount,
            entry.improves,
            entry.deed,
            entry.amount,
            entry.from,
            entry.to};
}

std::vector<Visit> EventTrace::visits(int step) const {
    const auto& visits = log_.visits_;
    return {visits.begin() + log_.steps_[step].firstVisit,
            step + 1 < std::ssize(log_.steps_) ? visits.begin() + log_.steps_[step + 1].firstVisit : visits.end()};
}

Node EventTrace::node(Cell cell, Moment moment) const {
    if (!subject().walkable.isFree(cell)) {
        return {.cell = cell, .state = State::Wall};
    }
    const Index index = entryAt(cell, moment);
    if (index != kNever) {
        return log_.entries_[index].node();
    }
    const bool fromGoal = subject().settings.algorithm == Algorithm::DStarLite;
    return {.cell = cell, .h = scoring_.h(cell), .frontier = static_cast<int>(fromGoal)};
}

std::optional<Estimates> EventTrace::estimates(Cell cell, Moment moment) const {
    if (!subject().settings.repairs()) {
        return std::nullopt;
    }
    const Index index = entryAt(cell, moment);
    return index == kNever ? Estimates{} : log_.estimates_[index];
}

bool EventTrace::popsBefore(Index first, Index second) const {
    const Entry& a = log_.entries_[first];
    const Entry& b = log_.entries_[second];
    if (subject().settings.repairs()) {
        return std::tuple(a.f, a.g, a.cell) < std::tuple(b.f, b.g, b.cell);
    }
    return PopsBefore{subject().settings.tiesInUse()}(OpenEntry{a.f, a.g, a.cell, first},
                                                      OpenEntry{b.f, b.g, b.cell, second});
}

std::vector<Node> EventTrace::openList(Moment moment) const {
    const auto end = static_cast<Index>(std::ranges::upper_bound(log_.entries_, moment, std::less(), &Entry::moment) -
                                        log_.entries_.begin());
    std::array<std::vector<Index>, 2> lists;
    for (Index index = 0; index < end; ++index) {
        if (openUntil_[index / kBlock] < end) {
            index |= kBlock - 1;
        } else if (const Entry& entry = log_.entries_[index]; entry.state == State::Open && entry.until >= end) {
            lists[entry.frontier].push_back(index);
        }
    }
    for (std::vector<Index>& list : lists) {
        std::ranges::sort(list, [this](Index a, Index b) { return popsBefore(a, b); });
    }
    // Two frontiers take turns, and the start's takes the odd steps.
    std::vector<Node> nodes;
    for (std::size_t place = 0; place < std::max(lists[0].size(), lists[1].size()); ++place) {
        for (const int turn : {moment.step, moment.step + 1}) {
            if (const std::vector<Index>& list = lists[turn % 2]; place < list.size()) {
                nodes.push_back(log_.entries_[list[place]].node());
            }
        }
    }
    return nodes;
}

std::vector<CellEvent> EventTrace::history(Cell cell) const {
    std::vector<CellEvent> events;
    for (Index index = entryAt(cell, {lastStep()}); index != kNever; index = log_.entries_[index].earlier) {
        const Entry& entry = log_.entries_[index];
        events.push_back({entry.moment.step, entry.change, entry.g, entry.node().parent, entry.frontier,
                          entry.moment.visits,
                          log_.estimates_.empty() ? std::nullopt : std::optional(log_.estimates_[index])});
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
    const Settings& settings = subject().settings;
    Node next = node(cell, moment);
    const int frontier = next.frontier;
    std::vector<Cell> route;
    // Halfway through a repair, parents can lead nowhere, or round in a ring.
    for (std::size_t links = 0; next.reached() && links <= log_.entries_.size(); ++links) {
        route.push_back(next.cell);
        if (!next.parent) {
            return next.g == 0 ? route : std::vector<Cell>();
        }
        if (const Cell bend = bendBetween(*next.parent, next.cell, settings.rules.moves);
            settings.jumps() && bend != next.cell && bend != *next.parent) {
            route.push_back(bend);
        }
        const Index index =
            find(*next.parent, moment, [&](const Entry& entry) { return std::cmp_equal(entry.frontier, frontier); });
        next = index == kNever ? Node{} : log_.entries_[index].node();
    }
    return {};
}

void EventTrace::sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                              std::span<float> values) const {
    std::ranges::transform(columns, values.begin(), [&](int x) {
        const Index index = find({x, y}, {step}, [](const Entry& entry) { return entry.change == Change::Closed; });
        return index == kNever ? kNotClosed
                               : measureOf(log_.entries_[index].node(), log_.entries_[index].moment.step, measure);
    });
}

std::optional<int> EventTrace::nextTie(int after) const {
    std::multiset<std::pair<Cost, int>> keys;
    std::set<std::pair<Index, Index>> endings;
    for (Index index = 0; index < log_.entries_.size(); ++index) {
        if (!endings.empty() && endings.begin()->first == index) {
            const Entry& ended = log_.entries_[endings.extract(endings.begin()).value().second];
            keys.extract({ended.f, ended.frontier});
        }
        const Entry& entry = log_.entries_[index];
        if (entry.state == State::Open) {
            keys.emplace(entry.f, entry.frontier);
            endings.emplace(entry.until, index);
        } else if (entry.change == Change::Closed && entry.moment.step > after &&
                   keys.contains({entry.f, entry.frontier})) {
            return entry.moment.step;
        }
    }
    return std::nullopt;
}

} // namespace pathglass

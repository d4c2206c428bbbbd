#include "core/homework/homework.h"

#include "core/explain/pick.h"
#include "core/homework/drafts.h"
#include "core/search/solver.h"
#include "core/trace/record.h"

#include <set>

namespace pathglass {
namespace {

/// Effort is counted, never timed, so that a seed gives the same sheets on any computer.
constexpr int kMostTries = 12'000;
constexpr int kMostStepsTried = 1'500'000;
/// A draft that has not come closer in so many tries is given up.
constexpr int kPatience = 150;
/// After so many maps that fit but have another sheet's answer, such a map will do.
constexpr int kMostRepeatedAnswers = 25;
constexpr int kHopeless = std::numeric_limits<int>::max();

std::size_t bitOf(SearchFeature feature) { return static_cast<std::size_t>(feature); }

bool isDeadEnd(const Trace& trace, int step) {
    const Cell cell = trace.step(step).node.cell;
    const Cell next = trace.step(step + 1).node.cell;
    const std::vector<Cell>& path = trace.search().result.path;
    return std::ranges::find(path, cell) == path.end() &&
           std::ranges::none_of(trace.visits(step),
                                [&](const Visit& visit) { return changesCell(visit.result) || visit.cell == next; });
}

/// Someone who rounds to two decimals as they go could take the other cell.
bool hasCloseCall(const Trace& trace) {
    for (int step = 1; step <= trace.lastStep(); ++step) {
        const Pick pick = pickAt(trace, step);
        const bool isRounded = pick.taken.f % kUnitCost != 0 || pick.runnerUp.f % kUnitCost != 0;
        if (pick.wonBy == WonBy::LowerKey && isRounded && std::abs(pick.runnerUp.f - pick.taken.f) < kUnitCost / 25) {
            return true;
        }
    }
    return false;
}

std::vector<Cell> orderOf(const Trace& trace) {
    std::vector<Cell> order;
    for (int step = 1; step <= trace.lastStep(); ++step) {
        order.push_back(trace.step(step).node.cell);
    }
    return order;
}

/// Finds one map after another, each by changing a draft for as long as that brings it no farther from the request.
class HomeworkSetter {
public:
    HomeworkSetter(const HomeworkRequest& request, const std::function<void(int)>& working)
        : request_(request), working_(working), range_(request.stepRange()), settings_(request.settings) {
        settings_.maxSteps = 4 * range_.most + 50;
    }

    std::optional<Generated> next(int made) {
        Dice dice = Dice(request_.seed).branch(made);
        shortfall_ = {.made = made, .unseen = request_.needs};
        repeatedAnswers_ = 0;
        stepsTried_ = 0;
        Generated draft;
        int distance = kHopeless;
        for (int tries = 0, stuck = 0; tries < kMostTries && stepsTried_ < kMostStepsTried; ++tries) {
            if (working_) {
                working_(made);
            }
            if (stuck > kPatience) {
                distance = kHopeless;
            }
            Generated tried = distance == kHopeless ? draftMap(request_, dice) : revisedDraft(draft, request_, dice);
            const int now = distanceOf(tried);
            if (now == 0) {
                return tried;
            }
            stuck = now < distance ? 0 : stuck + 1;
            if (now <= distance) {
                distance = now;
                draft = std::move(tried);
            }
        }
        return std::nullopt;
    }

    const Shortfall& shortfall() const { return shortfall_; }

private:
    /// From what was asked for. A map at 0 is taken.
    int distanceOf(const Generated& map) {
        if (map.start == map.goal) {
            return kHopeless;
        }
        solver_.prepare(map.grid, settings_);
        const std::shared_ptr<const Trace> trace = recordSearch(solver_, map.start, map.goal);
        const int steps = trace->search().result.expanded;
        stepsTried_ += steps;
        if (trace->search().result.outcome != Outcome::Found) {
            return kHopeless;
        }
        StepRange& seen = shortfall_.stepsSeen;
        seen = {seen.most == 0 ? steps : std::min(seen.least, steps), std::max(seen.most, steps)};
        const SearchFeatures missing = request_.needs.any() ? request_.needs & ~featuresOf(*trace) : SearchFeatures();
        shortfall_.unseen &= missing;
        const int distance =
            std::max({0, range_.least - steps, steps - range_.most}) + 3 * static_cast<int>(missing.count());
        return distance > 0 || (!hasCloseCall(*trace) && take(map, *trace)) ? distance : 1;
    }

    bool take(const Generated& map, const Trace& trace) {
        if (maps_.contains(signatureOf(map))) {
            return false;
        }
        if (!answers_.insert(orderOf(trace)).second && ++repeatedAnswers_ < kMostRepeatedAnswers) {
            return false;
        }
        maps_.insert(signatureOf(map));
        return true;
    }

    const HomeworkRequest& request_;
    const std::function<void(int)>& working_;
    StepRange range_;
    Settings settings_;
    Solver solver_;
    std::set<std::vector<Cost>> maps_;
    std::set<std::vector<Cell>> answers_;
    Shortfall shortfall_;
    int repeatedAnswers_ = 0;
    int stepsTried_ = 0;
};

} // namespace

StepRange HomeworkRequest::stepRange() const {
    if (steps) {
        return *steps;
    }
    const StepRange once = nodes ? StepRange{*nodes * 2 / 3, *nodes}
                                 : StepRange{std::min((width + height) * 4 / 7, width * height / 3), width + height};
    return {std::max(2, once.least), settings.traits().deepens ? 2 * once.most : once.most};
}

Grid HomeworkRequest::sampleWorld() const {
    Dice dice(seed);
    Grid world = draftMap(*this, dice).grid;
    if (terrain && !nodes) {
        world.set({0, 0}, kGround);
        world.set({1, 0}, static_cast<TerrainId>(world.palette().size() - 1));
    }
    return world;
}

SearchFeatures featuresOf(const Trace& trace) {
    SearchFeatures features;
    for (int step = 1; step <= trace.lastStep() && !features.all(); ++step) {
        if (!features[bitOf(SearchFeature::Tie)]) {
            const Pick pick = pickAt(trace, step);
            features[bitOf(SearchFeature::Tie)] = pick.wonBy != WonBy::Alone && pick.runnerUp.f == pick.taken.f;
        }
        if (trace.step(step).improves) {
            features.set(bitOf(SearchFeature::Improvement));
        }
        if (!features[bitOf(SearchFeature::DeadEnd)] && step < trace.lastStep()) {
            features[bitOf(SearchFeature::DeadEnd)] = isDeadEnd(trace, step);
        }
    }
    return features;
}

Homework makeHomework(const HomeworkRequest& request, const std::function<void(int)>& working) {
    const Settings& settings = request.settings;
    const bool takesEachOnce = !settings.traits().deepens && !settings.reopen && !settings.traits().incremental;
    if (takesEachOnce && request.stepRange().least > request.nodes.value_or(request.width * request.height)) {
        return {.maps = {}, .shortfall = Shortfall{}};
    }
    Homework homework;
    HomeworkSetter setter(request, working);
    for (int made = 0; made < request.count; ++made) {
        std::optional<Generated> map = setter.next(made);
        if (!map) {
            return {.maps = {}, .shortfall = setter.shortfall()};
        }
        homework.maps.push_back(std::move(*map));
    }
    return homework;
}

} // namespace pathglass

#include "core/audit/replayer.h"

#include "core/trace/record.h"
#include "core/world/route_cost.h"

namespace pathglass {

LogReplayer::LogReplayer(std::shared_ptr<const AuditTask> task)
    : task_(std::move(task)), settings_(task_->settings), goals_(task_->goals) {
    settings_.fault = Fault::None;
    settings_.smoothing = Smoothing::None;
    settings_.fewestTurns = false;
    settings_.nearest = false;
    std::ranges::sort(goals_);
}

Solver& LogReplayer::solver(const Settings& settings) {
    if (solver_) {
        solver_->prepare(task_->grid, settings);
    } else {
        solver_.emplace(task_->grid, settings);
    }
    return *solver_;
}

const MoveMap& LogReplayer::mapUnder(const Rules& rules) {
    const auto found = std::ranges::find(maps_, rules, &std::pair<Rules, MoveMap>::first);
    return found != maps_.end() ? found->second : maps_.emplace_back(rules, MoveMap(task_->grid, rules)).second;
}

const LogReplayer::World& LogReplayer::world(const Settings& settings) {
    Settings wanted = settings;
    wanted.fault = Fault::None;
    const auto found = std::ranges::find_if(worlds_, [&](const World& made) { return made.search.settings == wanted; });
    if (found != worlds_.end()) {
        return *found;
    }
    // A search of no steps works out all that H measures to.
    Settings stepless = wanted;
    stepless.maxSteps = 0;
    Solver& aimed = solver(stepless);
    const Ends ends{task_->start, task_->goals};
    Search search = searchOf(aimed, ends, aimed.search(ends));
    search.settings = wanted;
    return worlds_.emplace_back(World{std::move(search), mapUnder(wanted.rules)});
}

const Result& LogReplayer::cheapest() {
    if (!cheapest_ || cheapest_->outcome == Outcome::Cancelled) {
        cheapest_ = solver(cheapestSettings(settings_.rules)).search({task_->start, task_->goals}, stop);
    }
    return *cheapest_;
}

std::optional<Cost> LogReplayer::costOf(std::span<const Cell> path) { return costOfRoute(map().topology(), path); }

} // namespace pathglass

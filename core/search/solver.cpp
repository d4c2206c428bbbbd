#include "core/search/solver.h"

#include "core/smoothing/fewest_turns.h"
#include "core/smoothing/smoother.h"
#include "core/world/regions.h"

namespace pathglass {
namespace {

template <typename Value> Value& ownOrNew(std::shared_ptr<Value>& shared) {
    return shared ? own(shared) : *(shared = std::make_shared<Value>());
}

/// In reading order, and each once.
template <typename Wanted> void select(std::span<const Cell> cells, Wanted wanted, std::vector<Cell>& selected) {
    selected.clear();
    std::ranges::copy_if(cells, std::back_inserter(selected), wanted);
    std::ranges::sort(selected);
    selected.erase(std::ranges::unique(selected).begin(), selected.end());
}

bool endsByTakingGoal(const Settings& settings, const Result& result) {
    const Traits& traits = settings.traits();
    return result.outcome == Outcome::Found && result.expanded > 0 && traits.direction == SearchDirection::Forward &&
           !traits.incremental && (!settings.stopsOnSight() || result.path.size() == 1);
}

} // namespace

void Solver::prepare(const Grid& grid, const Settings& settings, const std::stop_token& stop) {
    if (!tables_.map || settings.rules != tables_.settings.rules || grid != tables_.grid) {
        tables_.regions.reset();
        tables_.landmarks.reset();
        // Until the update is whole, an exception must leave nothing that looks up to date.
        std::shared_ptr<MoveMap> updated = std::exchange(tables_.map, {});
        ownOrNew(updated).update(grid, settings.rules);
        tables_.map = std::move(updated);
    }
    tables_.grid = grid;
    tables_.settings = settings;
    tables_.unready = Outcome::Refused;
    if (refusalOf(settings, grid)) {
        return;
    }
    if (settings.heuristicInUse() == Heuristic::Landmarks && !tables_.landmarks) {
        placeLandmarks(stop);
    }
    if (settings.smoothing == Smoothing::Funnel) {
        ownOrNew(tables_.funnelMesh).update(map());
    }
    prepareMethod(stop);
    reserveScratch();
    tables_.unready = stop.stop_requested() ? std::optional(Outcome::Cancelled) : std::nullopt;
}

void Solver::prepareMethod(const std::stop_token& stop) {
    std::shared_ptr<Prepared> prepared = std::exchange(tables_.prepared[slot()], {});
    if (!prepared) {
        prepared = methodOf(settings().algorithm).prepare();
    } else if (prepared.use_count() > 1) {
        prepared = prepared->copy();
    }
    std::atomic_thread_fence(std::memory_order_acquire); // as in own()
    prepared->update({map(), settings(), stop});
    tables_.prepared[slot()] = std::move(prepared);
}

void Solver::share(const Solver& other) {
    tables_ = other.tables_;
    if (!tables_.unready) {
        reserveScratch();
    }
}

void Solver::reserveScratch() {
    const Prepared& prepared = *tables_.prepared[slot()];
    if (!searchers_[slot()]) {
        searchers_[slot()] = prepared.makeSearcher();
    }
    if (isTuned()) {
        cells_.reserve(map());
    } else {
        searchers_[slot()]->reserve(prepared, {map(), settings()});
    }
    if (settings().smoothing != Smoothing::None && !smoother_) {
        smoother_ = std::make_shared<Smoother>();
    }
}

void Solver::labelRegions() {
    if (!tables_.regions) {
        tables_.regions = std::make_shared<const Regions>(map());
    }
}

void Solver::placeLandmarks(const std::stop_token& stop) {
    labelRegions();
    if (const std::optional<Cell> seed = tables_.regions->firstOfLargest()) {
        auto placed = std::make_shared<const Landmarks>(topology(), *seed, [&](Cell cell, bool backward) {
            return backward ? costsTo(cell, stop) : costsFrom(cell, stop);
        });
        tables_.landmarks = stop.stop_requested() ? nullptr : std::move(placed);
    }
}

std::optional<Outcome> Solver::admit(const Ends& ends) {
    goals_.clear();
    if (tables_.unready) {
        return tables_.unready;
    }
    const Method& method = methodOf(settings().algorithm);
    if ((ends.goals.size() > 1 && method.needs.oneGoal) || (ends.goals.empty() && method.traits.key != SortKey::G)) {
        return Outcome::Refused;
    }
    select(ends.goals, [this](Cell goal) { return topology().isFree(goal); }, goals_);
    if (goals_.empty() && settings().nearest) {
        select(ends.goals, [this](Cell goal) { return grid().contains(goal); }, goals_);
    }
    if (!topology().isFree(ends.start)) {
        return Outcome::StartBlocked;
    }
    return goals_.empty() && !ends.goals.empty() ? std::optional(Outcome::GoalBlocked) : std::nullopt;
}

std::optional<Outcome> Solver::aim(const Ends& ends, const std::stop_token& stop) {
    const std::optional<Outcome> refused = admit(ends);
    for (const bool backward : {false, true}) {
        std::shared_ptr<const Targets>& kept = targets_[backward ? 1 : 0];
        const std::span<const Cell> towards = backward ? std::span(&ends.start, 1) : goals();
        const SearchDirection unused = backward ? SearchDirection::Forward : SearchDirection::Backward;
        if (refused || !needsTargets(settings(), topology(), towards.size()) ||
            settings().traits().direction == unused) {
            kept.reset();
        } else if (Targets::Basis basis(topology(), settings(), towards, backward); !kept || kept->basis() != basis) {
            kept = std::make_shared<const Targets>(std::move(basis), settings(), stop);
            if (stop.stop_requested()) {
                targets_ = {};
                return Outcome::Cancelled;
            }
        }
    }
    return refused;
}

Problem Solver::problemOf(const Ends& ends, EventLog* log) const {
    const Landmarks* marks = settings().heuristicInUse() == Heuristic::Landmarks ? tables_.landmarks.get() : nullptr;
    return {{map(), settings()},
            {ends.start, goals_, ends.budget},
            {goals_.empty() ? kNowhere : goals_.front(), targets_[0].get(), marks, false, ends.budget},
            {ends.start, targets_[1].get(), marks, true},
            log};
}

Result Solver::solve(Cell start, std::span<const Cell> goals) {
    const Ends ends{start, goals};
    // Labelling the whole map after every edit would cost more than the repair that it saved.
    if (!settings().nearest && !settings().maxSteps && (tables_.regions || !settings().traits().incremental) &&
        !goals.empty() && !tables_.unready && topology().isFree(start)) {
        labelRegions();
        const Regions& regions = *tables_.regions;
        if (std::ranges::none_of(
                goals, [&](Cell goal) { return topology().isFree(goal) && regions.at(goal) == regions.at(start); })) {
            targets_ = {};
            return {.outcome = admit(ends).value_or(Outcome::NoPath)};
        }
    }
    NoRecorder silent;
    return isTuned() ? searchTuned(ends, silent) : searchGeneral(ends, nullptr);
}

Result Solver::search(const Ends& ends, const std::stop_token& stop) {
    StoppingRecorder recorder{{}, stop};
    return isTuned() ? searchTuned(ends, recorder) : searchGeneral(ends, nullptr, stop);
}

Result Solver::searchGeneral(const Ends& ends, EventLog* log, const std::stop_token& stop) {
    if (const std::optional<Outcome> refused = aim(ends, stop)) {
        return {.outcome = *refused};
    }
    Problem problem = problemOf(ends, log);
    problem.stop = stop;
    // A search that an exception broke off may be in no state to be mended, so it is dropped.
    std::unique_ptr<Searcher> searcher = std::move(searchers_[slot()]);
    if (!searcher) {
        reserveScratch();
        searcher = std::move(searchers_[slot()]);
    }
    Result result = searcher->solve(*tables_.prepared[slot()], problem);
    searchers_[slot()] = std::move(searcher);
    return finish(std::move(result));
}

int Solver::expandedAfresh(const Ends& ends, const std::stop_token& stop) {
    if (!afresh_) {
        afresh_ = std::make_unique<Solver>();
    }
    afresh_->tables_ = tables_;
    afresh_->prepare(grid(), {.heuristic = settings().heuristic, .rules = settings().rules});
    const int expanded = afresh_->search(ends, stop).expanded;
    afresh_->tables_ = {}; // or the next edit would have to copy them
    return expanded;
}

Result Solver::finish(Result result) {
    if (result.outcome == Outcome::NoPath && goals_.empty()) {
        result.outcome = Outcome::Covered;
    } else if (result.outcome == Outcome::NoPath && !topology().isFree(goals_.front())) {
        result.outcome = Outcome::GoalBlocked;
    }
    if (!settings().countGoal && endsByTakingGoal(settings(), result)) {
        --result.expanded;
        result.goalUncounted = true;
    }
    result.cost = topology().sum(result.cost, 0);
    if (result.path.empty()) {
        return result;
    }
    if (settings().fewestTurns) {
        const Cell start = result.path.front();
        const Cell end = result.path.back();
        if (const CostField remaining = costsTo(end); remaining[start] == result.cost) {
            result.path = fewestTurns(map(), remaining, start, end);
        }
    }
    if (settings().smoothing != Smoothing::None) {
        smoother_->smooth(map(), tables_.funnelMesh.get(), settings(), result);
    }
    return result;
}

std::vector<Cell> Solver::freeAmong(std::span<const Cell> cells) const {
    std::vector<Cell> free;
    select(cells, [this](Cell cell) { return topology().isFree(cell); }, free);
    return free;
}

std::vector<Reached> Solver::range(Cell start, Cost budget) {
    const std::vector<Cell> sources = freeAmong({&start, 1});
    std::vector<Reached> cells;
    cells_.flood<false>(map(), {.sources = sources, .budget = budget},
                        [&](Cell cell, Cost cost, Cell parent) { cells.push_back({cell, cost, parent}); });
    return cells;
}

CostField Solver::costsTo(std::span<const Cell> goals, const std::stop_token& stop) {
    const std::vector<Cell> sources = freeAmong(goals);
    return cells_.costs(map(), {.sources = sources, .backward = true, .stop = stop});
}

CostField Solver::costsFrom(Cell start, const std::stop_token& stop) {
    const std::vector<Cell> sources = freeAmong({&start, 1});
    return cells_.costs(map(), {.sources = sources, .stop = stop});
}

std::size_t Solver::bytes() const {
    std::size_t total =
        map().bytes() + (landmarks() ? landmarks()->bytes() : 0) + (targets_[0] ? targets_[0]->bytes() : 0);
    if (isTuned() || !searchers_[slot()]) {
        return total + cells_.bytes();
    }
    return total + tables_.prepared[slot()]->bytes() + searchers_[slot()]->bytes();
}

} // namespace pathglass

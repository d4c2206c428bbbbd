#include "core/search/solver.h"

#include "core/smoothing/fewest_turns.h"
#include "core/smoothing/smoother.h"
#include "core/world/regions.h"

namespace pathglass {
namespace {

/// A search that can be stopped runs in slices, so that no loop has to ask at every step.
constexpr int kStepsBetweenStops = 4096;

template <typename Value> Value& ownOrNew(std::shared_ptr<Value>& shared) {
    return shared ? own(shared) : *(shared = std::make_shared<Value>());
}

/// In reading order, and each once.
template <typename Wanted> void select(std::span<const Cell> cells, Wanted wanted, std::vector<Cell>& selected) {
    selected.clear();
    std::ranges::copy_if(cells, std::back_inserter(selected), wanted);
    if (selected.size() > 1) {
        std::ranges::sort(selected);
        selected.erase(std::ranges::unique(selected).begin(), selected.end());
    }
}

/// Whether another slice may follow.
bool isPaused(const Result& result, Slice slice) {
    return result.outcome == Outcome::Cancelled && slice.until != Slice::kEndless;
}

bool endsByTakingGoal(const Settings& settings, const Result& result) {
    const Traits& traits = settings.traits();
    return result.outcome == Outcome::Found && result.expanded > 0 && traits.direction == SearchDirection::Forward &&
           !traits.incremental && (!settings.stopsOnSight() || result.path.size() == 1);
}

} // namespace

void Solver::prepare(const Grid& grid, const Settings& settings, const std::stop_token& stop) {
    sliced_.reset();
    if (!tables_.map || settings.rules != tables_.settings.rules || grid != tables_.grid) {
        tables_.regions.reset();
        tables_.landmarks = {};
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
    if (settings.heuristicInUse() == Heuristic::Landmarks && !ownLandmarks()) {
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
    prepared->update({map(), settings(), stop, landmarks()});
    tables_.prepared[slot()] = std::move(prepared);
}

void Solver::share(const Solver& other) {
    sliced_.reset();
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

void Solver::labelRegions(const std::stop_token& stop) {
    if (!tables_.regions) {
        auto labelled = std::make_shared<const Regions>(map(), Regions::Join::EitherWay, stop);
        tables_.regions = stop.stop_requested() ? nullptr : std::move(labelled);
    }
}

void Solver::placeLandmarks(const std::stop_token& stop) {
    labelRegions();
    if (const std::optional<Cell> seed = tables_.regions->firstOfLargest()) {
        const int count = takesMostLandmarks() ? Landmarks::kMost : Landmarks::kUsual;
        auto placed = std::make_shared<const Landmarks>(topology(), *seed, count, [&](Cell cell, bool backward) {
            return backward ? costsTo(cell, stop) : costsFrom(cell, stop);
        });
        tables_.landmarks[takesMostLandmarks() ? 1 : 0] = stop.stop_requested() ? nullptr : std::move(placed);
    }
}

bool Solver::isFree(Cell cell) const {
    return tables_.regions ? grid().contains(cell) && tables_.regions->at(cell) != 0 : topology().isFree(cell);
}

void Solver::prefetchEnds(const Ends& ends) const {
    if (tables_.unready || ends.goals.empty() || !grid().contains(ends.start) || !grid().contains(ends.goals.front())) {
        return;
    }
    for (const Cell cell : {ends.start, ends.goals.front()}) {
        if (tables_.regions) {
            tables_.regions->prefetchAt(cell);
        }
        if (ownLandmarks()) {
            ownLandmarks()->prefetchRowOf(cell);
        }
    }
    tables_.prepared[slot()]->prefetchEnds(ends.start, ends.goals.front());
}

std::optional<Outcome> Solver::admit(const Ends& ends) {
    sliced_.reset();
    goals_.clear();
    if (tables_.unready) {
        return tables_.unready;
    }
    const Method& method = methodOf(settings().algorithm);
    if ((ends.goals.size() > 1 && method.needs.oneGoal) || (ends.goals.empty() && method.traits.key != SortKey::G)) {
        return Outcome::Refused;
    }
    select(ends.goals, [this](Cell goal) { return isFree(goal); }, goals_);
    if (goals_.empty() && settings().nearest) {
        select(ends.goals, [this](Cell goal) { return grid().contains(goal); }, goals_);
    }
    if (!isFree(ends.start)) {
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
    const Landmarks* marks = settings().heuristicInUse() == Heuristic::Landmarks ? ownLandmarks().get() : nullptr;
    return {{map(), settings()},
            {ends.start, goals_, ends.budget, ends.slice},
            {goals_.empty() ? kNowhere : goals_.front(), targets_[0].get(), marks, false, ends.budget},
            {ends.start, targets_[1].get(), marks, true},
            log};
}

std::optional<Outcome> Solver::aimWithinRegion(const Ends& ends, const std::stop_token& stop) {
    prefetchEnds(ends);
    // Labelling the whole map after every edit would cost more than the repair that it saved.
    if (!settings().nearest && !settings().maxSteps && (tables_.regions || !settings().traits().incremental) &&
        !ends.goals.empty() && !tables_.unready && isFree(ends.start)) {
        labelRegions(stop);
        const Regions* regions = tables_.regions.get();
        if (regions == nullptr || std::ranges::none_of(ends.goals, [&](Cell goal) {
                return isFree(goal) && regions->at(goal) == regions->at(ends.start);
            })) {
            targets_ = {};
            return admit(ends).value_or(regions == nullptr ? Outcome::Cancelled : Outcome::NoPath);
        }
    }
    return aim(ends, stop);
}

Result Solver::solve(Cell start, std::span<const Cell> goals, const std::stop_token& stop) {
    const std::optional<Outcome> foregone = aimWithinRegion({start, goals}, stop);
    return foregone ? Result{.outcome = *foregone} : runToEnd({start, goals}, stop);
}

Result Solver::search(const Ends& ends, const std::stop_token& stop) {
    const std::optional<Outcome> foregone = aim(ends, stop);
    return foregone ? Result{.outcome = *foregone} : runToEnd(ends, stop);
}

Result Solver::searchGeneral(const Ends& ends, EventLog* log, const std::stop_token& stop) {
    const std::optional<Outcome> foregone = aim(ends, stop);
    return foregone ? Result{.outcome = *foregone} : finish(runGeneral(ends, log), stop);
}

void Solver::begin(Cell start, std::span<const Cell> goals) {
    const std::optional<Outcome> foregone = aimWithinRegion({start, goals}, {});
    sliced_ = Sliced{start, foregone};
}

std::optional<Result> Solver::resume(int expansions) {
    // It is put back only if it goes on, so that an exception ends it too.
    const std::optional<Sliced> search = std::exchange(sliced_, std::nullopt);
    if (!search || search->foregone) {
        return Result{.outcome = search ? *search->foregone : Outcome::Cancelled};
    }
    if (expansions < 1) {
        sliced_ = search;
        return std::nullopt;
    }
    const Slice slice = search->last.next(expansions);
    Result result = runSlice({search->start, goals_, kInfinite, slice});
    if (!isPaused(result, slice)) {
        return finish(std::move(result), {});
    }
    sliced_ = Sliced{search->start, std::nullopt, slice};
    return std::nullopt;
}

Result Solver::runToEnd(Ends ends, const std::stop_token& stop) {
    for (ends.slice = {0, 0}; !stop.stop_requested();) {
        ends.slice = ends.slice.next(stop.stop_possible() ? kStepsBetweenStops : Slice::kEndless);
        if (Result result = runSlice(ends); !isPaused(result, ends.slice)) {
            return finish(std::move(result), stop);
        }
    }
    return {.outcome = Outcome::Cancelled, .expanded = ends.slice.until};
}

Result Solver::runSlice(const Ends& ends) {
    NoRecorder silent;
    return isTuned() ? runTuned(ends, silent) : runGeneral(ends, nullptr);
}

Result Solver::runGeneral(const Ends& ends, EventLog* log) {
    if (!searchers_[slot()]) {
        reserveScratch();
    }
    // A search that an exception broke off may be in no state to be mended, so it is dropped.
    std::unique_ptr<Searcher> searcher = std::move(searchers_[slot()]);
    Result result = searcher->solve(*tables_.prepared[slot()], problemOf(ends, log));
    searchers_[slot()] = std::move(searcher);
    return result;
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

Result Solver::finish(Result result, const std::stop_token& stop) {
    if (result.outcome == Outcome::NoPath && goals_.empty()) {
        result.outcome = Outcome::Covered;
    } else if (result.outcome == Outcome::NoPath && !isFree(goals_.front())) {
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
        const CostField remaining = costsTo(end, stop);
        if (stop.stop_requested()) {
            return {.outcome = Outcome::Cancelled, .expanded = result.expanded};
        }
        if (remaining[start] == result.cost) {
            result.path = fewestTurns(map(), remaining, start, end);
        }
    }
    if (settings().smoothing != Smoothing::None) {
        smoother_->smooth(map(), tables_.funnelMesh.get(), settings(), result);
    }
    return result;
}

std::vector<Cell> Solver::beginFlood(std::span<const Cell> cells) {
    sliced_.reset();
    std::vector<Cell> free;
    select(cells, [this](Cell cell) { return isFree(cell); }, free);
    return free;
}

std::vector<Reached> Solver::range(Cell start, Cost budget) {
    const std::vector<Cell> sources = beginFlood({&start, 1});
    std::vector<Reached> cells;
    cells_.flood<false>(map(), {.sources = sources, .budget = budget},
                        [&](Cell cell, Cost cost, Cell parent) { cells.push_back({cell, cost, parent}); });
    return cells;
}

CostField Solver::costsTo(std::span<const Cell> goals, const std::stop_token& stop) {
    const std::vector<Cell> sources = beginFlood(goals);
    return cells_.costs(map(), {.sources = sources, .backward = true, .stop = stop});
}

CostField Solver::costsFrom(Cell start, const std::stop_token& stop) {
    const std::vector<Cell> sources = beginFlood({&start, 1});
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

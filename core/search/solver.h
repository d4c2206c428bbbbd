#pragma once

#include "core/search/best_first.h"
#include "core/search/cost_field.h"
#include "core/search/open_heap.h"
#include "core/search/open_ring.h"

namespace pathglass {

/// Answers queries on one map. Keep it between queries: once warm, it allocates only the path.
/// One solver serves one thread at a time.
class Solver {
public:
    Solver() = default;
    explicit Solver(const Grid& grid, const Settings& settings = {}) { prepare(grid, settings); }

    /// After an edit this redoes only the rows that changed.
    void prepare(const Grid& grid, const Settings& settings);

    /// A start or goal outside the map counts as blocked.
    Result solve(Cell start, Cell goal);

    template <typename Recorder> Result solve(Cell start, Cell goal, Recorder& recorder);

    /// The true cost from every cell to this one, under the solver's rules.
    CostField costsTo(Cell goal);
    CostField costsFrom(Cell start);

    const Grid& grid() const { return grid_; }
    const Grid& walkable() const { return map_.walkable(); }
    const Settings& settings() const { return settings_; }

private:
    template <bool Backward, typename Recorder>
    SearchEnd search(const Settings& settings, Cell start, Cell goal, Recorder& recorder);
    template <typename Ground, typename Recorder>
    SearchEnd searchOver(Ground ground, const Settings& settings, Cell start, Cell goal, Recorder& recorder);

    template <bool Backward> CostField flood(Cell source);

    Cost dearestMove() const { return settings_.rules.lengths().diagonal * map_.tollRange().dearest; }
    bool suitsRing(const Scoring& scoring, Ties ties) const;
    std::optional<Outcome> refusal(Cell start, Cell goal) const;
    Result resultOf(const SearchEnd& end, Cell start, Cell goal);

    Grid grid_;
    Settings settings_;
    MoveMap map_;
    NodeTable nodes_;
    OpenRing ring_;
    OpenHeap heap_;
    std::vector<Cell> backwardPath_;
};

template <typename Recorder> Result Solver::solve(Cell start, Cell goal, Recorder& recorder) {
    if (const std::optional<Outcome> refused = refusal(start, goal)) {
        return {.outcome = *refused};
    }
    return resultOf(search<false>(settings_, start, goal, recorder), start, goal);
}

template <bool Backward, typename Recorder>
SearchEnd Solver::search(const Settings& settings, Cell start, Cell goal, Recorder& recorder) {
    nodes_.begin(map_.size(), dearestMove() * static_cast<Cost>(map_.size()));
    const Lengths lengths = settings.rules.lengths();
    if (const TollRange tolls = map_.tollRange(); tolls.uniform()) {
        const UniformGround ground{{lengths.straight * tolls.cheapest, lengths.diagonal * tolls.cheapest}};
        return searchOver(ground, settings, start, goal, recorder);
    }
    return searchOver(MixedGround<Backward>{lengths, map_.tolls() + map_.indexOf({0, 0})}, settings, start, goal,
                      recorder);
}

template <typename Ground, typename Recorder>
SearchEnd Solver::searchOver(Ground ground, const Settings& settings, Cell start, Cell goal, Recorder& recorder) {
    const Scoring scoring(settings, map_.tollRange(), goal);
    const SearchJob job{map_, settings, nodes_, start, goal, scoring.startKey(start)};
    if (!suitsRing(scoring, settings.ties)) {
        heap_.reset(settings.tiesInUse());
        return bestFirst(job, scoring, ground, heap_, recorder);
    }
    // H rises by at most two straight moves' worth, which is Manhattan's across a diagonal.
    ring_.reset(job.startKey, dearestMove() + 2 * settings_.rules.lengths().straight * map_.tollRange().cheapest);
    if (const std::optional<LinearGuess> guess = scoring.plainGuess()) {
        return bestFirst(job, PlainKey{*guess, goal}, ground, ring_, recorder);
    }
    return bestFirst(job, scoring, ground, ring_, recorder);
}

} // namespace pathglass

#pragma once

#include "core/methods/guarantee.h"
#include "core/search/engine/cell_search.h"
#include "core/search/engine/searcher.h"

#include <stop_token>

namespace pathglass {

class Regions;
class NavMesh;
class Smoother;

/// A cell that a flood got to.
struct Reached {
    Cell cell;
    Cost cost = 0;
    Cell parent; ///< the source is its own

    friend bool operator==(const Reached&, const Reached&) = default;
};

/// Answers queries on one map. Keep it between queries: once warm, it allocates only the path.
/// One solver serves one thread at a time.
class Solver {
public:
    Solver() : Solver(Grid()) {}
    explicit Solver(const Grid& grid, const Settings& settings = {}) { prepare(grid, settings); }

    /// After an edit this redoes only what the edit touched, except for landmarks, JPS+ and the mesh.
    /// Once stopped, every query is cancelled until it is prepared again.
    void prepare(const Grid& grid, const Settings& settings, const std::stop_token& stop = {});
    /// Takes on another solver's map and settings, for another thread. The two share every table.
    void share(const Solver& other);

    /// Finds the connected regions now; otherwise the first solve() or begin() after an edit does.
    void labelRegions(const std::stop_token& stop = {});

    /// A start or goal outside the map counts as blocked. A goal in another region takes no search. Once a stop is
    /// requested, from any thread, it returns Cancelled.
    Result solve(Cell start, Cell goal, const std::stop_token& stop = {}) {
        return solve(start, std::span(&goal, 1), stop);
    }
    /// Goes to whichever goal is cheapest to reach. Those that are blocked are left out.
    Result solve(Cell start, std::span<const Cell> goals, const std::stop_token& stop = {});

    /// Starts the search of solve(), for resume() to run. Preparing, sharing or any other query on this solver ends it.
    void begin(Cell start, Cell goal) { begin(start, std::span(&goal, 1)); }
    void begin(Cell start, std::span<const Cell> goals);
    /// Expands at most so many more nodes. Empty while there is more to do, and then what solve() would have returned.
    /// With no search under way, it returns Cancelled.
    std::optional<Result> resume(int expansions);

    /// Every cell that the start reaches for the budget or less, cheapest first, whatever the algorithm.
    std::vector<Reached> range(Cell start, Cost budget);

    /// Searches without looking at the regions first.
    Result search(const Ends& ends, const std::stop_token& stop = {});
    /// Whether the tuned loop serves this algorithm on this map. The general loop serves all, in the same order.
    bool isTuned() const {
        return settings().traits().cellByCell() && settings().fault == Fault::None && CellSearch::isTunedFor(map());
    }
    /// Refused unless isTuned.
    template <typename Recorder> Result searchTuned(const Ends& ends, Recorder& recorder);
    /// With a log, it is the log that stops the search.
    Result searchGeneral(const Ends& ends, EventLog* log, const std::stop_token& stop = {});

    /// How many cells plain A* expands, knowing nothing of earlier searches.
    int expandedAfresh(const Ends& ends, const std::stop_token& stop = {});

    /// The true cost from every cell to the nearest of these, under the solver's rules. Stopping leaves it incomplete.
    CostField costsTo(std::span<const Cell> goals, const std::stop_token& stop = {});
    CostField costsTo(Cell goal, const std::stop_token& stop = {}) { return costsTo(std::span(&goal, 1), stop); }
    CostField costsFrom(Cell start, const std::stop_token& stop = {});
    /// Calls `visit(cell, cost, next cell)` for every cell that can reach one of the goals, nearest first.
    template <typename Visit> void floodTo(std::span<const Cell> goals, Visit visit) {
        const std::vector<Cell> sources = beginFlood(goals);
        cells_.flood<true>(map(), {.sources = sources}, visit);
    }

    /// Null unless they are the heuristic.
    std::shared_ptr<const Landmarks> landmarks() const {
        return settings().heuristicInUse() == Heuristic::Landmarks ? ownLandmarks() : nullptr;
    }
    /// Of the last query: the goals that it did not leave out, and what H measured to. Either may be null.
    std::span<const Cell> goals() const { return goals_; }
    std::shared_ptr<const Targets> targets(bool backward) const { return targets_[backward ? 1 : 0]; }
    /// The memory that searches with these settings work in, beyond the map.
    std::size_t bytes() const;

    const Grid& grid() const { return tables_.grid; }
    const Settings& settings() const { return tables_.settings; }
    const MoveMap& map() const { return *tables_.map; }
    const Topology& topology() const { return map().topology(); }

private:
    /// All that solvers can share. Nothing that is shared is changed.
    struct Tables {
        Grid grid;
        Settings settings;
        std::optional<Outcome> unready; ///< why no query can be answered
        std::shared_ptr<MoveMap> map;
        std::shared_ptr<const Regions> regions;
        std::array<std::shared_ptr<const Landmarks>, 2> landmarks; ///< the usual number, and the most
        std::shared_ptr<NavMesh> funnelMesh;
        /// Each is kept, so that searches compared side by side do not undo each other's preparation.
        std::array<std::shared_ptr<Prepared>, kAlgorithms.size()> prepared;
    };

    /// A search that begin() started.
    struct Sliced {
        Cell start;
        std::optional<Outcome> foregone; ///< how it ends without a step
        Slice last{0, 0};
    };

    std::size_t slot() const { return static_cast<std::size_t>(settings().algorithm); }
    bool takesMostLandmarks() const { return settings().traits().successors == Successors::JumpPoints; }
    const std::shared_ptr<const Landmarks>& ownLandmarks() const {
        return tables_.landmarks[takesMostLandmarks() ? 1 : 0];
    }
    void prepareMethod(const std::stop_token& stop);
    void placeLandmarks(const std::stop_token& stop);
    void reserveScratch();
    /// Returns the sources: those of the cells that are free.
    std::vector<Cell> beginFlood(std::span<const Cell> cells);
    /// The regions say so too, and with one read of memory.
    bool isFree(Cell cell) const;
    /// A short query would otherwise spend a third of its time waiting for these, one after another.
    void prefetchEnds(const Ends& ends) const;
    /// Sets the goals, or says why there can be no search.
    std::optional<Outcome> admit(const Ends& ends);
    /// Also sets the targets.
    std::optional<Outcome> aim(const Ends& ends, const std::stop_token& stop);
    /// The same, after a look at the regions.
    std::optional<Outcome> aimWithinRegion(const Ends& ends, const std::stop_token& stop);
    Problem problemOf(const Ends& ends, EventLog* log) const;
    /// These follow aim(). All but the last run one slice.
    template <typename Recorder> Result runTuned(const Ends& ends, Recorder& recorder);
    Result runGeneral(const Ends& ends, EventLog* log);
    Result runSlice(const Ends& ends);
    Result runToEnd(Ends ends, const std::stop_token& stop);
    Result finish(Result result, const std::stop_token& stop);

    Tables tables_;
    CellSearch cells_;
    std::array<std::unique_ptr<Searcher>, kAlgorithms.size()> searchers_;
    std::shared_ptr<Smoother> smoother_;
    std::unique_ptr<Solver> afresh_;
    std::vector<Cell> goals_;
    std::array<std::shared_ptr<const Targets>, 2> targets_;
    std::optional<Sliced> sliced_;
};

template <typename Recorder> Result Solver::searchTuned(const Ends& ends, Recorder& recorder) {
    std::stop_token stop;
    if constexpr (requires { recorder.stop; }) {
        stop = recorder.stop;
    }
    if (const std::optional<Outcome> refused = isTuned() ? aim(ends, stop) : Outcome::Refused) {
        return {.outcome = *refused};
    }
    return finish(runTuned(ends, recorder), stop);
}

template <typename Recorder> Result Solver::runTuned(const Ends& ends, Recorder& recorder) {
    const Problem problem = problemOf(ends, nullptr);
    const SearchEnd end =
        cells_.run(map(), settings(), Scoring(settings(), topology(), problem.ahead), problem.ends, recorder);
    Result result{.outcome = end.outcome, .expanded = end.expanded};
    if (hasPath(end.outcome, settings(), ends)) {
        cells_.followParents(map(), ends.start, end.nearest, result);
    }
    return result;
}

} // namespace pathglass

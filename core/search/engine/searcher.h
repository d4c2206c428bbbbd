#pragma once

#include "core/query/ends.h"
#include "core/query/result.h"
#include "core/search/engine/graph_search.h"
#include "core/world/move_map.h"

#include <memory>
#include <stop_token>

namespace pathglass {

/// The map and settings that a method works under, which the catalogue has accepted.
struct Setup {
    const MoveMap& map;
    const Settings& settings;
    std::stop_token stop{}; ///< of preparing; a search is stopped between its slices, or by its log
    std::shared_ptr<const Landmarks> landmarks{}; ///< for an update, if they are the heuristic

    const Grid& grid() const { return map.walkable(); }
};

/// One query. Its start is free, and so are its goals, which are in reading order, unless it asks for the nearest cell.
struct Problem : Setup {
    Ends ends;
    Aim ahead;
    Aim behind;    ///< for a search from the goals
    EventLog* log; ///< if there is one, the search reports all that it does

    /// For a method that needs there to be only one.
    Cell goal() const { return ends.goals.front(); }
    /// Why no step may follow so many, if so. Ask before taking a node, which the next slice would otherwise lack.
    std::optional<Outcome> interruption(int expanded) const {
        return expanded == ends.slice.until ? Outcome::Cancelled : pathglass::interruption(settings, log, expanded);
    }
    AStarKey keyAhead() const { return {{settings, map.topology(), ahead}}; }
    AStarKey keyBehind() const { return {{settings, map.topology(), behind}}; }
};

/// The memory that one thread's searches work in. It outlives a change of map, and so can hold a search to be mended.
class Searcher {
public:
    virtual ~Searcher() = default;

    /// Called after every change of map or settings.
    virtual void reserve(const Prepared& prepared, const Setup& setup) = 0;
    /// Runs the problem's slice. Nothing else is called between two slices of one search.
    virtual Result solve(const Prepared& prepared, const Problem& problem) = 0;
    virtual std::size_t bytes() const = 0;
};

/// A method's tables for a map. Searching never changes them, so threads share them; tables that are shared are copied
/// before an update.
class Prepared {
public:
    virtual ~Prepared() = default;

    /// Once stopped, it is called again before any search.
    virtual void update(const Setup& setup) = 0;
    /// Asks for what a search between these two cells of the map reads first.
    virtual void prefetchEnds(Cell start, Cell goal) const = 0;
    virtual std::shared_ptr<Prepared> copy() const = 0;
    virtual std::unique_ptr<Searcher> makeSearcher() const = 0;
    virtual std::size_t bytes() const = 0;
};

struct NoTables {
    static void update(const Setup& /*setup*/) {}
    static std::size_t bytes() { return 0; }
};

/// Makes a Prepared of two plain classes. `Tables` has update(setup), bytes() and perhaps prefetchEnds(start, goal);
/// `Scratch` has reserve(tables, setup), solve(tables, problem) and bytes().
template <typename Tables, typename Scratch> class PreparedAs final : public Prepared {
public:
    static std::shared_ptr<Prepared> make() { return std::make_shared<PreparedAs>(); }

    void update(const Setup& setup) override { tables_.update(setup); }
    void prefetchEnds(Cell start, Cell goal) const override {
        if constexpr (requires { tables_.prefetchEnds(start, goal); }) {
            tables_.prefetchEnds(start, goal);
        }
    }
    std::shared_ptr<Prepared> copy() const override { return std::make_shared<PreparedAs>(*this); }
    std::unique_ptr<Searcher> makeSearcher() const override { return std::make_unique<OwnSearcher>(); }
    std::size_t bytes() const override { return tables_.bytes(); }

private:
    class OwnSearcher final : public Searcher {
    public:
        void reserve(const Prepared& prepared, const Setup& setup) override {
            scratch_.reserve(tablesOf(prepared), setup);
        }
        Result solve(const Prepared& prepared, const Problem& problem) override {
            return scratch_.solve(tablesOf(prepared), problem);
        }
        std::size_t bytes() const override { return scratch_.bytes(); }

    private:
        static const Tables& tablesOf(const Prepared& prepared) {
            return static_cast<const PreparedAs&>(prepared).tables_;
        }

        Scratch scratch_;
    };

    Tables tables_;
};

} // namespace pathglass

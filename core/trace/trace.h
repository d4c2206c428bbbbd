#pragma once

#include "core/search/result.h"
#include "core/search/settings.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace pathglass {

/// A place in a search. Step 0 has only the start open; step n is the nth expansion.
struct Moment {
    static constexpr int kWhole = std::numeric_limits<int>::max();

    int step = 0;
    int visits = kWhole; ///< how many of the step's neighbours have been looked at

    bool whole() const { return visits == kWhole; }

    friend bool operator==(Moment, Moment) = default;
    friend bool operator<(Moment a, Moment b) { return a.step != b.step ? a.step < b.step : a.visits < b.visits; }
};

enum class State : std::uint8_t { Unseen, Open, Closed, Wall };

/// A cell as it was at one moment. G, F and the parent mean something only if it is open or closed.
struct Node {
    Cell cell;
    State state = State::Unseen;
    Cost g = 0;
    Cost h = 0;
    Cost f = 0;                   ///< the algorithm's own key
    std::optional<Cell> parent{}; ///< any cell, however distant
    int frontier = 0;

    bool reached() const { return state == State::Open || state == State::Closed; }

    friend bool operator==(const Node&, const Node&) = default;
};

struct Step {
    Node node; ///< the cell taken; at step 0, the start
    int openSize = 0;
    int closedCount = 0;
    bool improves = false; ///< it found a cheaper way into a cell already reached
};

enum class Fate : std::uint8_t { Opened, Improved, Reopened, NoBetter, Closed, Wall, Corner };

constexpr bool changesCell(Fate fate) {
    return fate == Fate::Opened || fate == Fate::Improved || fate == Fate::Reopened;
}

/// One look at a neighbour.
struct Visit {
    Cell cell;
    Fate fate = Fate::Wall;
    Cost offeredG = 0; ///< unless the move is barred
    Cost knownG = 0;   ///< if the cell had been reached

    friend bool operator==(const Visit&, const Visit&) = default;
};

enum class Change : std::uint8_t { Opened, Improved, Reopened, Closed };

struct CellEvent {
    int step = 0;
    Change change = Change::Opened;
    Cost g = 0;
    std::optional<Cell> parent{};
};

/// What a cell is coloured by.
enum class Measure : std::uint8_t { Frontier, G, H, F, Order };

/// The question a trace answers, and the answer.
struct Subject {
    Grid grid;
    Grid walkable; ///< `grid`, with walls wherever the agent does not fit
    Settings settings;
    Cell start;
    Cell goal;
    Result result;
};

/// A finished search that can be read at any moment. It never changes, so any thread may read it.
/// Views know only this interface, whatever algorithm was run.
class Trace {
public:
    static constexpr float kNotClosed = -1;

    explicit Trace(Subject subject) : subject_(std::move(subject)) {}
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    virtual ~Trace() = default;

    const Subject& subject() const { return subject_; }
    int lastStep() const { return subject_.result.expanded; }

    virtual int frontierCount() const { return 1; }
    virtual Step step(int number) const = 0;
    /// In the order looked at; neighbours beyond the edge of the map are left out.
    virtual std::vector<Visit> visits(int step) const = 0;
    virtual Node node(Cell cell, Moment moment) const = 0;
    /// In pop order.
    virtual std::vector<Node> openList(Moment moment) const = 0;
    virtual std::vector<CellEvent> history(Cell cell) const = 0;

    /// The cell, its parent, and so on back to where its frontier began; empty if it is unreached.
    virtual std::vector<Cell> routeBack(Cell cell, Moment moment) const;

    /// For painting many cells at once: for each of `columns` in row `y`, the measure as it was when
    /// the cell was last closed up to `step`, or kNotClosed. A reopened cell still counts.
    virtual void sampleClosed(int y, std::span<const int> columns, int step, Measure measure,
                              std::span<float> values) const;

private:
    Subject subject_;
};

/// A node's measure as sampleClosed gives it; `step` is when the node was closed.
float measureOf(const Node& node, int step, Measure measure);

} // namespace pathglass

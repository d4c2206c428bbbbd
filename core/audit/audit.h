#pragma once

#include "core/audit/search_log.h"
#include "core/methods/faulty/variation.h"
#include "core/search/log/events.h"
#include "core/world/topology.h"

#include <memory>

namespace pathglass {

/// What the other program was asked to do. The start is a free cell, and there is a goal.
struct AuditTask {
    Grid grid;
    Settings settings;
    Cell start;
    std::vector<Cell> goals;
    Placement placement{};
};

/// The first thing in a log that no right program would have written.
struct Mistake {
    enum class Kind : std::uint8_t {
        NotStart,
        OffMap,  ///< or a name that the graph lacks
        Blocked, ///< a wall, or where the agent may not stand
        Repeat,
        NotOpened,
        NotFirst, ///< it was waiting, but another had a better key
        WrongNumber,
        EndsEarly,
        PastEnd,
        // The rest are only of paths.
        IllegalMove,
        Dearer,
        Longer ///< it has more moves than breadth-first search allows
    };

    Kind kind = Kind::NotStart;
    /// From 1. Of a path, a move: for Dearer, the first that no cheapest path makes.
    int step = 0;
    Node taken{};              ///< with its true numbers, if it had been reached
    std::optional<Node> due{}; ///< what a right search takes or, on a path, where a cheapest one goes

    /// The step that took a Repeat before, that ended the search, or that gave `due` or a wrong number its true G.
    int earlierStep = 0;
    std::optional<Cost> earlierG{}; ///< the G that this step lowered

    LoggedValue value = LoggedValue::G;
    double logged = 0;

    /// An illegal move; the move into a cell that is NotOpened from a closed neighbour; or a path's first dear move.
    std::optional<Move> move{};
    Cost loss = 0; ///< by that dear move
    /// The move that loses most, if it is a later one.
    int worstStep = 0;
    Cost worstLoss = 0;
    int fewestMoves = 0; ///< for Longer
};

/// A known fault under which the search writes the whole log.
struct Cause {
    Variation variation;
    std::optional<Cost> cost{}; ///< what its path really costs, if that is legal
    /// The mistake's two cells at that step, with this program's own numbers.
    std::optional<Node> taken{};
    std::optional<Node> due{};
};

/// How a program chooses among equal keys.
struct TieHabit {
    enum class Guess : std::uint8_t { Ignored, Low, High };
    enum class Then : std::uint8_t { Newest, Oldest, Name, Column };

    Guess guess = Guess::Ignored;
    Then then = Then::Newest;
    bool keepsPlace = false;           ///< improving a cell does not make it new
    std::vector<std::uint8_t> order{}; ///< of the neighbours, as in Rules, where it matters
    bool alternate = false;
};

/// The judgement of one log.
struct Audit {
    std::shared_ptr<const AuditTask> task;
    LogKind kind = LogKind::Expansions;
    /// As logged, and so perhaps off the map. A path is here from its start.
    std::vector<Cell> cells{};
    std::map<std::size_t, std::string> strangers{};
    Coordinates coordinates{};
    bool reversed = false;     ///< a path was written from the goal
    bool startLeftOut = false; ///< of a path
    bool goalLeftOut = false;  ///< of expansions
    bool refused = false;      ///< they are expansions, and only this algorithm's paths can be judged
    Variation arithmetic{};    ///< under which it was judged; every cost here is counted so

    std::optional<Mistake> mistake{};
    bool followsSkippedLine = false; ///< which may have been a damaged step
    std::vector<Cause> causes{};     ///< likeliest first
    /// Failing those, what the whole log fits once its repeats are left out. It may have no fault.
    std::optional<Variation> withoutRepeats{};
    /// Other readings that would make a wrong log right.
    bool rightAsPath = false;
    std::optional<Coordinates> rightIn{};
    std::optional<Moves> rightWith{};
    /// Failing that, the likeliest fault that the whole log fits with the other number of moves.
    std::optional<Variation> faultWithOtherMoves{};

    std::optional<Cost> cost{};     ///< of its path, by the task's own rules; empty if that is unknown or not legal
    std::optional<Cost> bestCost{}; ///< the same; empty if there is no path
    std::vector<Cell> bestPath{};

    /// Of right expansions: a rule that gives all their ties, and the settings, if any, that take the same steps.
    std::optional<TieHabit> habit{};
    std::optional<Settings> preset{};
    bool ownTies = false; ///< the task's settings are such settings

    bool right() const { return !mistake && !refused; }
    /// The first wrong expansion or illegal move.
    std::optional<int> step() const {
        return mistake && mistake->kind < Mistake::Kind::Dearer ? std::optional(mistake->step) : std::nullopt;
    }
};

} // namespace pathglass

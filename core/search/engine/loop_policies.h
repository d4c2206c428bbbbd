#pragma once

#include "core/search/engine/scoring.h"
#include "core/search/open/open_entry.h"
#include "core/world/move_map.h"

#include <stop_token>

/// The parts that bestFirst is put together from: a recorder, a key, a ground and the steps of a lattice.
namespace pathglass {

/// What a cell was before a cheaper way into it was found.
enum class PriorState : std::uint8_t { Unseen, Open, Closed };

/// Hears nothing, so that its calls compile away. Other recorders have the same members.
struct NoRecorder {
    static void reached(PriorState /*before*/) {}
    /// Bit d of `reachedMoves` is set if the neighbour in direction d was opened or improved.
    static void expanded(const OpenEntry& /*entry*/, int /*directionIn*/, unsigned /*reachedMoves*/) {}
    /// Returns false to cancel the search.
    template <typename ForEachOpen> static bool betweenSteps(ForEachOpen /*forEachOpen*/) { return true; }
};

struct StoppingRecorder : NoRecorder {
    std::stop_token stop;

    template <typename ForEachOpen> bool betweenSteps(ForEachOpen /*forEachOpen*/) const {
        return !stop.stop_requested();
    }
};

/// The keys below are small enough to live in registers. Scoring serves for any other.
struct OneGoal {
    Cell goal;
    PackedCell packedGoal = pack(goal);

    bool isGoal(Cell cell) const { return pack(cell) == packedGoal; }
    static bool affords(Cost /*g*/) { return true; }
    static void prefetchAround(Cell /*cell*/) {}
};

template <typename Guess> struct PlainKey : OneGoal {
    Guess guess;

    Cost key(Cell cell, Cost g, Cost /*parentKey*/) const { return g + guess(cell - goal); }
};

struct RuledKey : OneGoal {
    LinearGuess guess;
    KeyRule rule;

    Cost key(Cell cell, Cost g, Cost parentKey) const {
        return rule.key(g, parentKey, [&] { return guess(cell - goal); });
    }
};

struct HexKey : OneGoal {
    Lattice lattice;
    Cell planarGoal;
    Cost perMove;

    Cost key(Cell cell, Cost g, Cost /*parentKey*/) const {
        return g + perMove * Lattice::hexDistance(lattice.planar(cell) - planarGoal);
    }
};

struct LandmarkKey : OneGoal {
    Scoring scoring;

    [[gnu::always_inline]] void prefetchAround(Cell cell) const { scoring.aim().landmarks->prefetchAround(cell); }
    Cost key(Cell cell, Cost g, Cost /*parentKey*/) const { return g + scoring.byLandmarks(cell); }
};

struct FloodKey {
    Cost budget;

    static bool isGoal(Cell /*cell*/) { return false; }
    bool affords(Cost g) const { return g <= budget; }
    static void prefetchAround(Cell /*cell*/) {}
    static Cost key(Cell /*cell*/, Cost g, Cost /*parentKey*/) { return g; }
};

/// Gives the key of each neighbour of an entry, from the direction, the neighbour and its G.
template <typename Key> auto keysAround(const Key& key, const OpenEntry& entry) {
    return [&key, parentKey = entry.key](int /*direction*/, Cell cell, Cost g) { return key.key(cell, g, parentKey); };
}

/// On squares. A root is slow to arrive, so all eight are begun before it is known which will be wanted.
[[gnu::always_inline]] inline auto keysAround(const PlainKey<StraightLineGuess>& key, const OpenEntry& entry) {
    using Doubles = std::array<double, kDirectionCount>;
    constexpr auto along = [](int Cell::* axis) {
        Doubles steps{};
        std::ranges::transform(kDirections, steps.begin(), axis);
        return steps;
    };
    constexpr Doubles kStepsX = along(&Cell::x);
    constexpr Doubles kStepsY = along(&Cell::y);
    const Cell offset = unpack(entry.cell) - key.goal;
    Doubles guesses;
#pragma GCC unroll 4 // unrolled whole, it would not be vectorised
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        const double x = offset.x + kStepsX[direction];
        const double y = offset.y + kStepsY[direction];
        guesses[direction] = key.guess.unrounded(x * x + y * y);
    }
    return [guesses](int direction, Cell /*cell*/, Cost g) { return g + static_cast<Cost>(guesses[direction]); };
}

struct UniformGround {
    Lengths costs;

    static void prefetchAround(std::ptrdiff_t /*index*/, std::ptrdiff_t /*stride*/) {}
    Cost moveCost(bool diagonal, std::ptrdiff_t /*from*/, std::ptrdiff_t /*to*/) const { return costs.of(diagonal); }
};

/// A backward search charges the cell that the forward move would enter.
template <bool Backward> struct MixedGround {
    Lengths lengths;
    const CellCost* cellCosts; ///< from cell 0,0

    [[gnu::always_inline]] void prefetchAround(std::ptrdiff_t index, std::ptrdiff_t stride) const {
        prefetchCorners(&cellCosts[index], 2 * stride, 3);
    }
    Cost moveCost(bool diagonal, std::ptrdiff_t from, std::ptrdiff_t to) const {
        return lengths.of(diagonal) * cellCosts[Backward ? from : to];
    }
};

/// The way to each neighbour of a cell, on the map and in its tables.
struct Around {
    Steps steps;
    std::array<std::ptrdiff_t, kDirectionCount> offsets{};

    Around(const MoveMap& map, Cell cell) : steps(map.lattice().steps(map.lattice().isShifted(cell))) {
        std::ranges::transform(steps, offsets.begin(), [&](Cell step) { return step.y * map.stride() + step.x; });
    }
};

struct SquareSteps {
    static constexpr int kCount = kDirectionCount;

    explicit SquareSteps(const MoveMap& map) : around(map, {}) {}

    const Around& from(Cell /*cell*/) const { return around; }
    static constexpr bool isDiagonal(int direction) { return direction >= kStraightCount; }
    /// For a direction that the compiler knows, this needs no table.
    static constexpr std::ptrdiff_t offsetOf(int direction, const Around& /*around*/, std::ptrdiff_t stride) {
        return kDirections[direction].y * stride + kDirections[direction].x;
    }

    Around around;
};

/// Of a lattice whose rows or columns are shifted by turns.
template <int Sides, int Count> class ShiftedSteps {
public:
    static constexpr int kCount = Count;

    explicit ShiftedSteps(const MoveMap& map)
        : around_{Around(map, {0, 0}), Around(map, {1, 1})}, byRow_(map.lattice().axis == StaggerAxis::Y) {}

    const Around& from(Cell cell) const { return around_[static_cast<unsigned>(byRow_ ? cell.y : cell.x) % 2]; }
    static constexpr bool isDiagonal(int direction) { return Sides < Count && direction >= Sides; }
    static std::ptrdiff_t offsetOf(int direction, const Around& around, std::ptrdiff_t /*stride*/) {
        return around.offsets[direction];
    }

private:
    std::array<Around, 2> around_;
    bool byRow_;
};

using HexSteps = ShiftedSteps<6, 6>;
using StaggeredSteps = ShiftedSteps<kStraightCount, kDirectionCount>;

} // namespace pathglass

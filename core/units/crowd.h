#pragma once

#include "core/units/neighbours.h"
#include "core/units/orca.h"

namespace pathglass {

/// How a unit chooses its velocity for one tick.
struct Steering {
    Vec2 wanted;
    Vec2 chosen;
    double topSpeed = 0;
    Claim claim;
    int yieldsTo = -1;
    std::size_t wallCount = 0; ///< the walls' planes come first
    std::size_t planeCount = 0;
    std::array<HalfPlane, kMostHalfPlanes> planes;
};

/// Moves units without letting them into walls or, with avoidance, into each other.
class Crowd {
public:
    Crowd(const MoveMap& map, const PlayOptions& options) : map_(map), options_(options) {}

    /// Call it before the others, whenever the units have changed.
    void survey(std::span<const Unit> units);
    void steer(std::span<const Unit> units, std::size_t index, Steering& steering) const;
    void move(std::span<Unit> units, int tick);
    /// The deepest overlap between two of the surveyed units, as a share of the radius.
    double worstOverlap(std::size_t count) const;

private:
    struct Step {
        Vec2 from;
        Vec2 move;
        Vec2 heading;
        Claim claim;
    };

    void yield(std::span<const Unit> units, std::size_t index, Steering& steering) const;
    void separate(std::span<Unit> units);
    void holdBack(std::span<Unit> units);

    const MoveMap& map_;
    PlayOptions options_;
    double longestStep_ = 0;
    Neighbours neighbours_;
    std::vector<Step> steps_;
    std::vector<std::pair<int, int>> contacts_;
};

} // namespace pathglass

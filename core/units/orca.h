#pragma once

#include "core/units/vec2.h"

#include <span>

/// Optimal reciprocal collision avoidance, after van den Berg, Guy, Lin and Manocha, "Reciprocal n-body
/// Collision Avoidance".
namespace pathglass {

/// The velocities v with dot(normal, v) >= offset.
struct HalfPlane {
    Vec2 normal; ///< of length 1
    double offset = 0;

    double violation(Vec2 velocity) const { return offset - dot(normal, velocity); }
};

/// Another disc, as one unit sees it.
struct Encounter {
    Vec2 offset; ///< from the unit to the other
    Vec2 velocity;
    Vec2 otherVelocity;
    double reach = 0; ///< the two radii together
};

constexpr std::size_t kMostHalfPlanes = 16;

/// The velocities that do the unit's half of keeping the two apart for `horizon` seconds. Discs that
/// already overlap are given `tick` seconds to part.
HalfPlane orcaPlane(const Encounter& encounter, double horizon, double tick);

/// The velocity nearest to `wanted` within every plane and the top speed. If there is none, the one that
/// keeps to the first `firm` planes, which must allow standing still, and breaks the rest least.
Vec2 bestVelocity(std::span<const HalfPlane> planes, std::size_t firm, Vec2 wanted, double topSpeed);

} // namespace pathglass

#include "core/units/orca.h"

namespace pathglass {
namespace {

constexpr double kParallel = 1e-9;

/// What a linear program seeks: the point nearest to `aim`, or the one farthest in its direction.
struct Objective {
    Vec2 aim;
    bool farthest = false;
    double topSpeed = 0;
};

/// Finds the best point on the last plane's edge that the planes before it allow.
bool solveOnEdge(std::span<const HalfPlane> planes, const Objective& objective, Vec2& best) {
    const HalfPlane& edge = planes.back();
    const double room = objective.topSpeed * objective.topSpeed - edge.offset * edge.offset;
    if (room < 0) {
        return false;
    }
    const Vec2 foot = edge.normal * edge.offset;
    const Vec2 along = edge.normal.turned();
    double high = std::sqrt(room);
    double low = -high;
    for (const HalfPlane& plane : planes.first(planes.size() - 1)) {
        const double slope = dot(plane.normal, along);
        const double lacking = plane.violation(foot);
        if (slope > kParallel) {
            low = std::max(low, lacking / slope);
        } else if (slope < -kParallel) {
            high = std::min(high, lacking / slope);
        } else if (lacking > kParallel) {
            return false;
        }
        if (low > high) {
            return false;
        }
    }
    const double pull = dot(objective.aim, along);
    const double end = pull > 0 ? high : low;
    best = foot + along * (objective.farthest ? end : std::clamp(pull, low, high));
    return true;
}

/// Adds the planes one by one, and returns how many could be kept to.
std::size_t solveWithin(std::span<const HalfPlane> planes, const Objective& objective, Vec2& best) {
    best = objective.farthest ? objective.aim * objective.topSpeed : objective.aim.limited(objective.topSpeed);
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (planes[i].violation(best) > 0 && !solveOnEdge(planes.first(i + 1), objective, best)) {
            return i;
        }
    }
    return planes.size();
}

} // namespace

HalfPlane orcaPlane(const Encounter& encounter, double horizon, double tick) {
    const auto& [offset, velocity, otherVelocity, reach] = encounter;
    const Vec2 closing = velocity - otherVelocity;
    const double legSquared = offset.squared() - reach * reach;
    const double rate = 1 / (legSquared > 0 ? horizon : tick);
    // The closing velocities that collide in time form a cone, whose tip is cut off by a disc.
    const Vec2 fromDisc = closing - offset * rate;
    const double ahead = dot(fromDisc, offset);
    Vec2 normal;
    double escape = 0;
    if (legSquared <= 0 || (ahead < 0 && ahead * ahead > reach * reach * fromDisc.squared())) {
        const double distance = fromDisc.length();
        normal = distance > 0 ? fromDisc * (1 / distance) : Vec2{1, 0};
        escape = reach * rate - distance;
    } else {
        const double side = cross(offset, fromDisc) >= 0 ? 1 : -1;
        normal = (offset.turned() * (side * std::sqrt(legSquared)) - offset * reach) * (1 / offset.squared());
        escape = -dot(closing, normal);
    }
    return {normal, dot(normal, velocity) + escape / 2};
}

Vec2 bestVelocity(std::span<const HalfPlane> planes, std::size_t firm, Vec2 wanted, double topSpeed) {
    Vec2 best;
    const std::size_t kept = solveWithin(planes, {wanted, false, topSpeed}, best);
    if (kept == planes.size()) {
        return best;
    }
    // The paper's third dimension is the worst violation. Where plane i sets it, no other may exceed it.
    std::array<HalfPlane, kMostHalfPlanes> level;
    std::ranges::copy(planes.first(firm), level.begin());
    double worst = 0;
    for (std::size_t i = std::max(kept, firm); i < planes.size(); ++i) {
        if (planes[i].violation(best) <= worst) {
            continue;
        }
        std::size_t count = firm;
        for (std::size_t j = firm; j < i; ++j) {
            const Vec2 difference = planes[j].normal - planes[i].normal;
            if (const double length = difference.length(); length > kParallel) {
                level[count++] = {difference * (1 / length), (planes[j].offset - planes[i].offset) / length};
            }
        }
        if (Vec2 found;
            solveWithin(std::span(level).first(count), {planes[i].normal, true, topSpeed}, found) == count) {
            best = found;
        }
        worst = planes[i].violation(best);
    }
    return best;
}

} // namespace pathglass

#pragma once

#include "core/units/play_scene.h"
#include "core/units/route.h"
#include "core/units/vec2.h"

#include <limits>

namespace pathglass {

constexpr double kTickSeconds = 1.0 / kTicksPerSecond;

/// Stranded is as near as it can get to a goal that it cannot reach.
enum class Activity : std::uint8_t { Idle, Waiting, Walking, Arrived, Stranded };

/// The right of way. The unit that was held up first has it, and lends it to those that it pushes.
struct Claim {
    static constexpr int kNone = std::numeric_limits<int>::max();

    int since = kNone; ///< a tick
    int owner = 0;
    int depth = 0; ///< how many hands it has passed through

    bool held() const { return since != kNone; }
    auto operator<=>(const Claim&) const = default;
};

struct Unit {
    Vec2 position;
    Vec2 velocity{};
    Vec2 heading{}; ///< the way it last tried to go
    RoutePtr route{};
    Cell goal{};     ///< where it is to stand
    Cell rally{};    ///< where its route leads: the goal, or first that of its group
    Cell waypoint{}; ///< these two repeat the route, whose reading on every tick would miss the cache
    Cell beyond{};
    int cellsLeft = 0; ///< after the waypoint
    float speed = 0;
    float leastLeft = 0; ///< the least it has had left to walk, counted in waypoints
    int next = 0;        ///< the route's cell that it heads for
    int peelAt = 0;      ///< with this many of them left, it leaves its group's route
    int claimedAt = Claim::kNone;
    Claim claim{};
    std::int16_t heldUp = 0;     ///< ticks since it got any further
    std::int16_t unhindered = 0; ///< ticks since it was held up or had to push
    std::int16_t running = -1;   ///< its behaviour's node
    std::int16_t counter = 0;    ///< of that node
    std::int16_t beat = 0;       ///< the place on its beat that comes next
    Activity activity = Activity::Idle;
    bool blocked = false; ///< it waits because a wall fell across its route
    bool ordered = false; ///< the user's order overrides its behaviour

    void headFor(int index) {
        next = index;
        cellsLeft = static_cast<int>(route->cells.size()) - 1 - index;
        waypoint = route->cells[index];
        beyond = route->cells[index + std::min(cellsLeft, 1)];
    }

    Cell cell() const { return position.cell(); }
    bool underWay() const { return activity == Activity::Waiting || activity == Activity::Walking; }
    bool atGoal() const { return activity == Activity::Arrived && cell() == goal; }
};

} // namespace pathglass

#pragma once

#include "core/units/crowd.h"
#include "core/units/play_state.h"

namespace pathglass {

/// A unit is a disc smaller than a cell, so of the map's rules it keeps only the choice of moves.
constexpr Rules walkingRules(Moves moves) { return {.moves = moves}; }

/// How many units the map has room for.
int roomForUnits(const Grid& grid);

/// What a tick measured of the state that it began with, and of itself.
struct TickReport {
    double worstOverlap = 0; ///< as a share of the radius
    double planningSeconds = 0;
};

/// Plays a scene in fixed steps. The same map and scene always give the same run.
class Simulation {
public:
    /// Throws std::invalid_argument if the units do not fit or a behaviour is malformed. With 0 threads it
    /// plans on every core.
    Simulation(const Grid& grid, Moves moves, PlayScene scene, int threads = 0);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    const PlayScene& scene() const { return scene_; }
    const PlayState& state() const { return state_; }
    const Rules& rules() const { return planner_.map().rules(); }
    /// Every unit has come to rest and none will be sent anywhere again.
    bool settled() const;

    TickReport step();
    void restore(const PlayState& state);
    /// Those before the present tick must be the same as they were.
    void setOrders(std::vector<Order> orders) { scene_.orders = std::move(orders); }

    /// How the unit would choose its velocity from here.
    Steering steeringOf(int unit);

private:
    void placeUnits();
    void sendGroup(std::vector<int> group, Cell goal);
    void changeWalls(std::span<const Order> orders);
    void serveQueue();
    void takeRoute(int index, RoutePtr route);
    void follow(int index);

    PlayScene scene_;
    PlayState state_;
    BatchPlanner planner_;
    Crowd crowd_;
};

} // namespace pathglass

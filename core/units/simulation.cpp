#include "core/units/simulation.h"

#include "core/units/behaviour.h"
#include "core/units/moving_walls.h"
#include "core/units/walking.h"
#include "core/units/walls.h"

#include <chrono>
#include <map>
#include <stdexcept>
#include <unordered_set>

namespace pathglass {
namespace {

/// Batches are sized by the work done so far and never by the count of threads, which would change the run.
constexpr std::int64_t kSmallestBatch = 4;
constexpr std::int64_t kFirstBatch = 8;
constexpr std::int64_t kLargestBatch = 512;
/// A unit that has made way and is not back in this many ticks, or is held up this long, asks for a new route.
constexpr int kLongestStroll = kTicksPerSecond;
constexpr int kLongestHoldUp = 25 * kTicksPerSecond;

} // namespace

int roomForUnits(const Grid& grid) { return std::min(kMostUnits, grid.width() * grid.height() - grid.count(kWall)); }

Simulation::Simulation(const Grid& grid, Moves moves, PlayScene scene, int threads)
    : scene_(std::move(scene)), planner_(walkingRules(moves), scene_.options, threads),
      crowd_(planner_.map(), scene_.options) {
    const auto lacksTree = [&](const UnitSpec& unit) { return unit.behaviour >= std::ssize(scene_.behaviours); };
    if (std::ssize(scene_.units) > roomForUnits(grid)) {
        throw std::invalid_argument("there are more units than free cells");
    }
    if (!std::ranges::all_of(scene_.behaviours, isWellFormed) || std::ranges::any_of(scene_.units, lacksTree)) {
        throw std::invalid_argument("a behaviour is malformed or missing");
    }
    state_.grid = std::make_shared<const Grid>(grid);
    state_.memory.cache = PathCache(scene_.options.cacheSize);
    state_.obstacleSteps.resize(scene_.obstacles.size());
    planner_.setGrid(state_.grid);
    placeUnits();
}

void Simulation::placeUnits() {
    const Grid& grid = *state_.grid;
    Field<std::uint8_t> taken(grid.bounds());
    std::map<std::pair<int, int>, std::vector<int>> groups;
    for (const UnitSpec& spec : scene_.units) {
        const int index = static_cast<int>(state_.units.size());
        const Cell cell =
            *nearestCell(grid.bounds(), spec.cell, [&](Cell it) { return grid.isFree(it) && taken[it] == 0; });
        taken[cell] = 1;
        state_.units.push_back(
            {.position = Vec2::centreOf(cell), .goal = cell, .rally = cell, .speed = static_cast<float>(spec.speed)});
        if (cell != spec.cell) {
            state_.notice = {Notice::Kind::StartMoved, 0, index, spec.cell, cell};
        }
        if (spec.goal) {
            groups[{spec.goal->x, spec.goal->y}].push_back(index);
        }
    }
    for (const auto& [goal, group] : groups) {
        if (group.size() == 1) {
            state_.send(group.front(), {goal.first, goal.second});
            state_.units[group.front()].ordered = true;
        }
    }
    for (const auto& [goal, group] : groups) {
        if (group.size() > 1) {
            sendGroup(group, {goal.first, goal.second});
        }
    }
}

// Each gets a cell of its own, the nearest units the innermost, and keeps to the shared route until close.
void Simulation::sendGroup(std::vector<int> group, Cell goal) {
    std::erase_if(group, [&](int index) { return index < 0 || index >= std::ssize(state_.units); });
    std::ranges::sort(group, {}, [&](int index) {
        return std::pair((state_.units[index].position - Vec2::centreOf(goal)).squared(), index);
    });
    group.erase(std::unique(group.begin(), group.end()), group.end());
    if (group.empty()) {
        return;
    }
    for (const int index : group) {
        state_.send(index, goal);
        state_.units[index].ordered = true;
        state_.units[index].running = -1;
    }
    const Grid& grid = *state_.grid;
    const Cell rally = grid.isFree(goal) ? goal : planner_.targetOf(state_.units[group.front()].cell(), goal);
    if (rally != goal) {
        state_.notice = {Notice::Kind::GoalBlocked, state_.tick, group.front(), goal, rally};
    }
    std::unordered_set<PackedCell> taken;
    for (const Unit& unit : state_.units) {
        if (grid.contains(unit.goal) && (unit.goal != goal || unit.activity != Activity::Waiting)) {
            taken.insert(pack(unit.goal));
        }
    }
    auto next = group.begin();
    spreadFrom(planner_.map(), rally, [&](Cell cell, int moves) {
        if (!taken.contains(pack(cell))) {
            Unit& unit = state_.units[*next++];
            unit.goal = cell;
            unit.rally = rally;
            unit.peelAt = moves + 1;
        }
        return next != group.end();
    });
}

void Simulation::changeWalls(std::span<const Order> orders) {
    const WallChange change = moveWalls(scene_, orders, state_);
    if (!change.opened && !change.closed) {
        return;
    }
    planner_.setGrid(state_.grid);
    state_.memory.cache.invalidate(planner_.map(), change.opened);
    state_.memory.fields.clear();
    for (int index = 0; index < std::ssize(state_.units); ++index) {
        Unit& unit = state_.units[index];
        if (!unit.route || unit.activity == Activity::Waiting) {
            continue;
        }
        const Route& route = *unit.route;
        if (change.opened && route.fallsShort() && planner_.targetOf(unit.cell(), route.goal) != route.cells.back()) {
            state_.request(index);
        } else if (change.closed && route.blockedAt(planner_.map(), placeOnRoute(unit))) {
            unit.blocked = true;
            state_.request(index);
        }
    }
}

void Simulation::serveQueue() {
    std::vector<int>& queue = state_.queue;
    const std::int64_t budget = scene_.options.budget;
    state_.credit = std::min(state_.credit + budget, budget);
    if (queue.empty() || state_.credit <= 0) {
        return;
    }
    const std::int64_t allowed = state_.work.expanded + state_.credit;
    std::vector<Cell> goals;
    for (const int index : queue) {
        if (!state_.units[index].blocked || scene_.options.reaction == Reaction::SearchAgain) {
            goals.push_back(state_.units[index].rally);
        }
    }
    planner_.addFlowFields(goals, state_.memory, state_.work);
    while (!queue.empty() && state_.work.expanded < allowed) {
        const std::int64_t before = state_.work.expanded;
        const std::int64_t affordable = state_.usualSearch > 0 ? (allowed - before) / state_.usualSearch : kFirstBatch;
        const std::int64_t count = std::min(std::clamp(affordable, kSmallestBatch, kLargestBatch), std::ssize(queue));
        std::vector<PathRequest> requests;
        for (const int index : std::span(queue).first(count)) {
            const Unit& unit = state_.units[index];
            requests.push_back(
                {unit.cell(), unit.rally, unit.blocked ? unit.route : nullptr, unit.blocked ? placeOnRoute(unit) : 0});
        }
        std::vector<RoutePtr> routes = planner_.plan(requests, state_.memory, state_.work);
        for (std::int64_t i = 0; i < count; ++i) {
            takeRoute(queue[i], std::move(routes[i]));
        }
        queue.erase(queue.begin(), queue.begin() + count);
        // A batch that came free says nothing of the next, so the size at most doubles.
        state_.usualSearch = std::max((state_.work.expanded - before) / count, (allowed - before) / (2 * count) + 1);
    }
    state_.credit = allowed - state_.work.expanded;
}

void Simulation::takeRoute(int index, RoutePtr route) {
    Unit& unit = state_.units[index];
    if (route->fallsShort() && (unit.blocked || !unit.route || unit.route->goal != route->goal)) {
        const Notice::Kind cutOff = unit.blocked ? Notice::Kind::WalledIn : Notice::Kind::GoalUnreachable;
        state_.notice = {state_.grid->isFree(route->goal) ? cutOff : Notice::Kind::GoalBlocked, state_.tick, index,
                         route->goal, route->cells.back()};
    }
    unit.route = std::move(route);
    unit.activity = Activity::Walking;
    unit.blocked = false;
    unit.headFor(0);
    unit.heldUp = 0;
    unit.leastLeft = std::numeric_limits<float>::max();
}

void Simulation::follow(int index) {
    Unit& unit = state_.units[index];
    if (!unit.route || unit.activity == Activity::Waiting) {
        return;
    }
    const Route& route = *unit.route;
    if (unit.activity != Activity::Walking) {
        unit.ordered = false;
        // The stranded share one last cell, so they stay wherever they are pushed.
        const bool displaced = unit.activity == Activity::Arrived && !unit.atGoal();
        unit.heldUp = static_cast<std::int16_t>(displaced ? unit.heldUp + 1 : 0);
        if (unit.heldUp > kLongestStroll) {
            state_.request(index);
        }
    } else if (!followRoute(unit, planner_.map(), scene_.options.radius) || unit.heldUp > kLongestHoldUp) {
        state_.request(index);
    } else if (unit.rally != unit.goal && unit.cellsLeft < unit.peelAt && !route.fallsShort()) {
        state_.send(index, unit.goal);
    } else if (unit.heldUp > 2 * kTicksPerSecond && route.fallsShort()) {
        unit.activity = Activity::Stranded;
    }
}

TickReport Simulation::step() {
    const auto [first, last] = std::ranges::equal_range(std::as_const(scene_.orders), state_.tick, {}, &Order::tick);
    changeWalls({first, last});
    for (const Order& order : std::span(first, last)) {
        if (order.kind == Order::Kind::Move) {
            sendGroup(order.units, order.cell);
        }
    }
    for (int index = state_.tick % kThinkingTicks; index < std::ssize(state_.units); index += kThinkingTicks) {
        if (scene_.units[index].behaviour >= 0 && !state_.units[index].ordered) {
            think(scene_, planner_.map(), state_, index);
        }
    }
    TickReport report;
    const auto start = std::chrono::steady_clock::now();
    serveQueue();
    report.planningSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();

    for (int index = 0; index < std::ssize(state_.units); ++index) {
        follow(index);
    }
    crowd_.survey(state_.units);
    report.worstOverlap = crowd_.worstOverlap(state_.units.size());
    crowd_.move(state_.units, state_.tick++);
    return report;
}

bool Simulation::settled() const {
    const auto stranded = [](const Unit& unit) { return unit.activity == Activity::Stranded; };
    const auto rests = [&](const Unit& unit) {
        return unit.atGoal() || unit.activity == Activity::Idle || stranded(unit);
    };
    const bool wallsMove = !scene_.doors.empty() || !scene_.obstacles.empty();
    return std::ranges::all_of(state_.units, rests) && !(wallsMove && std::ranges::any_of(state_.units, stranded)) &&
           (scene_.orders.empty() || scene_.orders.back().tick < state_.tick) &&
           std::ranges::none_of(scene_.units, [](const UnitSpec& unit) { return unit.behaviour >= 0; });
}

void Simulation::restore(const PlayState& state) {
    state_ = state;
    planner_.setGrid(state_.grid);
}

Steering Simulation::steeringOf(int unit) {
    Steering steering;
    crowd_.survey(state_.units);
    crowd_.steer(state_.units, unit, steering);
    return steering;
}

} // namespace pathglass

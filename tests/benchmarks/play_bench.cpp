#include "core/lab/ladder.h"
#include "core/units/behaviour.h"
#include "core/units/placing.h"
#include "core/units/replay.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/window/window_driver.h"

using namespace Qt::StringLiterals;

namespace pathglass::bench {
namespace {

constexpr int kMassOrder = 1000;

struct PlanningTimes {
    double fresh = std::numeric_limits<double>::infinity(); ///< from a bare grid to every unit's route
    double later = fresh; ///< the same batch on a planner that has the map prepared, with nothing cached
};

/// In milliseconds, the least of several runs.
PlanningTimes timePlanning(const Grid& grid, const std::vector<PathRequest>& requests, const PlayOptions& options,
                           int threads) {
    std::vector<Cell> goals(requests.size());
    std::ranges::transform(requests, goals.begin(), &PathRequest::goal);
    PlanningTimes least;
    for (int run = 0; run < (options.jumpPoints ? 15 : 2); ++run) {
        BatchPlanner planner({}, options, threads);
        const auto shared = std::make_shared<const Grid>(grid);
        for (double* time : {&least.fresh, &least.later}) {
            PlanMemory memory{PathCache(options.cacheSize)};
            PlanWork work;
            *time = std::min(*time, wallMilliseconds([&] {
                planner.setGrid(shared);
                planner.addFlowFields(goals, memory, work);
                planner.plan(requests, memory, work);
            }));
        }
    }
    return least;
}

void measurePlanning(const Grid& grid, bool sharedGoal) {
    std::vector<LabQuery> queries = randomQueries(grid, {}, kMassOrder, 1);
    std::vector<PathRequest> requests;
    for (LabQuery& query : queries) {
        query.goal = sharedGoal ? queries.front().goal : query.goal;
        requests.push_back({query.start, query.goal});
    }
    const PlayOptions plain{.jumpPoints = false, .cache = false, .flowFields = false};
    const double ours = timePlanning(grid, requests, {}, 0).fresh;
    const double aStar = timePlanning(grid, requests, plain, 1).fresh;
    // The textbook would take minutes. What it does in its time is a lower bound on all of it.
    const double textbook = 1000 * textbookSeconds(grid, queries, ours / 1000 * 200);
    const QString name = sharedGoal ? "one goal" : "distinct goals";
    note(name, u"%1 ms, against %2 ms for plain A*"_s.arg(ours, 0, 'f', 1).arg(aStar, 0, 'f', 0));
    atLeast("  over plain A* on one thread", aStar / ours, 10, "x");
    atLeast("  over the textbook, stopped at 200x", textbook / ours, 50, "x");
    if (!sharedGoal) {
        atLeast("  plain A* on two threads over one", aStar / timePlanning(grid, requests, plain, 2).fresh, 1.8, "x");
        const PlanningTimes one = timePlanning(grid, requests, {}, 1);
        const PlanningTimes two = timePlanning(grid, requests, {}, 2);
        atLeast("  JPS on two threads over one", one.later / two.later, 1.8, "x");
        atLeast("  the same, preparing the map too", one.fresh / two.fresh, 1.8, "x");
    }
}

/// Of processor time, with as many free cells to each unit whatever their number.
double tickMilliseconds(int count) {
    const int side = qRound(std::sqrt(count * 16.0));
    const Grid grid(side, side);
    Simulation simulation(grid, Rules{}, {.units = scatterUnits(grid, {}, count, 1)});
    const auto play = [&] {
        for (int tick = 0; tick < 60; ++tick) {
            simulation.step();
        }
    };
    play();
    return std::min(cpuSeconds(play), cpuSeconds(play)) * 1000 / 60;
}

/// Of processor time, for two teams that are mixed on a field of pillars.
double battleMilliseconds(int count, const Behaviour& behaviour) {
    constexpr int kTicks = 60;
    const int side = qRound(std::sqrt(count * 16.0));
    Grid grid(side, side);
    forEachCell(grid.bounds(),
                [&](Cell cell) { grid.set(cell, cell.x % 16 < 3 && cell.y % 16 < 3 ? kWall : kGround); });
    PlayScene scene{.units = scatterUnits(grid, {}, count, 1), .behaviours = {behaviour}};
    for (int index = 0; UnitSpec& unit : scene.units) {
        unit = {.cell = unit.cell, .team = index++ % 2, .behaviour = 0};
    }
    Simulation simulation(grid, Rules{}, scene, 1);
    const auto play = [&] {
        for (int tick = 0; tick < kTicks; ++tick) {
            simulation.step();
        }
    };
    return cpuSeconds(play) * 1000 / kTicks;
}

void measureGrowth(const QString& name, const std::function<double(int)>& tickOf) {
    const double few = tickOf(2000);
    const double many = tickOf(20'000);
    note(name + ": a tick of 2,000 and of 20,000", u"%1 and %2 ms"_s.arg(few, 0, 'f', 2).arg(many, 0, 'f', 2));
    atMost("  growth in the time for each unit", many / few / 10, 1.5, "x");
}

/// Units that never stop: each patrols between its start and its goal.
PlayScene endlessScene(const Grid& grid) {
    PlayScene scene{.ticks = 600 * kTicksPerSecond,
                    .units = scatterUnits(grid, {}, 2000, 1),
                    .behaviours = {{"", {{Task::Patrol}}}}};
    for (UnitSpec& unit : scene.units) {
        unit.beat = {*std::exchange(unit.goal, std::nullopt), unit.cell};
        unit.behaviour = 0;
    }
    return scene;
}

void measureRecording(const Grid& grid) {
    const double before = heapMegabytes();
    Replay replay(grid, Rules{}, endlessScene(grid));
    replay.seek(replay.scene().ticks);
    atMost("ten minutes of 2,000 patrolling units", heapMegabytes() - before, 200, "MB");
    std::mt19937 random(1);
    double slowest = 0;
    for (int i = 0; i < 40; ++i) {
        const int tick = i == 0 ? 49 : randomInt(random, 0, replay.scene().ticks);
        slowest = std::max(slowest, wallMilliseconds([&] { replay.seek(tick); }));
    }
    atMost("slowest of 40 seeks", slowest, 200, "ms");
}

void measureFrames(const Grid& grid) {
    WindowDriver window({1600, 1000});
    window.show({.grid = grid, .play = endlessScene(grid)});
    window.trigger("play-mode");
    std::vector<double> times;
    for (int tick = 1; tick <= 300; ++tick) {
        times.push_back(wallMilliseconds([&] {
            window.window().tabs().current().shown().playhead.seek({tick});
            QCoreApplication::processEvents();
        }));
    }
    atMost("tick and frame of 2,000 units, p95", percentile(times, 0.95), 1000.0 / 60, "ms");
}

} // namespace

void runPlay(const Options& options) {
    Grid grid = generated("caves", 512).grid;
    QString name = "caves";
    for (const Case& game : publicCases(options, 1)) {
        if (game.name == u"AR0011SR" || game.name == u"Aftershock") {
            grid = game.project.grid;
            name = game.name;
            heading("Play: planning for 1,000 units on " + name);
            measurePlanning(grid, false);
            measurePlanning(grid, true);
        }
    }
    heading("Play: " + name);
    measureFrames(grid);
    measureRecording(grid);
    heading("Play: open ground, 16 cells to a unit");
    measureGrowth("walking", tickMilliseconds);
    heading("Play: two teams among pillars, 16 cells to a unit");
    measureGrowth("chasing", [](int count) { return battleMilliseconds(count, {"", {{Task::Chase}}}); });
    measureGrowth("cover to cover", [](int count) { return battleMilliseconds(count, standardBehaviours().back()); });
}

} // namespace pathglass::bench

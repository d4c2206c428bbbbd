#include "core/formats/input_error.h"
#include "core/methods/guarantee.h"
#include "core/search/solver.h"
#include "core/world/field.h"
#include "tests/benchmarks/peers.h"
#include "tests/support/fixtures.h"

#include <chrono>
#include <numeric>

using namespace Qt::StringLiterals;

namespace pathglass::bench {
namespace {

constexpr double kListedError = 0.006; ///< some scenarios give only two decimals
constexpr int kColdPasses = 5;

struct Timing {
    double seconds = qInf();
    double prepareSeconds = qInf();
    double meanExcess = 0;
};

/// The best of a few passes, each by a new solver.
Timing timeOf(const Project& project, const Settings& settings) {
    const bool cheapest = guaranteeOf(settings, project.grid) == Guarantee::Cheapest;
    Timing best;
    for (int round = 0; round < kRounds; ++round) {
        Solver solver;
        best.prepareSeconds = std::min(best.prepareSeconds, cpuSeconds([&] {
                                           solver.prepare(project.grid, settings);
                                           solver.labelRegions();
                                       }));
        double excess = 0;
        best.seconds = std::min(best.seconds, cpuSeconds([&] {
                                    for (const Query& query : project.queries) {
                                        const double extra =
                                            toNumber(solver.solve(*query.start, *query.goal).cost) - *query.listedCost;
                                        if (extra < -kListedError || (cheapest && extra > kListedError)) {
                                            throw InputError(u"a solver gave a wrong length"_s);
                                        }
                                        excess += extra / std::max(1.0, *query.listedCost);
                                    }
                                }));
        best.meanExcess = excess / static_cast<double>(project.queries.size());
    }
    return best;
}

/// One of our jump point searches, and what it is held to.
struct JumpRow {
    const char* name;
    Settings settings;
    const char* peer;
    double target;
};

/// Times one pass of a new solver as Warthog times itself, query by query and by the clock. Each query keeps its best.
void timeColdPass(const Project& project, const Settings& settings, std::vector<double>& seconds) {
    Solver solver(project.grid, settings);
    solver.labelRegions();
    seconds.resize(project.queries.size(), qInf());
    for (auto best = seconds.begin(); const Query& query : project.queries) {
        const auto start = std::chrono::steady_clock::now();
        const Result result = solver.solve(*query.start, *query.goal);
        *best = std::min(*best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        ++best;
        if (std::abs(toNumber(result.cost) - *query.listedCost) > kListedError) {
            throw InputError(u"a solver gave a wrong length"_s);
        }
    }
}

void measureJumps(const QString& name, QList<Case> cases, const Options& options) {
    heading("Jump point search on " + name);
    const std::array rows{
        JumpRow{"JPS", {.algorithm = Algorithm::Jps}, "jps2", 2},
        JumpRow{"JPS+", {.algorithm = Algorithm::JpsPlus}, "jps2+", 2},
        JumpRow{
            "JPS+ with landmarks", {.algorithm = Algorithm::JpsPlus, .heuristic = Heuristic::Landmarks}, "jps2+", 6}};
    cases.removeIf([](const Case& test) { return !test.project.grid.costRange().uniform(); });
    if (options.warthogJps.isEmpty() || cases.isEmpty()) {
        note("Warthog", "skipped: it needs --warthog-jps, and maps");
        return;
    }
    // Where there is no path we look at the regions and Warthog searches, which is no fair race.
    for (Case& test : cases) {
        test.project.queries.removeIf([](const Query& query) { return *query.listedCost == 0; });
    }
    // A map's passes lie far apart, or the processor would have learnt its branches.
    std::vector<std::array<std::vector<double>, rows.size()>> ours(cases.size());
    for (int round = 0; round < kColdPasses; ++round) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (qsizetype map = 0; map < cases.size(); ++map) {
                timeColdPass(cases[map].project, rows[row].settings, ours[map][row]);
            }
        }
    }
    std::array<std::vector<double>, rows.size()> ratios;
    for (qsizetype map = 0; map < cases.size(); ++map) {
        QMap<QString, double> theirs;
        QStringList figures;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const QString peer = rows[row].peer;
            if (!theirs.contains(peer)) {
                theirs[peer] = warthogSeconds(options.warthogJps, peer, cases[map].project, kColdPasses);
            }
            ratios[row].push_back(theirs[peer] / std::reduce(ours[map][row].begin(), ours[map][row].end()));
            figures << u"%1 %2x"_s.arg(rows[row].name).arg(ratios[row].back(), 0, 'f', 1);
        }
        note(cases[map].name, figures.join(u"; "));
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        atLeast(u"%1: speed over %2"_s.arg(rows[row].name, rows[row].peer), geometricMean(ratios[row]),
                rows[row].target, "x");
    }
}

Project longestQuarter(Project project) {
    std::ranges::sort(project.queries, std::greater(), &Query::listedCost);
    project.queries.resize(project.queries.size() / 4);
    return project;
}

/// Walks the plan, dropping a wall on it a few cells ahead at every tenth move. Counts the replans alone, and
/// gives nothing where no wall could be dropped, as in a perfect maze.
std::optional<double> repairSaving(const Project& project) {
    const Settings settings{.algorithm = Algorithm::DStarLite};
    double repaired = 0;
    double afresh = 0;
    bool dropped = false;
    for (const Query& query : longestQuarter(project).queries.mid(0, 3)) {
        Grid grid = project.grid;
        Solver solver(grid, settings);
        Result plan = solver.solve(*query.start, *query.goal);
        for (int replans = 0; replans < 40 && plan.path.size() > 20; ++replans) {
            Grid edited = grid;
            edited.set(plan.path[13], kWall);
            const Cell walker = plan.path[10];
            // A wall that would seal the way off is not dropped, so that the walk goes on.
            if (Solver(edited).solve(walker, *query.goal).outcome == Outcome::Found) {
                grid = edited;
                dropped = true;
            }
            solver.prepare(grid, settings);
            plan = solver.solve(walker, *query.goal);
            repaired += plan.expanded;
            afresh += solver.expandedAfresh({walker, {&*query.goal, 1}});
        }
    }
    return dropped ? std::optional(afresh / std::max(repaired, 1.0)) : std::nullopt;
}

void measurePlanners(const QString& name, const QList<Case>& cases) {
    heading("Faster algorithms on " + name);
    QMap<QString, std::vector<double>> all;
    double hpaExcess = 0;
    for (const auto& [map, project] : cases) {
        QStringList figures;
        const auto add = [&](const QString& what, double ratio) {
            all[what].push_back(ratio);
            figures << u"%1 %2x"_s.arg(what).arg(ratio, 0, 'f', 1);
        };
        add("landmarks", timeOf(project, {}).seconds / timeOf(project, {.heuristic = Heuristic::Landmarks}).seconds);
        if (std::min(project.grid.width(), project.grid.height()) >= 512) {
            const Project longest = longestQuarter(project);
            add("HPA*", timeOf(longest, {}).seconds / timeOf(longest, {.algorithm = Algorithm::Hpa}).seconds);
        }
        const double excess = 100 * timeOf(project, {.algorithm = Algorithm::Hpa}).meanExcess;
        hpaExcess += excess / static_cast<double>(cases.size());
        figures << u"HPA* +%1%"_s.arg(std::max(excess, 0.0), 0, 'f', 2);
        if (const std::optional<double> saving = repairSaving(project)) {
            add("D* Lite", *saving);
        }
        note(map, figures.join(u"; "));
    }
    for (const auto& [what, against, target] :
         {std::tuple("landmarks", "speed over A*", 3), std::tuple("HPA*", "speed over A*, longest quarter", 10),
          std::tuple("D* Lite", "fewer expansions than A* afresh", 10)}) {
        if (all.contains(what)) {
            atLeast(u"%1: %2"_s.arg(what, against), geometricMean(all[what]), target, "x");
        }
    }
    if (!cases.isEmpty()) {
        atMost("HPA*: cost over the cheapest, mean", hpaExcess, 1, "%");
    }
}

/// The same short query round a wall, on open maps of two sizes.
double shortQueryGrowth(Algorithm algorithm) {
    std::array<double, 2> seconds{};
    for (std::size_t i = 0; const int side : {128, 2048}) {
        Grid grid(side, side);
        forEachCell({10, 0, 1, 12}, [&](Cell cell) { grid.set(cell, kWall); });
        Solver solver(grid, {.algorithm = algorithm, .clusterSize = 16});
        solver.labelRegions();
        seconds[i++] = cpuSeconds([&] {
            for (int round = 0; round < 3000; ++round) {
                solver.solve({5, 5}, {15, 5});
                solver.solve({15, 5}, {5, 5});
            }
        });
    }
    return seconds[1] / seconds[0];
}

} // namespace

void runPlanners(const Options& options) {
    const QList<Case> shared = publicCases(options, 100);
    measureJumps("the public maps", shared, options);
    measureJumps("generated maps", generatedCases(512, 100), options);
    measurePlanners("the public maps", shared);
    measurePlanners("generated maps", generatedCases(768, 40));
    heading("Size of the map");
    const QList<Case> large = generatedCases(1024, 1);
    for (const auto& [name, settings] :
         {std::pair("HPA*", Settings{.algorithm = Algorithm::Hpa}),
          std::pair("JPS+ with landmarks",
                    Settings{.algorithm = Algorithm::JpsPlus, .heuristic = Heuristic::Landmarks})}) {
        double slowest = 0;
        for (const Case& test : large) {
            if (!refusalOf(settings, test.project.grid)) {
                slowest = std::max(slowest, timeOf(test.project, settings).prepareSeconds);
            }
        }
        atMost(u"%1: preparation at 1024², slowest map"_s.arg(name), slowest, 1, "s");
    }
    double growth = 0;
    for (const Algorithm algorithm : kAlgorithms) {
        // No query is short for these: one wanders over the map, and the textbook's jumps scan to its edge.
        if (!Settings{.algorithm = algorithm}.traits().depthFirst() && algorithm != Algorithm::JpsClassic) {
            growth = std::max(growth, shortQueryGrowth(algorithm));
        }
    }
    atMost("a short query at 2048² over 128², worst algorithm", growth, 1.5, "x");
}

} // namespace pathglass::bench

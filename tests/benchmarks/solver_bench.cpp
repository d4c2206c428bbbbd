#include "core/formats/input_error.h"
#include "core/search/solver.h"
#include "core/trace/record.h"
#include "core/world/field.h"
#include "tests/benchmarks/peers.h"

using namespace Qt::StringLiterals;

namespace pathglass::bench {
namespace {

constexpr int kLongSearch = 100'000;

struct Ratios {
    std::vector<double> warthog;
    std::vector<double> recording;
    double worstBytes = 0;
};

template <typename Answer> double timeQueries(const Project& project, Answer answer) {
    return cpuSeconds([&] {
        for (const Query& query : project.queries) {
            if (std::abs(answer(*query.start, *query.goal) - *query.listedCost) > 0.006) {
                throw InputError(u"a solver gave a wrong length"_s);
            }
        }
    });
}

void measure(const Case& test, const Options& options, Ratios& ratios) {
    const Project& project = test.project;
    const bool withWarthog = !options.warthog.isEmpty() && project.grid.costRange().uniform();
    double bare = qInf();
    double recorded = qInf();
    const double warthog = withWarthog ? warthogSeconds(options.warthog, "astar", project, kRounds) : 0;
    // Warthog makes one pass in a new process, so each of our rounds starts from a new solver too.
    for (int round = 0; round < kRounds; ++round) {
        Solver solver(project.grid);
        solver.labelRegions();
        bare = std::min(bare, timeQueries(project, [&](Cell start, Cell goal) {
                            return toNumber(solver.solve(start, goal).cost);
                        }));
        solver = Solver(project.grid);
        recorded = std::min(recorded, timeQueries(project, [&](Cell start, Cell goal) {
                                const auto trace = recordSearch(solver, start, goal);
                                if (trace->lastStep() >= kLongSearch) {
                                    ratios.worstBytes = std::max(
                                        ratios.worstBytes, static_cast<double>(trace->bytes()) / trace->lastStep());
                                }
                                return toNumber(trace->search().result.cost);
                            }));
    }
    ratios.recording.push_back(recorded / bare);
    if (withWarthog) {
        ratios.warthog.push_back(warthog / bare);
    }
    note(test.name,
         u"%1 µs a query%2; recording %3x"_s.arg(bare * 1e6 / static_cast<double>(project.queries.size()), 8, 'f', 1)
             .arg(withWarthog ? u"; %1x Warthog"_s.arg(warthog / bare, 0, 'f', 1) : QString())
             .arg(ratios.recording.back(), 0, 'f', 2));
}

void measureAll(const QString& name, const QList<Case>& cases, const Options& options) {
    heading("A* on " + name);
    Ratios ratios;
    for (const Case& test : cases) {
        measure(test, options, ratios);
    }
    if (cases.isEmpty()) {
        return;
    }
    if (!ratios.warthog.empty()) {
        atLeast("speed over Warthog, geometric mean", geometricMean(ratios.warthog), 5, "x");
        atLeast("speed over Warthog, worst map", percentile(ratios.warthog, 0), 2, "x");
    }
    atMost("recorded over bare, geometric mean", geometricMean(ratios.recording), 1.25, "x");
    atMost("trace size per expansion, worst long search", ratios.worstBytes, 32, "bytes");
}

/// Covers the free cells with patches of ground that costs from 1 to 4.
void addTerrain(Project& project) {
    Grid& grid = project.grid;
    forEachCell(grid.bounds(), [&](Cell cell) {
        if (grid.isFree(cell)) {
            grid.set(cell, grid.terrainCosting(kPlainToll * (1 + (cell.x / 23 * 7 + cell.y / 17) % 4)));
        }
    });
}

void compareWithBoost(const QString& name, const QList<Case>& cases) {
    struct Variant {
        const char* name;
        double target;
        void (*change)(Project&);
    };
    const std::array<Variant, 4> variants{
        {{"as it is", 8.4, [](Project& /*project*/) {}},
         {"with terrain", 5, addTerrain},
         {"with 4 moves", 5, [](Project& project) { project.settings.rules.moves = Moves::Four; }},
         {"with Euclidean H", 5, [](Project& project) { project.settings.heuristic = Heuristic::Euclidean; }}}};
    if (cases.isEmpty()) {
        return;
    }
    heading("A*'s speed over Boost.Graph's on " + name);
    for (const Variant& variant : variants) {
        std::vector<double> ratios;
        QStringList each;
        for (Case test : cases) {
            variant.change(test.project);
            each.append(QString::number(ratios.emplace_back(speedOverBoost(test.project)), 'f', 1));
        }
        note(u"%1, map by map"_s.arg(variant.name), each.join(u' '));
        atLeast(u"%1, geometric mean"_s.arg(variant.name), geometricMean(ratios), variant.target, "x");
    }
}

} // namespace

void runSolvers(const Options& options) {
    measureAll("the public maps", publicCases(options, 100), options);
    measureAll("generated maps", generatedCases(768, 40), options);
    // Boost.Graph is slow, so it gets fewer queries.
    compareWithBoost("the public maps", publicCases(options, 20));
    compareWithBoost("generated maps", generatedCases(768, 12));
}

} // namespace pathglass::bench

#include "tests/benchmarks/bench.h"

#include "core/formats/catalogue.h"
#include "core/formats/maps/moving_ai.h"
#include "core/search/solver.h"
#include "tests/support/fixtures.h"
#include "widgets/text/generator_labels.h"

#include <QElapsedTimer>

#include <malloc.h>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>

using namespace Qt::StringLiterals;

namespace pathglass::bench {
namespace {

int misses = 0;

void judge(const QString& name, double value, double target, const QString& unit, const QString& sign, bool met) {
    misses += static_cast<int>(!met);
    note(name, u"%1 %2 (target %3 %4)%5"_s.arg(value, 8, 'f', 2)
                   .arg(unit.leftJustified(5), sign)
                   .arg(target)
                   .arg(met ? "" : "  MISSED"));
}

} // namespace

QList<Case> publicCases(const Options& options, int queries) {
    QList<Case> cases;
    for (const QFileInfo& file : QDir(options.maps).entryInfoList({"*.scen"}, QDir::Files)) {
        Project project = load(file.filePath()).project;
        project.activeQuery = 0;
        project.queries.removeIf(isListedWithoutPath); // Warthog's check of lengths stops at them
        const QList<Query> all = std::exchange(project.queries, {});
        for (qsizetype i = 0; i < all.size(); i += std::max<qsizetype>(1, all.size() / queries)) {
            project.queries.append(all[i]);
        }
        cases.append({file.baseName(), project});
    }
    if (cases.isEmpty()) {
        note("public maps", "skipped: there is no scenario in " + options.maps);
    }
    return cases;
}

Project generated(const QString& kind, int side) {
    const Generator& generator =
        *std::ranges::find(generators(), kind, [](const Generator& one) { return nameOf(one.name); });
    const Generated map = generate(generator, side, side, 2027);
    return {.grid = map.grid, .queries = {{.start = map.start, .goal = map.goal}}};
}

QList<Case> generatedCases(int side, int queries) {
    QList<Case> cases;
    std::mt19937 random(side);
    for (const Generator& generator : generators()) {
        Project project = generated(nameOf(generator.name), side);
        const auto freeCell = [&] {
            for (;;) {
                if (const Cell cell{randomInt(random, 0, side - 1), randomInt(random, 0, side - 1)};
                    project.grid.isFree(cell)) {
                    return cell;
                }
            }
        };
        Solver solver(project.grid);
        for (project.queries.clear(); project.queries.size() < queries;) {
            Query& query = project.queries.emplace_back(Query{.start = freeCell(), .goal = freeCell()});
            query.listedCost = toNumber(solver.solve(*query.start, *query.goal).cost);
        }
        cases.append({u"%1 %2"_s.arg(nameOf(generator.name)).arg(side), project});
    }
    return cases;
}

double cpuSeconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double wallMilliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::lround(share * static_cast<double>(values.size() - 1)))];
}

double geometricMean(const std::vector<double>& values) {
    const double logs = std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                              [](double value) { return std::log(value); });
    return std::exp(logs / static_cast<double>(values.size()));
}

double peakMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

double heapMegabytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1024 / 1024; }

void heading(const QString& text) { std::printf("\n%s\n", qUtf8Printable(text)); }

void note(const QString& name, const QString& text) {
    std::printf("  %s %s\n", qUtf8Printable(name.leftJustified(52)), qUtf8Printable(text));
    std::fflush(stdout);
}

void atMost(const QString& name, double value, double target, const QString& unit) {
    judge(name, value, target, unit, "≤", value <= target);
}

void atLeast(const QString& name, double value, double target, const QString& unit) {
    judge(name, value, target, unit, "≥", value >= target);
}

int missCount() { return misses; }

} // namespace pathglass::bench

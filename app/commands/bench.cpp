#include "app/commands/command.h"
#include "core/formats/maps/moving_ai.h"
#include "core/search/solver.h"
#include "core/threads/worker_pool.h"
#include "widgets/text/numbers.h"

#include <QElapsedTimer>
#include <QThread>

#include <atomic>
#include <cmath>

namespace pathglass {
namespace {

/// Published lengths are rounded to as few as two decimals.
constexpr double kTolerance = 0.006;

struct Answer {
    bool found = false;
    double length = 0;
    int expanded = 0;
};

std::vector<Answer> answer(const QList<Query>& queries, std::vector<Solver>& solvers, WorkerPool& pool) {
    std::vector<Answer> answers(queries.size());
    std::atomic<qsizetype> done = 0;
    ConsoleProgress progress(Text::tr("Searching"));
    pool.run(answers.size(), [&](std::size_t index, std::size_t thread) {
        Solver& solver = solvers[thread];
        const Query& query = queries[static_cast<qsizetype>(index)];
        const Result result = solver.solve(*query.start, *query.goal);
        const double straight = toNumber(solver.settings().rules.lengths().straight * kPlainToll);
        answers[index] = {result.outcome == Outcome::Found, toNumber(result.cost) / straight, result.expanded};
        if (++done; thread == 0) {
            progress.update(done, queries.size());
        }
    });
    return answers;
}

} // namespace

Status runBench(Invocation& invocation) {
    invocation.addOption({"map"}, Text::tr("The map, in place of the one that the scenario names"), "FILE");
    invocation.addOption({"threads"}, Text::tr("How many queries run at once (default: 1)"), "N");
    invocation.addSettingOptions();
    const SourceFile scenario = SourceFile::read(invocation.parse({"FILE.scen"}).first());
    Loaded loaded =
        readScenarioOn(scenario, invocation.has("map") ? invocation.value("map") : QString(), invocation.opening());
    invocation.applyOptions(loaded);
    const Project& project = loaded.project;
    checkSettings(project, scenario.path);

    // Each has memory of its own to work in, so more of them than cores would only take memory.
    WorkerPool pool(std::min(invocation.has("threads") ? invocation.integer("threads", 1, kMostThreads) : 1,
                             QThread::idealThreadCount()));
    std::vector<Solver> solvers(pool.size());
    QElapsedTimer timer;
    timer.start();
    solvers.front().prepare(project.grid, project.settings);
    solvers.front().labelRegions();
    for (Solver& solver : std::span(solvers).subspan(1)) {
        solver.share(solvers.front());
    }
    const double prepareSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    const std::vector<Answer> answers = answer(project.queries, solvers, pool);
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9 - prepareSeconds;

    // Settings that promise no cheapest path are wrong only when they find none, or one too cheap to exist.
    const bool promisesCheapest = guaranteeOf(project.settings, project.grid) == Guarantee::Cheapest;
    qint64 wrong = 0;
    qint64 found = 0;
    qint64 expanded = 0;
    double ratioSum = 0;
    double worstRatio = 0;
    for (qsizetype i = 0; i < project.queries.size(); ++i) {
        expanded += answers[i].expanded;
        if (isListedWithoutPath(project.queries[i])) {
            wrong += static_cast<int>(answers[i].found);
            continue;
        }
        const double listed = *project.queries[i].listedCost;
        const double excess = answers[i].length - listed;
        const Cell offset = *project.queries[i].goal - *project.queries[i].start;
        const double least = project.settings.leavesGrid() ? std::hypot(offset.x, offset.y) : listed;
        wrong += static_cast<int>(!answers[i].found || answers[i].length < least - kTolerance ||
                                  (promisesCheapest && excess > kTolerance));
        if (answers[i].found) {
            const double ratio = std::abs(excess) <= kTolerance || listed == 0 ? 1 : answers[i].length / listed;
            ++found;
            ratioSum += ratio;
            worstRatio = std::max(worstRatio, ratio);
        }
    }
    const double meanRatio = found > 0 ? ratioSum / static_cast<double>(found) : 0;
    invocation.report({{"queries", project.queries.size()},
                       {"wrong", wrong},
                       {"seconds", seconds},
                       {"prepare_seconds", prepareSeconds},
                       {"expanded", expanded},
                       {"mean_ratio", found > 0 ? meanRatio : QJsonValue()},
                       {"worst_ratio", found > 0 ? worstRatio : QJsonValue()}},
                      Text::tr("%1 queries, %2 wrong, in %3 s (%4 s to prepare); %5 cells expanded.\n"
                               "Cost over the listed length: %6 on average, %7 at worst.")
                          .arg(countText(project.queries.size()), countText(wrong), numberText(seconds, 4),
                               numberText(prepareSeconds, 4), countText(expanded), numberText(meanRatio, 4),
                               numberText(worstRatio, 4)));
    return wrong == 0 ? Status::Done : Status::Negative;
}

} // namespace pathglass

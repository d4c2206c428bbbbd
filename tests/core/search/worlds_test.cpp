#include "core/check/level_check.h"
#include "core/explain/breach.h"
#include "core/explain/detour.h"
#include "core/explain/doctor.h"
#include "core/explain/working.h"
#include "core/search/solver.h"
#include "core/trace/event_trace.h"
#include "core/trace/record.h"
#include "tests/support/planner_samples.h"
#include "tests/support/random_worlds.h"
#include "tests/support/reference.h"
#include "tests/support/textbook.h"
#include "tests/support/trace_checks.h"

#include <set>

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

int rounds(int usual) { return std::max(usual, qEnvironmentVariableIntValue("PATHGLASS_ROUNDS")); }

std::optional<double> cheapestTo(const Project& project, Cell from, const std::vector<Cell>& goals) {
    const auto truth = reference::cheapest(project.grid, project.settings.rules, from);
    std::optional<double> best;
    for (const Cell goal : goals) {
        if (truth.contains(goal)) {
            best = std::min(best.value_or(truth.at(goal)), truth.at(goal));
        }
    }
    return best;
}

std::optional<double> cheapestOf(const Project& project) {
    return cheapestTo(project, *project.query().start, project.query().goals());
}

std::shared_ptr<const Trace> record(Solver& solver, const Project& project) {
    solver.prepare(project.grid, project.settings);
    return recordSearch(solver, *project.query().start, project.query().goals());
}

void checkAnswer(const Project& project, const Result& result) {
    const std::vector<Cell> goals = project.query().goals();
    if (refusalOf(project.settings, project.grid, goals.size())) {
        QCOMPARE(result.outcome, Outcome::Refused);
        return;
    }
    const std::optional<double> cheapest = cheapestOf(project);
    if (project.settings.traits().deepens && result.outcome == Outcome::StepLimit) {
        return;
    }
    QCOMPARE(result.outcome == Outcome::Found, cheapest.has_value());
    if (!cheapest || project.settings.leavesGrid()) {
        return;
    }
    QCOMPARE(result.path.front(), *project.query().start);
    QVERIFY(std::ranges::count(goals, result.path.back()) > 0);
    QVERIFY(nearly(toNumber(result.cost),
                   reference::pathCost(project.grid, project.settings.rules, result.path).value_or(-1)));
    QVERIFY(guaranteeOf(project.settings, project.grid, goals.size()) != Guarantee::Cheapest ||
            nearly(toNumber(result.cost), *cheapest));
}

void varySettings(std::mt19937& random, Settings& settings) {
    const Settings other = randomSettings(random);
    settings.heuristic =
        std::array{Heuristic::Auto, Heuristic::Auto, Heuristic::Landmarks, other.heuristic}[randomInt(random, 0, 3)];
    settings.weight = other.weight;
    settings.ties = other.ties;
    settings.reopen = other.reopen;
    settings.fewestTurns = randomInt(random, 0, 5) == 0;
    if (randomInt(random, 0, 1) == 0) {
        textbook::varyConventions(random, settings);
    }
    settings.maxSteps = settings.traits().deepens ? std::optional(60) : std::nullopt;
}

void compareTraces(const Trace& tuned, const Trace& general) {
    QCOMPARE(general.search().result, tuned.search().result);
    for (int step = 1; step <= tuned.lastStep(); ++step) {
        QCOMPARE(general.step(step).node, tuned.step(step).node);
        QCOMPARE(general.visits(step), tuned.visits(step));
        QCOMPARE(general.openList({step}), tuned.openList({step}));
    }
}

void checkWorking(const Trace& trace) {
    for (int step = 1; step <= trace.search().result.steps(); ++step) {
        const Node node = trace.step(step).node;
        const GuessWorking working = workingOf(trace.search(), node.cell, node.frontier);
        QCOMPARE(working.proof ? working.proof->larger - working.proof->smaller : working.measured + working.beyond,
                 node.h);
    }
}

void checkDiagnosis(const Project& project, const Search& search) {
    const Diagnosis diagnosis = diagnose(search);
    QCOMPARE(diagnosis.bestCost.has_value(), cheapestOf(project).has_value());
    if (guaranteeOf(project.settings, project.grid, search.goals.size()) == Guarantee::Cheapest) {
        QVERIFY(diagnosis.admissible() && diagnosis.consistent());
    }
    if (const std::optional<Overestimate> worst = diagnosis.worstOverestimate) {
        QVERIFY(nearly(toNumber(worst->truth), *cheapestTo(project, worst->cell, search.goals)));
    }
}

void checkDetour(const Project& project, const Search& search, Cell via) {
    const Detour detour = detourVia(search, {via});
    const std::optional<double> there = cheapestTo(project, search.start, {via});
    const std::optional<double> onwards = cheapestTo(project, via, search.goals);
    QCOMPARE(detour.verdict == Detour::Verdict::NoWayOn, there && !onwards);
    QCOMPARE(!detour.path.empty(), there && onwards);
    QCOMPARE(cheapestCells(search)[via] != 0,
             there && onwards && std::abs(*there + *onwards - *cheapestOf(project)) < 1e-5);
    if (detour.path.empty()) {
        return;
    }
    QVERIFY(nearly(toNumber(detour.cost), *there + *onwards));
    QCOMPARE(detour.spur.has_value(), std::set(detour.path.begin(), detour.path.end()).size() < detour.path.size());
    Cost parts = detour.extraLength + detour.extraLinks;
    for (const TerrainShare& share : detour.shares) {
        parts += share.extra;
    }
    QCOMPARE(parts, detour.cost - search.result.cost);
}

void checkBreach(Project project, const Search& search) {
    const Breach breach = findBreach(search);
    QCOMPARE(breach.regionSize, std::ssize(reference::cheapest(project.grid, project.settings.rules, search.start)));
    if (breach.walls.empty() && breach.barred.empty()) {
        return;
    }
    for (const Cell wall : breach.walls) {
        project.grid.set(wall, kGround);
    }
    for (const BarredMove move : breach.barred) {
        project.grid.setBarred(move.from, move.to, false);
    }
    QVERIFY(cheapestOf(project).has_value());
}

std::set<Cell> cellsOf(const std::vector<Finding>& findings, FindingKind kind) {
    std::set<Cell> cells;
    for (const Finding& finding : findings) {
        if (finding.kind == kind) {
            cells.insert(finding.cells.begin(), finding.cells.end());
        }
    }
    return cells;
}

} // namespace

class WorldsTest : public QObject {
    Q_OBJECT

private slots:
    void everyAlgorithmAgreesWithPlainDijkstra_data() { addAlgorithmRows(); }

    /// One solver serves every world, edit and setting, so anything it wrongly kept would show.
    void everyAlgorithmAgreesWithPlainDijkstra() {
        QFETCH(int, number);
        std::mt19937 random(number);
        Solver solver;
        for (int round = 0; round < rounds(100); ++round) {
            Project project = randomWorld(random, 12);
            project.settings.algorithm = static_cast<Algorithm>(number);
            QVERIFY(methodOf(project.settings.algorithm).needs.plainWorld ||
                    !refusalOf(project.settings, project.grid, project.query().goals().size()));
            varySettings(random, project.settings);
            for (int edit = 0; edit < 4; ++edit) {
                const std::shared_ptr<const Trace> trace = record(solver, project);
                checkAnswer(project, trace->search().result);
                checkSteps(*trace);
                checkWorking(*trace);
                checkAnswer(project, solver.solve(*project.query().start, project.query().goals()));
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"round %1, edit %2"_s.arg(round).arg(edit)));
                editWorld(random, project);
            }
        }
    }

    void theDefaultsPromiseTheCheapestInEveryWorld() {
        std::mt19937 random(20);
        for (int round = 0; round < 200; ++round) {
            const Project project = randomWorld(random, 8);
            QCOMPARE(guaranteeOf(project.settings, project.grid, project.query().goals().size()), Guarantee::Cheapest);
        }
    }

    void theTunedLoopAndTheGeneralOneTakeTheSameSteps() {
        std::mt19937 random(21);
        for (int round = 0; round < rounds(400); ++round) {
            Project project = randomWorld(random, 10);
            project.grid.setLinks({});
            project.settings.algorithm = static_cast<Algorithm>(round % 4);
            varySettings(random, project.settings);
            project.settings.nearest = round % 7 == 0;
            project.settings.maxSteps = round % 9 == 0 ? std::optional(5) : std::nullopt;
            Solver solver;
            const std::shared_ptr<const Trace> tuned = record(solver, project);
            QVERIFY(solver.isTuned());
            EventLog log(project.grid.bounds(), {}, kMostRecordingBytes);
            const Ends ends{tuned->search().start, tuned->search().goals};
            Result result = solver.searchGeneral(ends, &log);
            compareTraces(*tuned, EventTrace(searchOf(solver, ends, std::move(result)), std::move(log)));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"round %1"_s.arg(round)));
        }
    }

    void aRangeHoldsExactlyTheCellsWithinItsBudget() {
        std::mt19937 random(22);
        for (int round = 0; round < rounds(150); ++round) {
            const Project project = randomWorld(random, 10);
            const Cell start = *project.query().start;
            const double budget = randomInt(random, 0, 8) * (project.settings.rules.costs == Costs::Exact ? 1 : 10);
            auto truth = reference::cheapest(project.grid, project.settings.rules, start);
            std::erase_if(truth, [&](const auto& entry) { return entry.second > budget + 1e-7; });
            Solver solver(project.grid, {.algorithm = Algorithm::Jps, .rules = project.settings.rules});
            const std::vector<Reached> cells = solver.range(start, budgetFromNumber(budget));
            const std::shared_ptr<const Trace> trace = recordRange(solver, start, budgetFromNumber(budget));
            QCOMPARE(cells.size(), truth.size());
            QCOMPARE(trace->lastStep(), std::ssize(truth));
            QCOMPARE(trace->search().result.outcome, truth.empty() ? Outcome::StartBlocked : Outcome::Covered);
            for (int step = 0; const Reached& reached : cells) {
                const Node node = trace->step(++step).node;
                QCOMPARE(reached, (Reached{node.cell, node.g, node.parent.value_or(start)}));
                std::vector<Cell> way = trace->routeBack(reached.cell, {trace->lastStep()});
                std::ranges::reverse(way);
                QVERIFY(nearly(toNumber(reached.cost), truth.at(reached.cell)));
                QVERIFY(nearly(toNumber(reached.cost),
                               reference::pathCost(project.grid, project.settings.rules, way).value_or(-1)));
            }
        }
    }

    void everyExplanationAgreesWithPlainDijkstra() {
        std::mt19937 random(23);
        for (int round = 0; round < rounds(250); ++round) {
            Project project = randomWorld(random, 9);
            Solver solver;
            const Search search = record(solver, project)->search();
            const Cell via{randomInt(random, 0, project.grid.width() - 1),
                           randomInt(random, 0, project.grid.height() - 1)};
            checkDetour(project, search, via);
            if (search.result.outcome == Outcome::NoPath) {
                checkBreach(project, search);
            }
            project.settings.algorithm = round % 2 == 0 ? Algorithm::AStar : Algorithm::DStarLite;
            varySettings(random, project.settings);
            checkDiagnosis(project, record(solver, project)->search());
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"round %1"_s.arg(round)));
        }
    }

    void theLevelCheckAgreesWithPlainDijkstra() {
        std::mt19937 random(24);
        for (int round = 0; round < rounds(120); ++round) {
            const Project project = randomWorld(random, 7);
            const Rules& rules = project.settings.rules;
            const Query& query = project.query();
            const auto reached = reference::cheapest(project.grid, rules, *query.start);
            if (reached.empty()) {
                continue;
            }
            const std::array queries{CheckedQuery{query.start, query.goals()}};
            const std::vector<Finding> findings = *checkLevel(project.grid, rules, queries);
            std::vector<Cell> waysOut = query.goals();
            waysOut.push_back(*query.start);
            forEachCell(project.grid.bounds(), [&](Cell cell) {
                const bool cutOff = reference::fits(project.grid, rules, cell) && !reached.contains(cell);
                QCOMPARE(cellsOf(findings, FindingKind::Pit).contains(cell),
                         reached.contains(cell) && !cheapestTo(project, cell, waysOut));
                QCOMPARE(cellsOf(findings, FindingKind::NoPath).contains(cell),
                         cutOff && std::ranges::count(query.goals(), cell) > 0);
                QVERIFY(agentSizeOn(project.grid, rules) > 1 ||
                        cellsOf(findings, FindingKind::Unreachable).contains(cell) == cutOff);
            });
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"round %1"_s.arg(round)));
        }
    }

    void keysThatFallTakeTheSameStepsInBothLoops() {
        std::mt19937 random(27);
        for (int round = 0; round < rounds(40); ++round) {
            Project project = randomWorld(random, 90);
            project.grid.setLinks({});
            project.settings.algorithm = round % 3 == 0 ? Algorithm::Greedy : Algorithm::AStar;
            varySettings(random, project.settings);
            project.settings.weight = 1 + randomInt(random, 1, 20) / 8.0;
            project.settings.nearest = true;
            Solver solver(project.grid, project.settings);
            const std::vector<Cell> goals = project.query().goals();
            const Ends ends{*project.query().start, goals};
            QVERIFY2(solver.search(ends) == solver.searchGeneral(ends, nullptr), qPrintable(QString::number(round)));
        }
    }

    void theGuessAtManyGoalsAndLinksIsTheCostOverOpenGround() {
        std::mt19937 random(28);
        for (int round = 0; round < 24; ++round) {
            Grid grid(randomInt(random, 12, 30), round < 2 ? 1 : randomInt(random, 12, 30));
            const auto anyCell = [&] {
                return Cell{randomInt(random, 0, grid.width() - 1), randomInt(random, 0, grid.height() - 1)};
            };
            std::vector<Cell> goals(round % 3 == 0 ? 50 : 1);
            std::ranges::generate(goals, anyCell);
            std::vector<Link> links(round % 4 == 0 ? 600 : 150);
            std::ranges::generate(links, [&] { return Link{anyCell(), anyCell(), randomInt(random, 0, 200)}; });
            std::erase_if(links, [](const Link& link) { return link.from == link.to; });
            grid.setLinks(links);
            const Settings settings{.rules = {round % 2 == 0 ? Moves::Eight : Moves::Four}};
            Solver solver(grid, settings);
            solver.search({anyCell(), goals});
            const Scoring scoring(settings, solver.topology(), {goals.front(), solver.targets(false).get()});
            const CostField truth = solver.costsTo(goals);
            forEachCell(grid.bounds(), [&](Cell cell) { QCOMPARE(scoring.h(cell), truth[cell]); });
        }
    }

    void aNamedHeuristicIsUsedAsItIsPastALink() {
        Project map = parseMap("..S......G");
        map.grid.setLinks({{{0, 0}, {9, 0}, kPlainToll}});
        const Settings named{.heuristic = Heuristic::Octile};
        QCOMPARE(solve(map).cost, cost(3));
        QCOMPARE(solve(map, named).cost, cost(7));
        QCOMPARE(guaranteeOf(named, map.grid), Guarantee::IgnoresLinks);
    }

    void aLinkAtAWallIsKeptAndRemarkedOn() {
        Project map = parseMap("S.#.G");
        map.grid.setLinks({{{1, 0}, {2, 0}}, {{2, 0}, {1, 0}}, {{1, 0}, {3, 0}}});
        const std::vector<Finding> findings = *checkLevel(map.grid, {}, std::array{CheckedQuery{Cell{0, 0}, {{4, 0}}}});
        QCOMPARE(cellsOf(findings, FindingKind::LinkMeetsWall), (std::set<Cell>{{1, 0}, {2, 0}}));
        QVERIFY(std::ranges::none_of(findings, &Finding::isFault));
    }

    void solversShareTablesWithoutDisturbingEachOther() {
        const Project map = parseMap("S..#....\n.#.#.##.\n.#...#.G");
        Grid opened = map.grid;
        opened.set({5, 2}, kGround);
        for (const Algorithm algorithm : kAlgorithms) {
            Solver first(map.grid, {.algorithm = algorithm});
            Solver second;
            second.share(first);
            QCOMPARE(&second.map(), &first.map());
            first.prepare(opened, first.settings());
            QCOMPARE(second.solve({0, 0}, {7, 2}), solve(map, {.algorithm = algorithm}));
            QCOMPARE(first.solve({0, 0}, {7, 2}), Solver(opened, {.algorithm = algorithm}).solve({0, 0}, {7, 2}));
        }
    }

    void aRecordingStopsAtItsLimitOfMemory() {
        const Grid grid(300, 300);
        const std::array goals{Cell{299, 299}};
        for (const Algorithm algorithm : {Algorithm::Dijkstra, Algorithm::Lpa}) {
            Solver solver(grid, {.algorithm = algorithm, .heuristic = Heuristic::Zero});
            const std::shared_ptr<const Trace> trace = recordSearch(solver, {0, 0}, goals, {}, 200'000);
            QCOMPARE(trace->search().result.outcome, Outcome::RecordingFull);
            QVERIFY(trace->lastStep() > 1000 && trace->lastStep() < 20'000);
            QCOMPARE(std::ssize(trace->openList({trace->lastStep()})), trace->step(trace->lastStep()).openSize);
            QCOMPARE(recordSearch(solver, {0, 0}, goals)->search().result.outcome, Outcome::Found);
        }
    }
};

PATHGLASS_TEST(WorldsTest, QCoreApplication)
#include "worlds_test.moc"

#include "core/explain/pick.h"
#include "core/search/solver.h"
#include "core/trace/open_index.h"
#include "core/trace/record.h"
#include "core/world/field.h"
#include "tests/support/random_worlds.h"

#include <future>

using namespace pathglass;

namespace {

void compareWithWholeList(const OpenNodes& read, const std::vector<Node>& whole, std::mt19937& random) {
    const auto sorted = [](const auto& list) {
        std::vector<std::pair<Cell, int>> cells;
        std::ranges::transform(list, std::back_inserter(cells),
                               [](const auto& node) { return std::pair(node.cell, node.frontier); });
        std::ranges::sort(cells);
        return cells;
    };
    QCOMPARE(read.size(), whole.size());
    QVERIFY(sorted(read.cells()) == sorted(whole));
    for (int probe = 0; probe < 6 && !whole.empty(); ++probe) {
        const int place = probe == 0 ? 0 : randomInt(random, 0, static_cast<int>(whole.size()) - 1);
        QCOMPARE(read[place], whole[place]);
        const auto first = std::ranges::find(whole, whole[place].cell, &Node::cell);
        QCOMPARE(read.placeOf(first->cell), static_cast<int>(first - whole.begin()));
    }
    QVERIFY(!read.placeOf(kNowhere));
}

} // namespace

class OpenIndexTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodsListReadsTheSameInParts() {
        std::mt19937 random(1);
        int withTwoFrontiers = 0;
        for (int round = 0; round < 300; ++round) {
            const Project project = round % 2 == 0 ? randomWorld(random, 24) : randomProject(random, 24);
            Settings settings = randomSettings(random);
            settings.rules = round % 2 == 0 ? project.settings.rules : settings.rules;
            settings.ties = static_cast<Ties>(randomInt(random, 0, 5));
            settings.algorithm = round % 3 == 0 ? settings.algorithm : kAlgorithms[round % kAlgorithms.size()];
            settings.maxSteps = 600;
            Solver solver(project.grid, settings);
            const auto trace = recordSearch(solver, *project.query().start, project.query().goals());
            const auto index = trace->indexOpenList();
            QCOMPARE(index == nullptr, settings.traits().deepens);
            withTwoFrontiers += static_cast<int>(trace->frontierCount() > 1 && trace->lastStep() > 10);
            for (int probe = 0; probe < 8 && index; ++probe) {
                const int step = probe == 0 ? 0 : randomInt(random, 0, trace->lastStep());
                const int looks = static_cast<int>(trace->visits(step).size());
                const Moment moment{step, step > 0 && probe % 2 == 0 ? randomInt(random, 0, looks) : Moment::kWhole};
                compareWithWholeList({*trace, index.get(), moment}, trace->openList(moment), random);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(round)));
            }
        }
        QVERIFY(withTwoFrontiers > 2);
    }

    void aRouteBackFollowsEachNodesParent() {
        std::mt19937 random(3);
        for (int round = 0; round < 100; ++round) {
            const Project project = randomWorld(random, 20);
            Solver solver(project.grid, {.algorithm = round % 2 == 0 ? Algorithm::DepthFirst : Algorithm::AStar,
                                         .weight = 3,
                                         .rules = project.settings.rules,
                                         .reopen = round % 4 == 1});
            const auto trace = recordSearch(solver, *project.query().start, project.query().goals());
            const Moment moment{randomInt(random, 0, trace->lastStep())};
            forEachCell(project.grid.bounds(), [&](Cell cell) {
                QCOMPARE(trace->routeBack(cell, moment), trace->Trace::routeBack(cell, moment));
            });
        }
    }

    /// Each route is walked after others, whose cells it may share.
    void aRouteBackIsTheSameWhateverWasAskedBefore() {
        std::mt19937 random(4);
        for (const Algorithm algorithm :
             {Algorithm::Dijkstra, Algorithm::DepthFirst, Algorithm::Theta, Algorithm::Lpa}) {
            for (int round = 0; round < 10; ++round) {
                const Project project = randomProject(random, 30);
                Solver solver(project.grid, {.algorithm = algorithm});
                const auto trace = recordSearch(solver, *project.query().start, project.query().goals());
                for (int probe = 0; probe < 60; ++probe) {
                    const Moment moment{randomInt(random, 0, trace->lastStep())};
                    const Cell cell = trace->step(randomInt(random, 0, moment.step)).node.cell;
                    QCOMPARE(trace->routeBack(cell, moment), trace->Trace::routeBack(cell, moment));
                }
            }
        }
    }

    /// The window and an export read one recording at once.
    void twoThreadsReadOneTrace() {
        for (const Algorithm algorithm : {Algorithm::Dijkstra, Algorithm::DepthFirst}) {
            Solver solver(Grid(40, 40), {.algorithm = algorithm});
            const auto trace = recordSearch(solver, {20, 20}, {0, 39});
            const auto index = trace->indexOpenList();
            const Moment moment{trace->lastStep() / 2};
            const OpenNodes open(*trace, index.get(), moment);
            const auto countWrong = [&] {
                int wrong = 0;
                for (std::size_t place = 0; place < open.size(); ++place) {
                    const Cell cell = open.cells()[place].cell;
                    wrong += static_cast<int>(open[*open.placeOf(cell)].cell != cell ||
                                              trace->routeBack(cell, moment) != trace->Trace::routeBack(cell, moment));
                }
                return wrong;
            };
            std::future<int> other = std::async(std::launch::async, countWrong);
            QVERIFY(open.size() > 10);
            QCOMPARE(countWrong() + other.get(), 0);
        }
    }

    /// Their lists fill many of the index's blocks.
    void aLongListReadsTheSameInPartsAtAnyMoment() {
        std::mt19937 random(5);
        Grid grid(120, 120);
        const TerrainId dear = grid.terrainCosting(1000 * kPlainToll);
        forEachCell(grid.bounds(), [&](Cell cell) { grid.set(cell, randomInt(random, 0, 9) < 4 ? dear : kGround); });
        for (const Algorithm algorithm :
             {Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Bidirectional, Algorithm::Lpa}) {
            Solver solver(grid, {.algorithm = algorithm});
            const auto trace = recordSearch(solver, {0, 0}, {119, 119});
            const auto index = trace->indexOpenList();
            std::size_t longest = 0;
            for (int probe = 0; probe < 12; ++probe) {
                const int step = randomInt(random, 1, trace->lastStep());
                const Moment moment{step, probe % 2 == 0 ? 0 : Moment::kWhole};
                const std::vector<Node> whole = trace->openList(moment);
                compareWithWholeList({*trace, index.get(), moment}, whole, random);
                longest = std::max(longest, whole.size());
            }
            QVERIFY2(longest > 1024, methodOf(algorithm).name);
        }
    }

    /// The cheap cells are flooded first, which leaves nearly all of the dear ones waiting.
    void aSnapshotOfAVeryLongListIsTheSame() {
        std::mt19937 random(2);
        Grid grid(260, 260);
        const TerrainId dear = grid.terrainCosting(1000 * kPlainToll);
        forEachCell(grid.bounds(), [&](Cell cell) { grid.set(cell, randomInt(random, 0, 1) == 0 ? dear : kGround); });
        Solver solver(grid, {.algorithm = Algorithm::Dijkstra});
        const auto recording = std::make_shared<const Recording>(recordRange(solver, {130, 130}, cost(100'000)));
        const int peak = recording->series.peakStep();
        const Snapshot snapshot(recording, {peak});
        QVERIFY(snapshot.open.size() > 24'000);
        compareWithWholeList(snapshot.open, recording->trace->openList({peak}), random);
        QCOMPARE(pickAt(*recording, peak).runnerUp, recording->trace->openList({peak, 0}).front());
    }
};

PATHGLASS_TEST(OpenIndexTest, QCoreApplication)
#include "open_index_test.moc"

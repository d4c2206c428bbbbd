#include "core/methods/jps/jump_bits.h"
#include "core/search/open/open_spans.h"
#include "core/search/solver.h"
#include "core/trace/record.h"
#include "core/world/field.h"
#include "tests/support/fixtures.h"
#include "tests/support/reference.h"

#include <set>

using namespace pathglass;

namespace {

Cell anyCellOf(std::mt19937& random, const Grid& grid) {
    return {randomInt(random, 0, grid.width() - 1), randomInt(random, 0, grid.height() - 1)};
}

/// Draws or rubs out a few lines of wall, in any of the eight directions.
void scribbleWalls(std::mt19937& random, Grid& grid, int lines) {
    for (; lines > 0; --lines) {
        const Cell move = kDirections[randomInt(random, 0, kDirectionCount - 1)];
        const TerrainId terrain = randomInt(random, 0, 4) == 0 ? 0 : kWall;
        Cell cell = anyCellOf(random, grid);
        for (int left = randomInt(random, 0, 1) == 0 ? 1 : randomInt(random, 1, 60); left > 0 && grid.contains(cell);
             --left) {
            grid.set(cell, terrain);
            cell = cell + move;
        }
    }
}

/// Walks a run one cell at a time, by the papers' rule, and gives the jump point at which it stops.
std::optional<Cell> walkedRun(const Grid& grid, Cell from, int direction) {
    const Cell move = kDirections[direction];
    for (Cell at = from + move; grid.isFree(at); at = at + move) {
        for (const Cell side : {Cell{move.y, move.x}, Cell{-move.y, -move.x}}) {
            if (grid.isFree(at + side) && !grid.isFree(at + side - move)) {
                return at;
            }
        }
    }
    return std::nullopt;
}

void checkSweep(const JumpBits& bits, const MoveMap& map, Cell from, int direction, int limit) {
    std::multiset<std::pair<Cell, int>> walked;
    int length = 0;
    for (Cell at = from; length < limit; at = at + kDirections[direction], ++length) {
        for (const int run : branchesOf(direction)) {
            if (const std::optional<Cell> hit = walkedRun(map.walkable(), at, run)) {
                walked.emplace(*hit, run);
            }
        }
        if (!map.allows(at, direction)) {
            break;
        }
    }
    std::multiset<std::pair<Cell, int>> read;
    const auto add = [&](const JumpHit& hit) {
        read.emplace(bits.points().cellOf(numberIn(hit.id)), arrivalIn(hit.id));
    };
    QCOMPARE(bits.forEachHit({from, direction, ~0U}, [limit] { return limit; }, add), length);
    QVERIFY(read == walked);
}

void checkJumpedPath(const Grid& grid, const Rules& rules, const Result& result, Cell goal, double cheapest) {
    QVERIFY(result.outcome == Outcome::Found && result.path.back() == goal);
    QVERIFY(std::abs(toNumber(result.cost) - cheapest) < 1e-6);
    QVERIFY(std::abs(reference::pathCost(grid, rules, result.path).value_or(-1) - cheapest) < 1e-6);
}

/// Slanted walls, with a pillar in every row between them: a sweep along a wall finds something from every cell.
Grid slantedCorridors(int side) {
    Grid grid(side, side);
    forEachCell(grid.bounds(), [&](Cell cell) {
        const int across = (cell.x + cell.y) % 16;
        if (across < 2 || (across == 8 && cell.y % 2 == 0)) {
            grid.set(cell, kWall);
        }
    });
    return grid;
}

} // namespace

class JumpPointsTest : public QObject {
    Q_OBJECT

private slots:
    /// One set of bits serves every map and edit, so a band that was wrongly left alone would show.
    void theBitsScanAsAWalkerWould() {
        std::mt19937 random(1);
        JumpBits bits;
        for (int round = 0; round < 24; ++round) {
            Grid grid(round % 4 == 0 ? 32 * randomInt(random, 1, 3) : randomInt(random, 1, 130),
                      randomInt(random, 1, 130));
            const Rules rules{round % 3 == 0 ? Moves::Four : Moves::Eight};
            for (int edit = 0; edit < 5; ++edit) {
                scribbleWalls(random, grid, edit == 0 ? 2 * round : 1);
                const MoveMap map(grid, rules);
                bits.update(map);
                for (int tries = 0; tries < 8; ++tries) {
                    const Cell from = anyCellOf(random, grid);
                    forEachDirection(grid.isFree(from) ? sweepsOf(rules.moves) : 0, [&](int direction) {
                        checkSweep(bits, map, from, direction, randomInt(random, kWordCells, 100));
                    });
                }
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(round)));
            }
        }
    }

    /// The searches work out H by ways of their own, and sift their offers unless there is a log.
    void whatIsShownIsWhatRanAndIsCheapest() {
        std::mt19937 random(2);
        Solver solver;
        for (int round = 0; round < 18; ++round) {
            Grid grid(randomInt(random, 40, 90), randomInt(random, 40, 90));
            scribbleWalls(random, grid, 3 * round);
            const Rules rules{round % 3 == 0 ? Moves::Four : Moves::Eight};
            const Cell start = anyCellOf(random, grid);
            grid.set(start, 0);
            const auto truth = reference::cheapest(grid, rules, start);
            for (const Algorithm algorithm : {Algorithm::JpsClassic, Algorithm::Jps, Algorithm::JpsPlus}) {
                const Ties ties = round % 4 == 3 ? static_cast<Ties>(randomInt(random, 1, 5)) : Ties::LowH;
                const Heuristic heuristic =
                    std::array{Heuristic::Landmarks, Heuristic::Auto, Heuristic::Euclidean}[round / 2 % 3];
                solver.prepare(grid, {.algorithm = algorithm, .heuristic = heuristic, .rules = rules, .ties = ties});
                const auto& [goal, cheapest] = *std::next(truth.begin(), randomInt(random, 0, std::ssize(truth) - 1));
                const Result result = solver.solve(start, goal);
                checkJumpedPath(grid, rules, result, goal, cheapest);
                const std::shared_ptr<const Trace> trace = recordSearch(solver, start, goal);
                QCOMPARE(trace->search().result, result);
                for (int step = 1; step <= std::min(result.expanded, 60); ++step) {
                    const Node taken = trace->step(step).node;
                    QCOMPARE(taken.cell, trace->openList({step - 1}).front().cell);
                    QCOMPARE(taken.f, taken.g + trace->search().scoring().h(taken.cell));
                }
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(round)));
            }
        }
    }

    void aJumpSearchAddsLandmarksToThoseOfAStar() {
        std::mt19937 random(5);
        Grid grid(60, 50);
        scribbleWalls(random, grid, 30);
        Solver solver(grid, {.heuristic = Heuristic::Landmarks});
        const std::shared_ptr<const Landmarks> usual = solver.landmarks();
        solver.prepare(grid, {.algorithm = Algorithm::JpsPlus, .heuristic = Heuristic::Landmarks});
        QCOMPARE(usual->cells().size(), 8U);
        QCOMPARE(solver.landmarks()->cells().size(), 16U);
        QVERIFY(std::ranges::equal(usual->cells(), solver.landmarks()->cells().first(8)));
        solver.prepare(grid, {.heuristic = Heuristic::Landmarks});
        QCOMPARE(solver.landmarks(), usual);
    }

    void landmarksHoldCostsPast32Bits() {
        Grid grid(256, 256);
        for (int y = 1; y < 255; y += 2) {
            grid.fill({y % 4 == 1 ? 0 : 2, y}, 254, kWall);
        }
        const Result truth = Solver(grid).solve({0, 0}, {100, 255});
        QVERIFY(truth.cost > std::numeric_limits<std::int32_t>::max());
        for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::JpsPlus}) {
            Solver solver(grid, {.algorithm = algorithm, .heuristic = Heuristic::Landmarks});
            QCOMPARE(solver.solve({0, 0}, {100, 255}).cost, truth.cost);
            const Cost bound = solver.landmarks()->bound(Cell{0, 0}, Cell{100, 255});
            QVERIFY(bound <= truth.cost && bound > truth.cost - cost(4));
        }
    }

    void theTableStaysLinearAlongSlantedWalls() {
        // Eight hits a cell take 32 bytes, and all else under 16.
        constexpr int kSide = 320;
        QVERIFY(Solver(slantedCorridors(kSide), {.algorithm = Algorithm::JpsPlus}).bytes() <
                std::size_t{48} * kSide * kSide);

        const Grid grid = slantedCorridors(150);
        const Cell start{2, 144};
        const auto truth = reference::cheapest(grid, {}, start);
        Solver solver(grid, {.algorithm = Algorithm::JpsPlus});
        for (int count = 0; const auto& [goal, cheapest] : truth) {
            if (++count % 50 == 0) {
                checkJumpedPath(grid, {}, solver.solve(start, goal), goal, cheapest);
            }
        }
    }

    /// Keys tie in crowds, and leap past the span.
    void spansPopAsAHeapDoes() {
        std::mt19937 random(3);
        OpenSpans spans;
        OpenHeap heap;
        const auto isLive = [](const OpenEntry& entry) { return static_cast<unsigned>(entry.cell) % 7 != 0; };
        for (int round = 0; round < 30; ++round) {
            const int largestRise = std::array{3, 500, 100'000}[round % 3];
            OpenEntry taken{.key = randomInt(random, 0, 1000)};
            spans.reset(Ties::LowH, taken.key, 1000 * (1 + round % 4));
            heap.reset(Ties::LowH);
            for (unsigned pushed = 0, most = 40 * round;;) {
                for (int left = randomInt(random, 1, 6); left > 0 && pushed <= most; --left) {
                    const OpenEntry entry{taken.key + randomInt(random, 0, largestRise), randomInt(random, 0, 3),
                                          PackedCell{++pushed}};
                    spans.push(entry);
                    heap.push(entry);
                }
                OpenEntry expected;
                const bool any = heap.pop(expected, isLive);
                QCOMPARE(spans.pop(taken, isLive), any);
                // Every other round leaves entries behind for the next to ignore.
                if (!any || (round % 2 == 1 && pushed > most)) {
                    break;
                }
                QVERIFY(taken.cell == expected.cell);
            }
        }
    }
};

PATHGLASS_TEST(JumpPointsTest, QCoreApplication)
#include "jump_points_test.moc"

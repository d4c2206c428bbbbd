#include "core/search/solver.h"

#include <cstdio>

int main() { // NOLINT(bugprone-exception-escape): only a grid past the size limit throws
    using namespace pathglass;

    Grid grid(8, 5);
    grid.fill({1, 2}, 6, kWall);
    grid.set({0, 1}, grid.terrainCosting(3 * kPlainToll));

    Solver solver(grid, {.rules = {.moves = Moves::Four}});
    const Result result = solver.solve({3, 0}, {3, 4});
    for (const Cell cell : result.path) {
        std::printf("%d,%d ", cell.x, cell.y);
    }
    std::printf("costs %g\n", toNumber(result.cost));
    return result.outcome == Outcome::Found ? 0 : 1;
}

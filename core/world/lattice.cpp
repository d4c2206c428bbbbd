#include "core/world/lattice.h"

namespace pathglass {
namespace {

// These count half cells along the shifted rows or columns, and so hold for every cell.
constexpr Steps kPointy{{{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}};
constexpr Steps kFlat{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
constexpr Steps kTurned{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {2, 0}, {0, 2}, {-2, 0}, {0, -2}}};

constexpr int halvedDown(int halves) { return (halves - (halves % 2 != 0 ? 1 : 0)) / 2; }

constexpr std::array<Steps, 2> inWholeCells(const Steps& halves, int Cell::* along) noexcept {
    std::array<Steps, 2> steps{halves, halves};
    for (const int shift : {0, 1}) {
        for (Cell& step : steps[shift]) {
            step.*along = halvedDown(step.*along + shift);
        }
    }
    return steps;
}

} // namespace

constinit const std::array<std::array<std::array<Steps, 2>, 2>, 4> Lattice::kSteps{{
    {{{kDirections, kDirections}, {kDirections, kDirections}}},
    {inWholeCells(kPointy, &Cell::x), inWholeCells(kFlat, &Cell::y)},
    {inWholeCells(kTurned, &Cell::x), inWholeCells(kTurned, &Cell::y)},
    {},
}};

std::optional<int> Lattice::directionBetween(Cell from, Cell to) const {
    const Steps& around = steps(isShifted(from));
    for (int direction = 0; direction < directionCount(); ++direction) {
        if (around[direction] == to - from) {
            return direction;
        }
    }
    return std::nullopt;
}

Cell Lattice::heading(int direction) const {
    const Cell sum = steps(false)[direction] + steps(true)[direction];
    return {std::clamp(sum.x, -1, 1), std::clamp(sum.y, -1, 1)};
}

Cell Lattice::fromPlanar(Cell point) const {
    if (isSquare() || isGraph()) {
        return point;
    }
    if (!isHex()) {
        const int line = axis == StaggerAxis::Y ? point.x + point.y : point.x - point.y;
        point = {2 * point.x - line + (shiftsEven ? 1 : 0), line};
    }
    const int along = halvedDown(point.x);
    return axis == StaggerAxis::Y ? Cell{along, point.y} : Cell{point.y, along};
}

} // namespace pathglass

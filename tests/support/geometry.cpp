#include "tests/support/geometry.h"

#include "tests/support/reference.h"

#include <cmath>

namespace pathglass::reference {
namespace {

/// The free cells that a point lies in or on the edge of.
std::vector<Cell> cellsAt(const Grid& grid, const Rules& rules, double x, double y) {
    std::vector<Cell> cells;
    for (const double dx : {-1e-9, 1e-9}) {
        for (const double dy : {-1e-9, 1e-9}) {
            if (const Cell cell{static_cast<int>(std::lround(x + dx)), static_cast<int>(std::lround(y + dy))};
                fits(grid, rules, cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

/// The shares of the way at which a line meets an edge between cells, and its two ends.
std::vector<double> crossings(GridPoint from, GridPoint to) {
    std::vector<double> shares{0, 1};
    for (const auto& [a, b] : {std::pair(from.halfX, to.halfX), std::pair(from.halfY, to.halfY)}) {
        for (int half = std::min(a, b) + 1; half < std::max(a, b); ++half) {
            shares.push_back(static_cast<double>(half - a) / (b - a));
        }
    }
    std::ranges::sort(shares);
    shares.erase(std::unique(shares.begin(), shares.end()), shares.end());
    return shares;
}

} // namespace

std::optional<double> lineLength(const Grid& grid, const Rules& rules, const std::vector<GridPoint>& points) {
    Rules grazing = rules;
    grazing.corners = std::max(rules.corners, Corners::One);
    std::vector<Cell> before = cellsAt(grid, rules, points.front().x(), points.front().y());
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double dx = points[i].x() - points[i - 1].x();
        const double dy = points[i].y() - points[i - 1].y();
        const std::vector<double> shares = crossings(points[i - 1], points[i]);
        for (std::size_t piece = 1; piece < shares.size(); ++piece) {
            const double share = (shares[piece - 1] + shares[piece]) / 2;
            std::vector<Cell> here =
                cellsAt(grid, rules, points[i - 1].x() + dx * share, points[i - 1].y() + dy * share);
            std::erase_if(here, [&](Cell cell) {
                return std::ranges::none_of(before,
                                            [&](Cell from) { return from == cell || move(grid, grazing, from, cell); });
            });
            if (here.empty()) {
                return std::nullopt;
            }
            before = here;
        }
        length += std::hypot(dx, dy);
    }
    return length;
}

} // namespace pathglass::reference

#include "core/edit/shapes.h"

#include <cmath>

namespace pathglass {
namespace {

/// How many cells of a row are outside the shape at each end; empty for a row beyond the shape.
using Inset = std::optional<int>;

template <typename InsetOfRow> Patch symmetricShape(const Pen& pen, CellRect box, bool filled, InsetOfRow insetOf) {
    Patch patch;
    for (int y = box.y; y < box.endY(); ++y) {
        const int outer = *insetOf(y);
        const Inset above = insetOf(y - pen.size);
        const Inset below = insetOf(y + pen.size);
        const int hole = filled || !above || !below ? box.width : std::max({outer + pen.size, *above, *below});
        if (2 * hole >= box.width) {
            patch.add(pen.bounds, y, box.x + outer, box.endX() - 1 - outer, pen.terrain);
        } else {
            patch.add(pen.bounds, y, box.x + outer, box.x + hole - 1, pen.terrain);
            patch.add(pen.bounds, y, box.endX() - hole, box.endX() - 1 - outer, pen.terrain);
        }
    }
    return patch;
}

} // namespace

std::vector<Cell> lineCells(Cell from, Cell to, bool diagonals) {
    const Cell offset = to - from;
    const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
    std::vector<Cell> cells{from};
    for (int i = 1; i <= steps; ++i) {
        const auto along = [&](int distance) { return static_cast<int>(std::lround(1.0 * distance * i / steps)); };
        const Cell next = from + Cell{along(offset.x), along(offset.y)};
        if (!diagonals && next.x != cells.back().x && next.y != cells.back().y) {
            cells.push_back({next.x, cells.back().y});
        }
        cells.push_back(next);
    }
    return cells;
}

Patch stroke(const Pen& pen, Cell from, Cell to) {
    // The nib sweeps a convex shape, so each row is one run.
    const int reachBack = (pen.size - 1) / 2;
    const int top = std::min(from.y, to.y);
    std::vector<std::pair<int, int>> rows(std::abs(to.y - from.y) + pen.size,
                                          {std::max(from.x, to.x), std::min(from.x, to.x)});
    for (const Cell cell : lineCells(from, to)) {
        for (auto& [first, last] : std::span(rows).subspan(cell.y - top, pen.size)) {
            first = std::min(first, cell.x);
            last = std::max(last, cell.x);
        }
    }
    Patch patch;
    for (int y = top - reachBack; const auto& [first, last] : rows) {
        patch.add(pen.bounds, y++, first - reachBack, last - reachBack + pen.size - 1, pen.terrain);
    }
    return patch;
}

Patch rectangle(const Pen& pen, CellRect box, bool filled) {
    return symmetricShape(pen, box, filled, [&](int y) { return box.contains({box.x, y}) ? Inset(0) : std::nullopt; });
}

Patch ellipse(const Pen& pen, CellRect box, bool filled) {
    return symmetricShape(pen, box, filled, [&](int y) -> Inset {
        if (!box.contains({box.x, y})) {
            return std::nullopt;
        }
        const double height = (2.0 * (y - box.y) + 1) / box.height - 1;
        const auto inset = static_cast<int>(std::lround(box.width / 2.0 * (1 - std::sqrt(1 - height * height))));
        return std::min(inset, (box.width - 1) / 2);
    });
}

Patch floodFill(const Pen& pen, const Grid& grid, Cell seed) {
    Patch patch;
    if (!pen.bounds.contains(seed) || grid.at(seed) == pen.terrain) {
        return patch;
    }
    const TerrainId target = grid.at(seed);
    std::vector<bool> taken(static_cast<std::size_t>(grid.width()) * grid.height());
    std::vector<CellRun> waiting;
    // Takes every run of the target that touches these columns.
    const auto spread = [&](int y, int first, int last) {
        const std::span<const TerrainId> row = grid.row(y);
        for (int x = first; x <= last; ++x) {
            if (row[x] != target) {
                continue;
            }
            int start = x;
            while (!taken[y * grid.width() + start] && start > pen.bounds.x && row[start - 1] == target) {
                --start;
            }
            if (taken[y * grid.width() + start]) {
                continue;
            }
            while (x + 1 < pen.bounds.endX() && row[x + 1] == target) {
                ++x;
            }
            std::fill_n(taken.begin() + y * grid.width() + start, x - start + 1, true);
            patch.add(pen.bounds, y, start, x, pen.terrain);
            waiting.push_back(patch.runs().back());
        }
    };
    spread(seed.y, seed.x, seed.x);
    while (!waiting.empty()) {
        const CellRun run = waiting.back();
        waiting.pop_back();
        for (const int y : {run.y - 1, run.y + 1}) {
            if (pen.bounds.contains({run.x, y})) {
                spread(y, run.x, run.x + run.length - 1);
            }
        }
    }
    return patch;
}

} // namespace pathglass

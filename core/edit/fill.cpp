#include "core/edit/fill.h"

namespace pathglass {
namespace {

/// Spreads by whole runs of a row, where a row's cells share sides.
class Filler {
public:
    Filler(const Grid& grid, CellRect bounds, Cell seed)
        : grid_(grid), bounds_(bounds), plain_(grid.lattice().isSquare() && grid.barredCount() == 0),
          marks_(static_cast<std::size_t>(bounds.width + 2) * (bounds.height + 2), Mark::Other) {
        for (int y = bounds.y; y < bounds.endY(); ++y) {
            std::ranges::transform(
                grid.row(y).subspan(bounds.x, bounds.width), &marks_[indexOf({bounds.x, y})],
                [like = grid.at(seed)](TerrainId id) { return id == like ? Mark::Like : Mark::Other; });
        }
        // On a staggered map, the cells of a row may meet only at corners.
        if (!grid.lattice().shareSide({0, 0}, {1, 0})) {
            spreadByCells(seed);
            return;
        }
        takeRun(seed);
        while (!waiting_.empty()) {
            const CellRect run = waiting_.back();
            waiting_.pop_back();
            spread(run, run.y - 1);
            spread(run, run.y + 1);
        }
    }

    Patch painted(TerrainId terrain) const {
        Patch patch;
        for (int y = rows_.first; y <= rows_.second; ++y) {
            const auto begin = marks_.begin() + indexOf({bounds_.x, y});
            const auto end = begin + bounds_.width;
            for (auto first = std::find(begin, end, Mark::Taken); first != end;) {
                const auto past = std::find_if(first, end, [](Mark mark) { return mark != Mark::Taken; });
                patch.add(bounds_, y, bounds_.x + static_cast<int>(first - begin),
                          bounds_.x + static_cast<int>(past - begin) - 1, terrain);
                first = std::find(past, end, Mark::Taken);
            }
        }
        return patch;
    }

private:
    enum class Mark : std::uint8_t { Other, Like, Taken };

    int indexOf(Cell cell) const { return (cell.y - bounds_.y + 1) * (bounds_.width + 2) + cell.x - bounds_.x + 1; }

    bool joined(Cell a, Cell b) const {
        return plain_ || (grid_.lattice().shareSide(a, b) && !grid_.bars(a, b) && !grid_.bars(b, a));
    }

    bool touches(Cell cell, CellRect run) const {
        const auto joins = [&](int x) { return x >= run.x && x < run.endX() && joined(cell, {x, run.y}); };
        return joins(cell.x) || (!plain_ && (joins(cell.x - 1) || joins(cell.x + 1)));
    }

    /// Returns the run's last column.
    int takeRun(Cell cell) {
        const int row = indexOf({0, cell.y});
        const std::span<const std::uint8_t> barred = grid_.barredRow(cell.y);
        // Whether column x joins the next.
        const auto joins = [&](int x) {
            return barred.empty() || (barred[x] == 0 && barred[x + 1] == 0) || joined({x, cell.y}, {x + 1, cell.y});
        };
        int first = cell.x;
        int last = cell.x;
        while (marks_[row + first - 1] == Mark::Like && joins(first - 1)) {
            --first;
        }
        while (marks_[row + last + 1] == Mark::Like && joins(last)) {
            ++last;
        }
        std::fill_n(&marks_[row + first], last - first + 1, Mark::Taken);
        waiting_.push_back({first, cell.y, last - first + 1, 1});
        rows_ = {std::min(rows_.first, cell.y), std::max(rows_.second, cell.y)};
        return last;
    }

    void spread(CellRect run, int y) {
        const Mark* const marks = marks_.data();
        for (int x = run.x - 1, row = indexOf({0, y}); x <= run.endX(); ++x) {
            if (marks[row + x] == Mark::Like && touches({x, y}, run)) {
                x = takeRun({x, y});
            }
        }
    }

    void spreadByCells(Cell seed) {
        const bool anyBarred = grid_.barredCount() > 0;
        const int stride = bounds_.width + 2;
        const auto cellAt = [&](int index) {
            return Cell{index % stride + bounds_.x - 1, index / stride + bounds_.y - 1};
        };
        Mark* const marks = marks_.data();
        marks[indexOf(seed)] = Mark::Taken;
        std::vector<int> wave{indexOf(seed)};
        std::vector<int> next;
        // Every step changes the row, so the cells of one wave are all shifted or all not.
        for (bool shifted = grid_.lattice().isShifted(seed); !wave.empty(); shifted = !shifted) {
            std::array<int, kStraightCount> steps{};
            std::ranges::transform(std::span(grid_.lattice().steps(shifted)).first(steps.size()), steps.begin(),
                                   [stride](Cell step) { return step.y * stride + step.x; });
            next.resize(steps.size() * wave.size());
            int* end = next.data();
            for (const int index : wave) {
                for (const int step : steps) {
                    if (marks[index + step] == Mark::Like &&
                        (!anyBarred || joined(cellAt(index), cellAt(index + step)))) {
                        marks[index + step] = Mark::Taken;
                        *end++ = index + step;
                    }
                }
            }
            wave.assign(next.data(), end);
        }
        rows_ = {bounds_.y, bounds_.endY() - 1};
    }

    const Grid& grid_;
    CellRect bounds_;
    bool plain_;
    std::vector<Mark> marks_; ///< with a border, so that no step needs a check
    std::vector<CellRect> waiting_;
    std::pair<int, int> rows_{kMaxSide, -1}; ///< no cell is taken beyond these
};

} // namespace

Patch floodFill(const Pen& pen, const Grid& grid, Cell seed) {
    if (!pen.bounds.contains(seed) || grid.at(seed) == pen.terrain) {
        return {};
    }
    return Filler(grid, pen.bounds, seed).painted(pen.terrain);
}

} // namespace pathglass

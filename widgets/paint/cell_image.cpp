#include "widgets/paint/cell_image.h"

#include "core/edit/shapes.h"
#include "widgets/paint/link_marks.h"
#include "widgets/paint/tiles.h"

namespace pathglass {
namespace {

/// `wanted` numbers spread evenly over the `count` from `first`.
std::vector<int> evenSamples(int first, int count, int wanted) {
    std::vector<int> taken(wanted);
    for (std::size_t i = 0; i < taken.size(); ++i) {
        taken[i] = first + static_cast<int>((2 * i + 1) * count / (2 * taken.size()));
    }
    return taken;
}

/// Calls `work(side)`, with a constant for the usual sides: there may be half a million squares.
template <typename Work> void withSide(int side, Work work) {
    switch (side) {
    case 1: return work(std::integral_constant<int, 1>());
    case 2: return work(std::integral_constant<int, 2>());
    case 3: return work(std::integral_constant<int, 3>());
    default: return work(side);
    }
}

} // namespace

template <typename Side> [[gnu::always_inline]] inline void CellImage::plotSquare(Cell cell, QRgb colour, Side side) {
    if (!cells_.contains(cell)) {
        return;
    }
    const auto fill = [&, width = width_](Cell corner, int across, int down) {
        for (int y = corner.y; y < corner.y + down; ++y) {
            std::fill_n(pixels_ + (y * width + corner.x), across, colour);
        }
    };
    const Cell corner{columnOf_[cell.x - cells_.x] - side / 2, rowOf_[cell.y - cells_.y] - side / 2};
    if (side == 1 || CellRect{0, 0, width_ - side + 1, height_ - side + 1}.contains(corner)) [[likely]] {
        fill(corner, side, side);
    } else {
        const CellRect cut = CellRect{corner.x, corner.y, side, side}.intersected({0, 0, width_, height_});
        fill({cut.x, cut.y}, cut.width, cut.height);
    }
}

CellImage::CellImage(const Surface& surface, const Grid& grid, QImage::Format format)
    : grid_(grid), cells_(surface.view.visible(grid.bounds())), cellPitch_(surface.view.scale()) {
    const double perCell =
        surface.isVector() ? kVectorImageSide / std::max(cells_.width, cells_.height) : cellPitch_ * surface.density();
    const auto pixelsFor = [perCell](int count) {
        return std::clamp(static_cast<int>(std::ceil(count * perCell)), 1, count);
    };
    columns_ = evenSamples(cells_.x, cells_.width, pixelsFor(cells_.width));
    rows_ = evenSamples(cells_.y, cells_.height, pixelsFor(cells_.height));
    image_ = QImage(static_cast<int>(columns_.size()), static_cast<int>(rows_.size()), format);
    width_ = image_.width();
    height_ = image_.height();
    pixels_ = reinterpret_cast<QRgb*>(image_.bits());
    columnOf_ = evenSamples(0, width_, cells_.width);
    rowOf_ = evenSamples(0, height_, cells_.height);
}

void CellImage::plotLine(const std::vector<Cell>& cells, const QColor& colour, double thickness) {
    const int side = sideFor(thickness);
    const QRgb pixel = colour.rgb();
    // Squares this far apart still touch, and a maze's route can have hundreds of thousands of cells.
    const auto every = static_cast<std::size_t>(std::max(1, (side - 1) * cells_.width / width_));
    withSide(side, [&](auto fixed) {
        for (std::size_t i = 0; i < cells.size(); i += every) {
            plotSquare(cells[i], pixel, fixed);
        }
    });
    const auto areApart = [](Cell a, Cell b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) > 1; };
    for (auto gap = cells.begin(); (gap = std::adjacent_find(gap, cells.end(), areApart)) != cells.end(); ++gap) {
        if (!isLinkStep(grid_, gap[0], gap[1])) {
            std::ranges::for_each(lineCells(gap[0], gap[1]), [&](Cell between) { plotSquare(between, pixel, side); });
        }
    }
}

void CellImage::plot(std::span<const OpenCell> cells, std::array<QRgb, 2> colours, int side) {
    withSide(side, [&](auto fixed) {
        for (const OpenCell& open : cells) {
            this->plotSquare(open.cell, colours[open.frontier % 2], fixed);
        }
    });
}

} // namespace pathglass

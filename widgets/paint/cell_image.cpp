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

} // namespace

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
    for (std::size_t i = 0, untilPlot = 1; i < cells.size(); ++i) {
        if (--untilPlot == 0) {
            plot(cells[i], pixel, side);
            untilPlot = every;
        }
        if (const Cell jump = cells[i] - cells[i > 0 ? i - 1 : 0];
            (std::abs(jump.x) > 1 || std::abs(jump.y) > 1) && !isLinkStep(grid_, cells[i - 1], cells[i])) {
            std::ranges::for_each(lineCells(cells[i - 1], cells[i]), [&](Cell between) { plot(between, pixel, side); });
        }
    }
}

void CellImage::plot(Cell cell, QRgb colour, int side) {
    if (!cells_.contains(cell)) {
        return;
    }
    const Cell corner{columnOf_[cell.x - cells_.x] - side / 2, rowOf_[cell.y - cells_.y] - side / 2};
    if (side == 1) {
        at(cell) = colour;
        return;
    }
    const CellRect square = CellRect{corner.x, corner.y, side, side}.intersected({0, 0, width_, height_});
    for (int y = square.y; y < square.endY(); ++y) {
        std::fill_n(pixels_ + (y * width_ + square.x), square.width, colour);
    }
}

} // namespace pathglass

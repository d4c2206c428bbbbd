#pragma once

#include "core/trace/trace.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// One pixel for each visible cell or, where cells are smaller than pixels, one cell for each pixel.
class CellImage {
public:
    /// Its pixels are not yet filled.
    CellImage(const Surface& surface, const Grid& grid, QImage::Format format);

    const QImage& image() const { return image_; }
    CellRect cells() const { return cells_; }
    /// The x of the cell that each column of pixels stands for, and the y of each row's.
    const std::vector<int>& columns() const { return columns_; }
    const std::vector<int>& rows() const { return rows_; }
    bool hasEveryCell() const { return width_ == cells_.width && height_ == cells_.height; }

    /// Row after row.
    std::span<QRgb> pixels() { return {pixels_, columns_.size() * rows_.size()}; }
    /// The pixel on which one of `cells()` falls.
    QRgb& at(Cell cell) { return pixels_[rowOf_[cell.y - cells_.y] * width_ + columnOf_[cell.x - cells_.x]]; }

    /// In the image's pixels, for a line of this thickness on the surface.
    int sideFor(double thickness) const { return std::max(1, qRound(thickness / cellPitch_ * width_ / cells_.width)); }
    /// A square of pixels on each that is visible, in its frontier's colour.
    void plot(std::span<const OpenCell> cells, std::array<QRgb, 2> colours, int side);
    /// Through the cells, and across any gap between two that is not a link.
    void plotLine(const std::vector<Cell>& cells, const QColor& colour, double thickness);

private:
    template <typename Side> void plotSquare(Cell cell, QRgb colour, Side side);

    const Grid& grid_;
    CellRect cells_;
    double cellPitch_;
    std::vector<int> columns_;
    std::vector<int> rows_;
    std::vector<int> columnOf_; ///< the pixel of each visible column
    std::vector<int> rowOf_;
    QImage image_;
    int width_ = 0;
    int height_ = 0;
    QRgb* pixels_ = nullptr;
};

} // namespace pathglass

#pragma once

#include "widgets/lab/ladder_text.h"
#include "widgets/paint/theme.h"

#include <QPainter>

namespace pathglass {

/// A bar for each rung and, below, a dot for each query of the chosen one. The panel and its exports share it.
class LadderPlot {
public:
    LadderPlot(const Ladder& ladder, LabMeasure measure, int chosen, double width);

    double height() const { return dotsArea().bottom() + 2.2 * kRow; }
    void paint(QPainter& painter, const Theme& theme) const;

    std::optional<int> rungAt(QPointF point) const;
    std::optional<int> queryAt(QPointF point) const;
    /// Where each of the chosen rung's queries is drawn.
    std::vector<QPointF> dots() const;

private:
    static constexpr double kRow = 17;

    QRectF dotsArea() const;
    /// A query's cheapest cost, and its figure in the measure.
    QPointF figuresOf(std::size_t query) const;
    QPointF largestFigures() const;
    void paintBars(QPainter& painter, const Theme& theme) const;
    void paintDots(QPainter& painter, const Theme& theme) const;

    const Ladder& ladder_;
    LabMeasure measure_;
    const Rung& chosen_;
    double width_;
};

/// PNG, SVG or PDF, by the path's suffix. Throws InputError.
void writeLadderPicture(const QString& path, const Ladder& ladder, LabMeasure measure, int chosen);

} // namespace pathglass

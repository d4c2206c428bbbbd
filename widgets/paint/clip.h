#pragma once

#include <QPainter>

#include <optional>

namespace pathglass {

/// While it lives, nothing is painted outside `area`, on any device. It restores the painter's state.
class Clip {
public:
    Clip(QPainter& painter, const QRectF& area);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();

private:
    QPainter& painter_;
};

/// QSvgGenerator writes SVG Tiny, with no clipping. A Clip leaves marks in its output, which this turns into clip
/// paths.
QString withClipPaths(const QString& svg);

/// The part of a line that is in `area`. A line that runs far outside is slow to stroke, even under a Clip.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& area);
/// Where that part begins and ends, in shares of the line's length.
std::optional<std::pair<double, double>> sharesWithin(const QLineF& line, const QRectF& area);
/// The part of a line from where it leaves one box to where it enters another; all of it if they overlap.
QLineF between(const QLineF& line, const QRectF& first, const QRectF& last);

} // namespace pathglass

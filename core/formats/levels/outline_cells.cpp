#include "core/formats/levels/outline_cells.h"

namespace pathglass {
namespace {

constexpr double kHair = 1e-6;

int floorWithin(double value, int least, int most) {
    return static_cast<int>(std::fmin(std::fmax(std::floor(value), least), most));
}

/// The cells from `least` to `end` along one axis whose boxes meet an interval, as a half-open range.
std::pair<int, int> cellsMeeting(double from, double to, double half, int least, int end) {
    return {floorWithin(from - 0.5 - half + 1, least, end), floorWithin(to - 0.5 + half + 1, least, end)};
}

double xAt(QPointF a, QPointF b, double y) { return a.x() + (b.x() - a.x()) * (y - a.y()) / (b.y() - a.y()); }

} // namespace

std::vector<CoveredRun> cellsUnder(const Outline& outline, const QTransform& toCells, double box, CellRect bounds) {
    QPolygonF points = toCells.map(outline.points);
    if (box < 4 * kHair && outline.closed && points.size() > 1) {
        // A bare centre on an edge belongs to the shape on its right or below it, as a pixel's does.
        points.translate(-2 * kHair, -2 * kHair);
    }
    std::vector<CoveredRun> runs;
    const double half = points.size() == 1 ? 0.5 : std::max(box / 2 - kHair, kHair);
    const auto cover = [&](int y, double from, double to) {
        const auto [x, endX] = cellsMeeting(std::min(from, to), std::max(from, to), half, bounds.x, bounds.endX());
        if (x < endX) {
            runs.push_back({y, x, endX});
        }
    };
    // A box that the shape overlaps either meets an edge or has its centre inside.
    std::vector<std::pair<int, double>> crossings;
    const qsizetype edges = outline.closed ? points.size() : points.size() - 1;
    for (qsizetype i = 0; i < edges; ++i) {
        const QPointF a = points[i];
        const QPointF b = points[(i + 1) % points.size()];
        const double top = std::min(a.y(), b.y());
        const double bottom = std::max(a.y(), b.y());
        const auto [firstY, endY] = cellsMeeting(top, bottom, half, bounds.y, bounds.endY());
        for (int y = firstY; y < endY; ++y) {
            const double middle = y + 0.5;
            if (top == bottom) {
                cover(y, a.x(), b.x());
                continue;
            }
            cover(y, xAt(a, b, std::max(top, middle - half)), xAt(a, b, std::min(bottom, middle + half)));
            if (outline.closed && top <= middle && middle < bottom) {
                crossings.emplace_back(y, xAt(a, b, middle));
            }
        }
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        cover(crossings[i].first, crossings[i].second, crossings[i + 1].second);
    }
    return runs;
}

} // namespace pathglass

#include "widgets/paint/curves.h"

namespace pathglass {

std::vector<Slice> sliceSteps(const Recording& recording, int first, int last, int count) {
    const qint64 steps = std::min(last, recording.trace->lastStep()) - first + 1;
    const qint64 parts = std::min<qint64>(steps, count);
    std::vector<Slice> slices;
    for (qint64 part = 0; part < parts; ++part) {
        const auto from = static_cast<int>(first + steps * part / parts);
        const auto to = static_cast<int>(first + steps * (part + 1) / parts - 1);
        slices.push_back({from, to, recording.series.over(from, to)});
    }
    return slices;
}

QPolygonF curveOf(const std::vector<Slice>& slices, Curve curve) {
    QPolygonF points;
    for (const Slice& slice : slices) {
        const auto [low, high] = slice.envelope[curve];
        const bool falling = !points.isEmpty() && points.last().y() > (low + high) / 2;
        points.append(QPointF(slice.first, falling ? high : low));
        if (slice.last > slice.first) {
            points.append(QPointF(slice.last, falling ? low : high));
        }
    }
    return points;
}

int roundInterval(double least) {
    for (int decade = 1;; decade *= 10) {
        for (const int interval : {decade, 2 * decade, 5 * decade}) {
            if (interval >= least) {
                return interval;
            }
        }
    }
}

} // namespace pathglass

#pragma once

#include <algorithm>
#include <cmath>

namespace pathglass {

/// Which steps are in view, and between which pixels. The chart and the track share one.
struct TimeAxis {
    double first = 0;
    double last = 1;
    double left = 0;
    double right = 1;

    double pixelOf(double step) const { return left + (step - first) / (last - first) * (right - left); }
    double stepAt(double pixel) const { return first + (pixel - left) / (right - left) * (last - first); }
    int nearestStep(double pixel) const {
        return static_cast<int>(std::lround(std::clamp(stepAt(pixel), first - 1, last + 1)));
    }

    /// Shows `span` steps, with `step` as far across as `share`, without leaving 0 to `lastStep`.
    TimeAxis showing(double span, double step, double share, int lastStep) const {
        const double whole = std::max(lastStep, 1);
        span = std::clamp(span, std::min(8.0, whole), whole);
        const double from = std::clamp(step - span * share, 0.0, whole - span);
        return {from, from + span, left, right};
    }

    friend bool operator==(const TimeAxis&, const TimeAxis&) = default;
};

} // namespace pathglass

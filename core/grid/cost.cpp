#include "core/grid/cost.h"

#include <cmath>

namespace pathglass {

std::optional<Toll> tollFromNumber(double number) {
    const double hundredths = number * kPlainToll;
    const double whole = std::round(hundredths);
    if (whole >= 1 && whole <= kMaxToll && std::abs(hundredths - whole) < 1e-6) {
        return static_cast<Toll>(whole);
    }
    return std::nullopt;
}

} // namespace pathglass

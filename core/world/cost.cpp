#include "core/world/cost.h"

#include <algorithm>
#include <cmath>

namespace pathglass {

std::optional<CellCost> cellCostFromNumber(double number) {
    const double hundredths = number * kPlainToll;
    const double whole = std::round(hundredths);
    if (whole >= 1 && whole <= kMaxCellCost && std::abs(hundredths - whole) < 1e-6) {
        return static_cast<CellCost>(whole);
    }
    return std::nullopt;
}

Cost decimalCost(double number) {
    return onDecimals(std::llround(std::min(number, 2 * toNumber(kMaxGuess)) * kUnitCost));
}

double toDecimal(Cost cost) { return std::round(toNumber(cost) * kDecimalParts) / kDecimalParts; }

Cost budgetFromNumber(double number) {
    // A budget typed as a cost is printed, to six decimals, must cover that cost.
    constexpr double kRounding = 5e-7;
    return static_cast<Cost>(std::min((number + kRounding) * kUnitCost, static_cast<double>(kInfinite) / 2));
}

} // namespace pathglass

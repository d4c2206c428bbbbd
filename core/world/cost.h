#pragma once

#include <cstdint>
#include <limits>
#include <optional>

namespace pathglass {

/// Fixed point, so that equal sums compare equal and the tie rule decides what comes next.
using Cost = std::int64_t;

/// What entering a cell costs per unit of length, in hundredths. Plain ground costs kPlainToll.
using CellCost = std::int32_t;

constexpr CellCost kWallCost = 0;
constexpr CellCost kPlainToll = 100;
constexpr CellCost kMaxCellCost = 1000 * kPlainToll;

// 114243 / 80782 is within 6e-11 of the square root of 2, and just above it, so that the
// straight-line distance never overestimates a diagonal.
constexpr Cost kUnitLength = 80782;
constexpr Cost kRootTwoLength = 114243;
constexpr Cost kUnitCost = kUnitLength * kPlainToll;

/// Dearer than any path, and safe to add to.
constexpr Cost kInfinite = std::numeric_limits<Cost>::max() / 4;

constexpr double toNumber(Cost cost) { return static_cast<double>(cost) / kUnitCost; }
constexpr double cellCostToNumber(CellCost cellCost) { return static_cast<double>(cellCost) / kPlainToll; }

/// A graph's costs, and typed guesses, keep four decimals.
constexpr Cost kDecimalParts = 10'000;
constexpr Cost kMaxGuess = 100'000'000 * kUnitCost;

/// The nearest cost of four decimals. A ten-thousandth is not a whole number of the fixed point's units, so a sum of
/// such costs must pass through this before it is compared.
constexpr Cost onDecimals(Cost cost) {
    constexpr Cost kParts = kDecimalParts / kPlainToll;
    const Cost rest = cost % kUnitLength;
    return cost - rest + ((rest * kParts + kUnitLength / 2) / kUnitLength * kUnitLength + kParts / 2) / kParts;
}
/// A number that is not negative, to four decimals. A very large one comes out above every limit.
Cost decimalCost(double number);
/// The inverse of decimalCost, without the fixed point's error.
double toDecimal(Cost cost);

/// Empty unless the number is from 0.01 to 1000, in hundredths.
std::optional<CellCost> cellCostFromNumber(double number);

/// The most that a path may cost and still count as within a budget of this number, which is not negative.
Cost budgetFromNumber(double number);

/// A move costs its length times the cost of the cell it enters.
struct Lengths {
    Cost straight = kUnitLength;
    Cost diagonal = kRootTwoLength;

    constexpr Cost of(bool isDiagonal) const { return isDiagonal ? diagonal : straight; }
};

} // namespace pathglass

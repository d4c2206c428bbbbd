#pragma once

#include "core/trace/trace.h"

#include <QString>

namespace pathglass {

/// Rounded to at most `decimals`, without trailing zeros.
QString numberText(double number, int decimals = 2);
inline QString costText(Cost cost, int decimals = 2) { return numberText(toNumber(cost), decimals); }
inline QString cellCostText(CellCost cellCost) { return numberText(cellCostToNumber(cellCost)); }

/// The fewest decimals, from two up, at which different costs read differently.
int decimalsToTellApart(Cost a, Cost b);
/// Fills in two costs, with enough decimals that different ones do not look equal.
QString withCosts(const QString& sentence, Cost first, Cost second);

/// A g or rhs, which may be "∞", with the decimals that tell it from the other.
QString estimateText(Cost cost, Cost other);
/// "g 4, rhs ∞"
QString estimatesText(Estimates estimates);

/// A finite number as a user typed it. A comma groups thousands where the locale reads it so, and is
/// otherwise the decimal mark.
std::optional<double> typedNumber(const QString& text);

/// "12,345", as the user's locale groups it.
QString countText(qint64 count);
/// "1 cell", "12 cells"
QString cellsText(qint64 count);

} // namespace pathglass

#pragma once

#include "core/load/value_rules.h"
#include "core/world/graph.h"

#include <QString>

namespace pathglass {

// The names and numbers that a graph may hold, as files and the user write them.

constexpr qsizetype kLongestNodeName = 500;

QString graphLimitText();

/// These throw InputError with the cause alone, which the caller may place in a file. The number is kept to four
/// decimals.
Cost checkedEdgeCost(double number);
Cost checkedGuess(double number);
/// On one line, and without spaces around it.
std::string checkedNodeName(const QString& text);

/// A number as graph files write it. Empty for any other text, "inf" among it.
std::optional<double> plainNumber(QStringView text);
/// To four decimals, without trailing zeros.
QString decimalText(Cost cost);
inline QString nameOf(const Graph::Node& node) { return QString::fromStdString(node.name); }

} // namespace pathglass

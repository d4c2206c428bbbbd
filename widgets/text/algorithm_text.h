#pragma once

#include "core/trace/snapshot.h"

#include <QStringList>

namespace pathglass {

/// The name of the open list's key: "F", "G", "H" or "Moves".
QString keyName(const Settings& settings);

struct Pseudocode {
    QStringList lines; ///< indented by spaces
    qsizetype lit = -1;
};

/// The search as these settings run it. With a snapshot, the line that its moment ran is lit.
Pseudocode pseudocodeOf(const Settings& settings, const Snapshot* snapshot);

/// The tie rule and the order of neighbours, which together leave one right answer.
QString orderRulesText(const Settings& settings);
/// What moves there are and what they cost.
QString moveRulesText(const Rules& rules);

} // namespace pathglass

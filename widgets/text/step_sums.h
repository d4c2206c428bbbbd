#pragma once

#include "widgets/text/methods/method_text.h"

/// The arithmetic of one step, in few enough words for a slide. All is plain text.
namespace pathglass {

/// "G", "6 + 5", "=", "11"
struct Sum {
    Quantity quantity = Quantity::G;
    QString name;
    QList<Term> working; ///< perhaps none, and then there is no sign
    QString sign;
    QString value;
};

/// What a step worked out for one cell that it looked at.
struct NeighbourSums {
    Cell cell;
    QString heading;
    QList<Sum> sums{}; ///< the last decides
    QString remark{};  ///< how it compares with what was known
};

struct StepSums {
    QString heading;
    QList<NeighbourSums> neighbours{};
    QString outcome{};
};

/// Directions are named only if the map is `upright`: its columns and rows are the screen's.
StepSums stepSumsOf(const Snapshot& snapshot, bool upright);

/// Which waiting cell a search takes: "Lowest F first. Ties go to the newest."
QString takingRuleText(const Search& search);

} // namespace pathglass

#pragma once

#include "widgets/text/methods/method_text.h"

#include <QStringList>

namespace pathglass {

/// The name of the open list's key: "F", "G", "H", "Moves" or "Depth".
inline QString keyName(const Settings& settings) { return keyText(settings).name; }

/// "Ties on F go to the lower H, then to the cell opened or improved most recently."
QString tieRuleText(const Wording& wording);

/// The method's handout, as plain text in the chosen terms.
std::optional<Handout> handoutText(const Search& search);

struct Pseudocode {
    QStringList lines; ///< indented by spaces
    qsizetype lit = -1;
};

/// The search as these settings run it. With a snapshot, it is that search's, and the line that its moment ran is lit,
/// unless the search is suspect.
Pseudocode pseudocodeOf(const Settings& settings, const Snapshot* snapshot);

} // namespace pathglass

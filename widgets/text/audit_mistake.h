#pragma once

#include "core/audit/audit.h"
#include "widgets/text/wording.h"

/// Words for a wrong log's first mistake. They are not yet in the user's terms.
namespace pathglass {

inline Wording wordingOf(const Audit& audit) { return {audit.task->grid, audit.task->settings}; }

/// For a list, where no cause is known: "Repeats a cell".
QString mistakeLabel(const Audit& audit);
QString mistakeHeadline(const Audit& audit);
/// What the step or move does, with the numbers.
Markup mistakeText(const Audit& audit);
/// A link, unless the entry is off the map.
Markup loggedCellLink(const Audit& audit, std::size_t entry);

} // namespace pathglass

#pragma once

#include "core/audit/replayer.h"

namespace pathglass {

/// The first of an entry's G, H and F that the search's own does not round to. Where programs may mean either of two
/// things by a name, such as H before or after its weight, both are right.
std::optional<LoggedValue> wrongNumberOf(const SearchLog& log, std::size_t entry, const Node& node,
                                         const Scoring& scoring, const Variation& variation);

} // namespace pathglass

#pragma once

#include "core/explain/moments.h"
#include "widgets/text/wording.h"

namespace pathglass {

/// "Step 61", or "Step 61, neighbour 3"
QString momentHeading(Moment moment);

/// What happened at this moment and why, without the heading. Of a suspect search, only what happened.
Markup narrate(const Snapshot& snapshot);

/// Why `first` stands ahead of `second` in the open list, as a clause about `first`.
Markup whyAheadText(const Wording& wording, const Node& first, const Node& second);

/// "The goal is first seen", as plain text.
QString anchorText(const Wording& wording, const Anchor& anchor);
QString missingMomentText(const Wording& wording, const Anchor& anchor);

} // namespace pathglass

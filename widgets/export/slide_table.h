#pragma once

#include "widgets/export/slide_text.h"

namespace pathglass {

/// As many steps of the open list's table as one slide holds.
struct TablePage {
    SlideColumn column{0};
    int lastStep = 0;
};

/// The page begins at `firstStep` or, without one, ends at the snapshot's step. It never goes past that.
TablePage tablePageOf(const Snapshot& snapshot, std::optional<int> firstStep, QSizeF room, const Theme& theme);

} // namespace pathglass

#pragma once

#include "core/trace/snapshot.h"

namespace pathglass {

enum class Marking : std::uint8_t { Right, Tied, NotLowest, NotOpen };

/// Marks an answer to "which cell is next?". A cell that ties on the key is never wrong.
Marking markNextCell(const Snapshot& snapshot, Cell answer);

/// A whole value must be exact. Any other may be rounded or cut to one decimal or more.
bool isCloseEnough(double answer, Cost value);

} // namespace pathglass

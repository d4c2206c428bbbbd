#pragma once

#include "core/trace/snapshot.h"

namespace pathglass {

enum class Marking : std::uint8_t { Right, Tied, NotLowest, OtherTurn, NotOpen };

struct MarkedCell {
    Marking marking = Marking::NotOpen;
    Node node{}; ///< if it waits on the list whose turn it is
};

/// Marks an answer to "which cell is next?". A cell that ties on the key is never wrong.
MarkedCell markNextCell(const Snapshot& snapshot, Cell answer);

/// A whole value must be exact. Any other may be rounded or cut to one decimal or more.
bool isCloseEnough(double answer, Cost value);

} // namespace pathglass

#pragma once

#include "core/trace/snapshot.h"

namespace pathglass {

enum class Marking : std::uint8_t { Right, Tied, NotLowest, OtherTurn, NotOpen };

struct MarkedCell {
    Marking marking = Marking::NotOpen;
    Node node{}; ///< if it waits on the list whose turn it is
};

/// Whether the step after this one takes the first cell of the open list, so that it can be asked for.
bool hasNextCell(const Snapshot& snapshot);
/// The first such moment from this step on. Null if there is none.
SnapshotPtr nextCellQuestion(const RecordingPtr& recording, int step);

/// Marks an answer to "which cell is next?", where hasNextCell. A cell that loses only by the tie rule is never
/// wrong. A queue has no ties, and on a stack only the neighbours of one cell tie.
MarkedCell markNextCell(const Snapshot& snapshot, Cell answer);

/// A whole value must be exact. Any other may be rounded or cut to one decimal or more.
bool isCloseEnough(double answer, Cost value);

} // namespace pathglass

#pragma once

#include "core/trace/snapshot.h"
#include "widgets/text/markup.h"

#include <QList>

namespace pathglass {

enum class Quantity : std::uint8_t { G, H, F };

struct Term {
    QString sign; ///< what stands before it: nothing, "+", "=", "≈" or "·"
    QString value;
    QString caption;
    Quantity quantity = Quantity::F;
};

/// All that is said about one cell at one moment.
struct CellStory {
    Node node;
    QString title;
    QString badge;
    QList<Term> equation{}; ///< empty for a cell that has not been reached
    Markup g{};             ///< the arithmetic, without the "G:"
    Markup h{};
    Markup remark{}; ///< why it waits, or was never reached
    QList<Markup> history{};

    /// Everything, for where there is no card to show the equation.
    Markup inFull() const;
};

CellStory storyOf(const Snapshot& snapshot, Cell cell);

} // namespace pathglass

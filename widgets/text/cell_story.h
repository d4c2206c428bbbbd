#pragma once

#include "widgets/text/methods/method_text.h"

namespace pathglass {

/// All that is said about one cell at one moment, in the chosen terms.
struct CellStory {
    Node node;
    QString title;  ///< plain text, which may be the user's
    QString ground; ///< likewise: the terrain, unless it is plain
    QString badge;
    QString state;          ///< the badge without its detail
    QStringList names;      ///< of G, H and the key
    QList<Term> equation{}; ///< empty for a cell that has not been reached
    Markup g{};             ///< the arithmetic, without the "G:"
    Markup h{};
    Markup parent{};
    Markup remark{}; ///< why it waits, or was never reached
    QList<Markup> history{};

    const QString& nameOf(Quantity quantity) const { return names[static_cast<int>(quantity)]; }
    /// Leaves out what a quiz may be asking: its place in line, what becomes of it, and an H not yet on the map.
    void hideAnswers();
    /// Everything, for where there is no card to show the equation.
    Markup inFull() const;
};

CellStory storyOf(const Snapshot& snapshot, Cell cell);

} // namespace pathglass

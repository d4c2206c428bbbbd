#pragma once

#include "widgets/text/methods/best_first_text.h"

namespace pathglass {

/// A search whose every node is a cell, and whose every edge is one of the world's moves.
class CellByCellText : public BestFirstText {
public:
    Script script(const Settings& settings, std::size_t goals) const override;
    Markup costSoFar(const Snapshot& snapshot, const Node& node) const override;
    Markup neverReached(const Snapshot& snapshot, Cell cell) const override;
    Markup neverTaken(const Snapshot& last, Cell cell) const override;

protected:
    QString openedSentence(const Snapshot& snapshot, const Visit& visit) const override;
    /// How ties are broken and neighbours ordered, which together leave one right answer.
    QString orderRules(const Search& search) const;
    /// G, and beside it a key that counts moves.
    QList<Term> withCount(const Node& node, const Wording& wording, const QString& caption) const;
    /// Why a cell still waits when the search has taken a goal.
    virtual Markup lostToGoal(const Snapshot& last, Cell cell) const;
};

} // namespace pathglass

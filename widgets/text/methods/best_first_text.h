#pragma once

#include "core/formats/input_error.h"
#include "widgets/text/methods/method_text.h"

namespace pathglass {

/// The words that are true of any search that takes the waiting node with the lowest key, and offers a way to
/// each node that it leads to. The key, script, description and handout are left for each method to give.
class BestFirstText : public MethodText {
public:
    Trigger ending(const Snapshot& last) const override;
    QString order(const Settings& settings) const override;
    QString tieRule(const Wording& wording) const override;
    Markup opening(const Snapshot& snapshot) const override;
    Markup whyAhead(const Node& first, const Node& second, const Wording& wording) const override;
    Markup ownWork(const Snapshot& /*snapshot*/) const override { return {}; }
    Markup visit(const Snapshot& snapshot, const Visit& visit) const override;
    Markup visits(const Snapshot& snapshot) const override;
    QString work(int expanded) const override;
    QList<Term> equation(const Node& node, const Wording& wording) const override;
    Markup costSoFar(const Snapshot& snapshot, const Node& node) const override;
    Markup neverTaken(const Snapshot& last, Cell cell) const override;

protected:
    /// F = G + H, with the weight if there is one.
    static KeyText sumKey(const Settings& settings);
    static QString soundGuessText(const Settings& settings);
    /// "comes first in reading order", for a tie that goes by name or by column.
    static QString firstByName(const Wording& wording, Ties ties);
    /// What a whole step changed, a sentence for each kind of change.
    QList<Markup> changes(const Snapshot& snapshot) const;
    /// "(1, 2) and (3, 4)" or, of more than a few, `many` with their number.
    static Markup namedOrCounted(const Snapshot& snapshot, VisitResult result, const QString& many);

    /// The whole loop, around the lines that find a node's successors.
    Script loop(const Settings& settings, const Script& successors,
                const QString& atGoal = Text::tr("if it is the goal: follow the parents back")) const;
    /// Puts the goal test where the settings have it: after the line that takes a node, or the one that opens it.
    static Script withGoalTest(Script script, const Settings& settings, const QString& atGoal);
    static Script neighbourLines();
    virtual QString takeLine(const Settings& settings) const;
    virtual Script offerLines(const Settings& settings) const;

    /// The sentence for an opened node, with gaps for its cell, its G, the G so far and the rest.
    virtual QString openedSentence(const Snapshot& snapshot, const Visit& visit) const;
};

} // namespace pathglass

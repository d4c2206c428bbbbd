#include "widgets/text/methods/best_first_text.h"
#include "widgets/text/methods/families.h"
#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

class IncrementalText : public BestFirstText {
    Markup opening(const Snapshot& snapshot) const override {
        const std::optional<Repair>& repair = snapshot.search().repair;
        if (!repair) {
            return firstOpening(snapshot.search());
        }
        return Text::tr("The last search is kept. Cells that edits have touched since: %1.%2 Cells that are open, "
                        "because their g and "
                        "rhs disagree: %3.")
            .arg(countText(repair->editedCells),
                 repair->startMoved ? u' ' + Text::tr("The start has moved.") : QString(),
                 countText(snapshot.step.openSize));
    }

    KeyText key(const Settings& settings) const override { return sumKey(settings); }

    QString tieRule(const Wording& /*wording*/) const override {
        return Text::tr("Ties on F go to the lower G, then to the cell that comes first in reading order.");
    }

    Markup ownWork(const Snapshot& snapshot) const override {
        return (snapshot.step.kind == StepKind::Lowered
                    ? Text::tr("Its g was above its rhs, so g becomes %1.")
                    : Text::tr("Its g of %1 was lower than any neighbour now bears out, so g becomes ∞."))
            .arg(costText(snapshot.step.node.g));
    }

    Markup visit(const Snapshot& snapshot, const Visit& made) const override {
        const QString offered = estimateText(made.offeredG, made.knownG);
        const QString known = estimateText(made.knownG, made.offeredG);
        const Markup cell = cellLink(snapshot, made.cell);
        if (made.result == VisitResult::Worsened) {
            return made.offeredG == made.knownG
                       ? Text::tr("%1 relied on it, but another neighbour gives the same rhs, %2.").arg(cell, known)
                       : Text::tr("%1 relied on it, so its rhs is worked out again: %2 → %3.")
                             .arg(cell, known, offered);
        }
        return (changesCell(made.result) ? Text::tr("This way in lowers the rhs of %1: %2 → %3.")
                                         : Text::tr("%1 keeps its rhs of %2; this way would give %3."))
            .arg(cell, known, offered);
    }

    Markup visits(const Snapshot& snapshot) const override {
        return Text::tr("Neighbours whose rhs was worked out anew: %1.")
            .arg(std::ranges::count_if(snapshot.visits, changesCell, &Visit::result));
    }

    QList<Term> equation(const Node& node, const Wording& wording) const override {
        Node shifted = node;
        shifted.h = node.f - node.g;
        QList<Term> terms = BestFirstText::equation(shifted, wording);
        if (shifted.h != node.h) {
            terms[1].caption = Text::tr("H %1 + km %2").arg(costText(node.h), costText(shifted.h - node.h));
            terms[2].caption = Text::tr("key (F)");
        }
        return terms;
    }

    Markup costSoFar(const Snapshot& snapshot, const Node& node) const override {
        return Text::tr("the lower of %1. The g is what was last settled; the rhs is the best that the neighbours' g "
                        "allow. Its key is [%2; %3]: F, then G.")
            .arg(estimatesText(snapshot.trace().estimates(node.cell, snapshot.moment).value_or(Estimates{})),
                 costText(node.f), costText(node.g));
    }

    Markup neverReached(const Snapshot& /*snapshot*/, Cell /*cell*/) const override {
        return Text::tr("Not reached before the search ended.");
    }
    Markup neverTaken(const Snapshot& /*last*/, Cell /*cell*/) const override {
        return Text::tr("This search has no need to take it.");
    }

    virtual Markup firstOpening(const Search& search) const = 0;

protected:
    static Script mending(const QString& root, const QString& target) {
        return {{Trigger::Begin, 0, Text::tr("at first: %1's rhs = 0").arg(root)},
                {Trigger::Repair, 0, Text::tr("after an edit: redo rhs around it")},
                {Trigger::Loop, 0, Text::tr("until %1's g is certain:").arg(target)},
                {Trigger::Never, 1, Text::tr("of cells with g ≠ rhs, take the lowest key")},
                {Trigger::Take, 1, Text::tr("if g > rhs: g = rhs; for each neighbour:")},
                {Trigger::Open, 2, Text::tr("if it has no rhs: rhs = g + the move")},
                {Trigger::Improve, 2, Text::tr("if g + the move is lower: lower its rhs")},
                {Trigger::Skip, 2, Text::tr("otherwise leave it")},
                {Trigger::Raise, 1, Text::tr("if g < rhs: g = ∞")},
                {Trigger::Worsen, 2, Text::tr("redo the rhs of those that relied on it")},
                {Trigger::Goal, 0, Text::tr("follow the parents from %1").arg(target)},
                {Trigger::NoPath, 0, Text::tr("if its g is ∞, there is no path")}};
    }

    static Handout handoutWith(const QStringList& ownRules) {
        return {ownRules +
                    QStringList{Text::tr("A cell's g is its settled cost, and its rhs the least that a neighbour's g "
                                         "and a move add up to; both begin at ∞. G is the lower of them. Ties on F go "
                                         "to the lower G, then to the cell that comes first in reading order.")},
                Text::tr("H never falls by more than a move costs, so a cell's g is its true cost once it agrees with "
                         "its rhs and no open cell has a lower key. The search goes on until that holds for the far "
                         "end of the path.")};
    }
};

class LpaText final : public IncrementalText {
    QString description() const override { return Text::tr("Keeps its search, and mends it after an edit."); }
    Script script(const Settings& /*settings*/, std::size_t goals) const override {
        return mending(Text::tr("the start"), goals > 1 ? Text::tr("the best goal") : Text::tr("the goal"));
    }
    std::optional<Handout> handout(const Search& /*search*/) const override { return handoutWith({}); }
    Markup firstOpening(const Search& search) const override {
        return Text::tr("The start, %1, has rhs 0 and g ∞; they disagree, so it is open.")
            .arg(cellLink(search, search.start));
    }
};

class DStarLiteText final : public IncrementalText {
    QString description() const override {
        return Text::tr("LPA* from the goal, so that the search can be mended when the start moves too.");
    }
    Script script(const Settings& /*settings*/, std::size_t goals) const override {
        return Script{{Trigger::Never, 0, Text::tr("if the start moved: km += H of the move")}} +
               mending(goals > 1 ? Text::tr("each goal") : Text::tr("the goal"), Text::tr("the start"));
    }
    KeyText key(const Settings& settings) const override {
        KeyText sum = sumKey(settings);
        sum.rule = Text::tr("F = G + H + km, where km is 0 until the start moves.");
        return sum;
    }
    std::optional<Handout> handout(const Search& /*search*/) const override {
        return handoutWith({Text::tr("The search begins at the goal and follows moves backwards: G is the cost to the "
                                     "goal, and H guesses the cost from the start.")});
    }
    Markup firstOpening(const Search& search) const override {
        return Text::tr("The search runs from %1, so that it still holds when the start moves. A goal's rhs is 0 and "
                        "its g is ∞; they disagree, so it is open.")
            .arg(goalsText(search));
    }
};

} // namespace

const MethodText& textOfLpa() { return only<LpaText>(); }
const MethodText& textOfDStarLite() { return only<DStarLiteText>(); }

} // namespace pathglass

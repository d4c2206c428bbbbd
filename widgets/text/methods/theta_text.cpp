#include "widgets/text/methods/best_first_text.h"
#include "widgets/text/methods/families.h"
#include "widgets/text/numbers.h"
#include "widgets/text/rules_text.h"

namespace pathglass {
namespace {

class ThetaText final : public BestFirstText {
    QString description() const override {
        return Text::tr("A* in which a cell's parent may be any cell that sees it, so that paths go at any angle.");
    }
    KeyText key(const Settings& settings) const override { return sumKey(settings); }

    Script script(const Settings& settings, std::size_t /*goals*/) const override {
        return loop(settings, {neighbourLines().first(),
                               {Trigger::Never, 2, Text::tr("if this cell's parent sees it: go from there")},
                               {Trigger::Never, 2, Text::tr("new G = G there, or here, + the distance")}});
    }

    std::optional<Handout> handout(const Search& search) const override {
        return Handout{{Text::tr("One cell sees another if the line between their centres crosses no wall, and passes "
                                 "through a corner only where a diagonal move could. That line costs its length."),
                        tieRule(search) + u' ' + neighbourOrderText(search)}};
    }

    Markup visit(const Snapshot& snapshot, const Visit& made) const override {
        const Node& taken = snapshot.step.node;
        const Markup cell = cellLink(snapshot, made.cell);
        if (!changesCell(made.result)) {
            return (made.offeredG >= made.knownG
                        ? Text::tr("%1 keeps its G of %2; no way in from here is cheaper.")
                        : Text::tr("%1 is closed with G %2, and closed cells are not reopened."))
                .arg(cell, costText(made.knownG));
        }
        if (!taken.parent) {
            return BestFirstText::visit(snapshot, made);
        }
        return (snapshot.node(made.cell).parent == taken.parent
                    ? Text::tr("The parent, %1, can see %2, so it is joined straight to it, with G %3.")
                    : Text::tr("A wall hides %2 from the parent, %1, so the way bends here, with G %3."))
            .arg(cellLink(snapshot, *taken.parent), cell, costText(made.offeredG));
    }

    Markup neverReached(const Snapshot& /*snapshot*/, Cell /*cell*/) const override {
        return Text::tr("Not reached before the search ended.");
    }
};

} // namespace

const MethodText& textOfTheta() { return only<ThetaText>(); }

} // namespace pathglass

#include "widgets/text/methods/cell_by_cell_text.h"
#include "widgets/text/methods/families.h"
#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

class BidirectionalText final : public CellByCellText {
    QString description() const override {
        return Text::tr("Two A* searches take turns, one from each end, until no cheaper meeting is possible.");
    }
    KeyText key(const Settings& settings) const override { return sumKey(settings); }

    Script script(const Settings& settings, std::size_t goals) const override {
        return Script{{Trigger::Begin, 0,
                       goals > 1 ? Text::tr("open the start; on a second list, each goal")
                                 : Text::tr("open the start and the goal, a list each")},
                      {Trigger::Loop, 0, Text::tr("by turns, until a list is empty:")},
                      {Trigger::Take, 1, takeLine(settings)},
                      {Trigger::Meet, 1, Text::tr("if both reached it: keep the best path")},
                      {Trigger::Goal, 1, Text::tr("if F ≥ the best path: that is the answer")},
                      {Trigger::PassOver, 1, Text::tr("if both closed it: end this turn")}} +
               neighbourLines() + offerLines(settings) +
               Script{{Trigger::NoPath, 0, Text::tr("answer with the best path, if any")}};
    }

    Trigger ending(const Snapshot& last) const override {
        return last.step.kind == StepKind::Proved ? Trigger::Goal : Trigger::NoPath;
    }

    std::optional<Handout> handout(const Search& search) const override {
        return Handout{{Text::tr("The start's search goes first; count the open cells of both. The goal's search "
                                 "follows moves backwards: its G is the cost to the goal, and its H guesses the cost "
                                 "from the start."),
                        orderRules(search)},
                       Text::tr("%1 So while there is a path cheaper than the best one found, each search has an open "
                                "cell on it whose F is no higher than that path's cost. It stops only when one of them "
                                "has no such cell.")
                           .arg(soundGuessText(search.settings))};
    }

    Markup opening(const Snapshot& snapshot) const override {
        return Text::tr("Two searches will take turns, one from the start %1 and one from %2.")
            .arg(cellLink(snapshot, snapshot.search().start), goalsText(snapshot.search()));
    }

    Markup ownWork(const Snapshot& snapshot) const override {
        const Step& step = snapshot.step;
        switch (step.kind) {
        case StepKind::Met:
            return withCosts(snapshot,
                             Text::tr("The other search has reached it too, which makes a path costing %1. A cheaper "
                                      "one may still exist, since F here is only %2."),
                             step.amount, step.node.f);
        case StepKind::PassedOver:
            return Text::tr("The other search has closed it already, so it is not expanded. The best path so far "
                            "costs %1.")
                .arg(costText(snapshot, step.amount));
        case StepKind::Proved:
            return withCosts(snapshot,
                             Text::tr("The best path through a cell that both have reached costs %1. F here is %2, "
                                      "which is no lower, so the search stops."),
                             step.amount, step.node.f);
        default: return {};
        }
    }

    Markup neverReached(const Snapshot& /*snapshot*/, Cell /*cell*/) const override {
        return Text::tr("Neither search reaches it before they end.");
    }
    Markup neverTaken(const Snapshot& /*last*/, Cell /*cell*/) const override {
        return Text::tr("Never taken: the searches ended first.");
    }
};

} // namespace

const MethodText& textOfBidirectional() { return only<BidirectionalText>(); }

} // namespace pathglass

#include "widgets/text/methods/best_first_text.h"
#include "widgets/text/methods/families.h"
#include "widgets/text/numbers.h"

namespace pathglass {
namespace {

class HpaText final : public BestFirstText {
    QString description() const override {
        return Text::tr("A* between the entrances of clusters, whose costs are worked out beforehand.");
    }
    KeyText key(const Settings& settings) const override { return sumKey(settings); }
    std::optional<Handout> handout(const Search& /*search*/) const override { return std::nullopt; }

    Script script(const Settings& settings, std::size_t /*goals*/) const override {
        return Script{{Trigger::Never, 0, Text::tr("beforehand: join each cluster's entrances")},
                      {Trigger::Never, 0, Text::tr("join the start and goal to their clusters")}} +
               loop(settings,
                    {{Trigger::Neighbours, 1, Text::tr("for each cell that is one hop away:")},
                     {Trigger::Never, 2, Text::tr("new G = this cell's G + the hop's cost")}},
                    Text::tr("if it is the goal: go to “refine”")) +
               Script{{Trigger::Refine, 0, Text::tr("refine: turn each hop into its moves")},
                      {Trigger::Straighten, 0, Text::tr("straighten stretches where that is cheaper")}};
    }

    Markup opening(const Snapshot& snapshot) const override {
        return Text::tr("The map is cut into clusters, and the costs between each one's entrances are known already. "
                        "The start, %1, is joined to its own cluster's entrances, and is open.")
            .arg(cellLink(snapshot, snapshot.search().start));
    }

    Markup ownWork(const Snapshot& snapshot) const override {
        const Step& step = snapshot.step;
        if (step.kind == StepKind::Refined) {
            return Text::tr("Refining: the hop from %1 to %2 becomes its moves, which cost %3.")
                .arg(pointText(snapshot, step.from), pointText(snapshot, step.to), costText(step.amount));
        }
        if (step.kind != StepKind::Straightened) {
            return {};
        }
        return step.amount == 0 ? Text::tr("Straightening found no stretch to make cheaper.")
                                : Text::tr("Straightening the kinks at the entrances saves %1.")
                                      .arg(costText(step.amount, decimalsToTellApart(step.amount, 0)));
    }

    QString work(int expanded) const override {
        return Text::tr("%1 in the search between entrances").arg(BestFirstText::work(expanded));
    }
    Markup neverReached(const Snapshot& /*snapshot*/, Cell /*cell*/) const override {
        return Text::tr("Never opened: only the entrances that the search reaches are, and the goal.");
    }
};

} // namespace

const MethodText& textOfHpa() { return only<HpaText>(); }

} // namespace pathglass

#include "widgets/text/methods/best_first_text.h"
#include "widgets/text/methods/families.h"

namespace pathglass {
namespace {

class NavmeshText final : public BestFirstText {
    QString description() const override {
        return Text::tr("A* through rectangles that cover the free cells; a funnel then pulls the path taut.");
    }
    KeyText key(const Settings& settings) const override { return sumKey(settings); }
    std::optional<Handout> handout(const Search& /*search*/) const override { return std::nullopt; }

    Script script(const Settings& settings, std::size_t /*goals*/) const override {
        return Script{{Trigger::Never, 0, Text::tr("beforehand: cover free cells with polygons")}} +
               loop(settings,
                    {{Trigger::Neighbours, 1, Text::tr("for the goal, or else each door onwards:")},
                     {Trigger::Never, 2, Text::tr("new G = this cell's G + the distance")}},
                    Text::tr("if it is the goal: go to “funnel”")) +
               Script{{Trigger::Never, 0, Text::tr("funnel: for each edge crossed on the way:")},
                      {Trigger::Narrow, 1, Text::tr("narrow the funnel to fit through it")},
                      {Trigger::Turn, 1, Text::tr("if it lies past a side: bend there; go on")},
                      {Trigger::Arrive, 0, Text::tr("go straight to the goal")}};
    }

    Markup opening(const Snapshot& snapshot) const override {
        return Text::tr("Rectangles cover the free cells. The search goes from the start, %1, through doors: the "
                        "cells by which one rectangle is entered from another.")
            .arg(cellLink(snapshot, snapshot.search().start));
    }

    Markup ownWork(const Snapshot& snapshot) const override {
        const Step& step = snapshot.step;
        switch (step.kind) {
        case StepKind::Narrowed:
            return step.from == step.to
                       ? Text::tr("Funnel: both of its sides now reach %1.").arg(pointText(snapshot, step.from))
                       : Text::tr("Funnel: a side moves only inwards. After this edge, the left reaches %1 and the "
                                  "right %2.")
                             .arg(pointText(snapshot, step.from), pointText(snapshot, step.to));
        case StepKind::Turned:
            return Text::tr("Funnel: what comes next lies wholly past one side, so the path runs from %1 to that "
                            "side's end, %2. A new funnel starts there.")
                .arg(pointText(snapshot, step.from), pointText(snapshot, step.to));
        case StepKind::Arrived:
            return Text::tr("Funnel: nothing stands between %1 and the goal.").arg(pointText(snapshot, step.from));
        default: return {};
        }
    }

    Markup neverReached(const Snapshot& /*snapshot*/, Cell /*cell*/) const override {
        return Text::tr("Never opened: only the doors that the search reaches are, and the goal.");
    }
};

} // namespace

const MethodText& textOfNavmesh() { return only<NavmeshText>(); }

} // namespace pathglass

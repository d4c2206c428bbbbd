#include "widgets/text/fog_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/refusal_text.h"

namespace pathglass {
namespace {

QString endText(const FogWalk& walk) {
    switch (walk.outcome) {
    case Outcome::Found:
        return Text::tr("It arrived at move %1, for a cost of %2.").arg(countText(walk.moves()), costText(walk.cost));
    case Outcome::GaveUp: return Text::tr("It stopped at the limit of %1 plans.").arg(countText(kMostFogPlans));
    case Outcome::StartBlocked: return Text::tr("It cannot stand on the start.");
    default:
        return Text::tr("It stopped at move %1: on the map that it knows, no way leads to the goal.")
            .arg(countText(walk.moves()));
    }
}

} // namespace

std::optional<QString> fogRefusalText(const Project& project) {
    if (project.grid.graph() != nullptr) {
        return Text::tr("Fog of war needs a map, and this is a graph.");
    }
    if (!project.query().start || !project.query().goal) {
        return Text::tr("Fog of war needs a start and a goal.");
    }
    Project planned = project;
    planned.settings = {.rules = project.settings.rules};
    const std::optional<QString> refusal = refusalText(planned);
    return refusal ? refusal : queryProblem(planned);
}

FogQuestion fogQuestionOf(const Project& project, int sight) {
    return {project.grid, project.settings.rules, *project.query().start, project.query().goals(), sight};
}

QString plannerText(const FogWalk& walk) {
    const Method& method = methodOf(walk.planner);
    return method.traits.incremental ? Text::tr(method.label) : Text::tr("%1 afresh").arg(Text::tr(method.label));
}

QString fogWorkText(const FogWalk& walk, int move) {
    const FogPlan& plan = walk.planAt(move);
    return Text::tr("Plans: %1 · Expanded: %2")
        .arg(countText(&plan - walk.plans.data() + 1), countText(plan.expandedSoFar));
}

QString fogMoveText(const FogWalk& walk, int move) {
    const FogPlan& plan = walk.planAt(move);
    if (move >= walk.moves()) {
        return endText(walk);
    }
    if (move == 0) {
        return Text::tr("It takes the fog for open ground. Its first plan expands %1.").arg(cellsText(plan.expanded));
    }
    return plan.move == move
               ? Text::tr("What it sees calls for a new plan, which expands %1.").arg(cellsText(plan.expanded))
               : Text::tr("Nothing that it sees spoils its plan, so it walks on.");
}

QString fogFindingText(const FogWalk& afresh, const FogWalk& mending) {
    const std::int64_t again = afresh.plans.back().expandedSoFar;
    const std::int64_t mended = mending.plans.back().expandedSoFar;
    if (afresh.outcome == Outcome::GaveUp || mending.outcome == Outcome::GaveUp) {
        return Text::tr("A walk was cut short, so the totals cannot be compared.");
    }
    if (again == mended) {
        return Text::tr("Each expanded %1 in all.").arg(cellsText(again));
    }
    const auto [less, more] = mended < again ? std::pair(&mending, &afresh) : std::pair(&afresh, &mending);
    return Text::tr("%1 searched less than %2: it expanded %3 in all, against %4.")
        .arg(plannerText(*less), plannerText(*more), cellsText(std::min(again, mended)),
             countText(std::max(again, mended)));
}

} // namespace pathglass

#include "widgets/text/finding_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

QString agentText(const Project& project) { return pathglass::agentText(project.grid, project.settings.rules); }

QString blockedText(const Project& project, const QString& clause, Cell cell) {
    return clause.arg(cellText(project, cell), pathglass::blockedText(project.grid, project.settings.rules, cell));
}

QString linkAtWallText(const Finding& finding, const Project& project) {
    const auto wall = std::ranges::find_if(finding.cells, [&](Cell end) { return !project.grid.isFree(end); });
    const QString cause = wall != finding.cells.end()
                              ? blockedText(project, Text::tr("%1 %2"), *wall)
                              : Text::tr("%1 cannot stand at both ends").arg(agentText(project));
    return Text::tr("The link from %1 to %2 cannot be used: %3.")
        .arg(cellText(project, finding.cells.front()), cellText(project, finding.cells.back()), cause);
}

QString overBudgetText(Cost cost, double budget) {
    constexpr int kMostDecimals = 8;
    int decimals = 2;
    while (decimals < kMostDecimals && costText(cost, decimals) == numberText(budget, decimals)) {
        ++decimals;
    }
    return Text::tr("the cheapest path costs %1, over the budget of %2")
        .arg(costText(cost, decimals), numberText(budget, kMostDecimals));
}

QString queryText(const Finding& finding, const Project& project) {
    const Query& query = project.queries[finding.query];
    QString cause;
    if (finding.kind == FindingKind::StartBlocked) {
        cause = blockedText(project, Text::tr("the start %1 %2"), *query.start);
    } else if (finding.kind == FindingKind::GoalBlocked) {
        cause = blockedText(project, Text::tr("the goal %1 %2"), finding.cells.front());
    } else if (finding.kind == FindingKind::OverBudget) {
        cause = overBudgetText(finding.cost, *query.budget);
    } else {
        cause = Text::tr("there is no path from %1 to %2")
                    .arg(cellText(project, *query.start), cellText(project, finding.cells.front()));
        if (!agentText(project).isEmpty()) {
            cause = Text::tr("%1 for %2").arg(cause, agentText(project));
        }
    }
    return query.name.isEmpty() ? Text::tr("Query %1: %2.").arg(QString::number(finding.query + 1), cause)
                                : Text::tr("Query “%1”: %2.").arg(query.name, cause);
}

QString placeText(const Finding& finding, const Project& project) {
    const QString first = cellText(project, finding.cells.front());
    return finding.cells.size() == 1
               ? first
               : inTerms(project, Text::tr("%1 cells from %2")).arg(countText(std::ssize(finding.cells)), first);
}

} // namespace

std::vector<CheckedQuery> checkedQueries(const Project& project) {
    std::vector<CheckedQuery> queries;
    queries.reserve(project.queries.size());
    for (const Query& query : project.queries) {
        queries.push_back({query.start, query.goals(), query.budget});
    }
    return queries;
}

QString findingHeadline(FindingKind kind) {
    switch (kind) {
    case FindingKind::StartBlocked: return Text::tr("Start blocked");
    case FindingKind::GoalBlocked: return Text::tr("Goal blocked");
    case FindingKind::NoPath: return Text::tr("No path");
    case FindingKind::OverBudget: return Text::tr("Over budget");
    case FindingKind::Unreachable: return Text::tr("Unreachable region");
    case FindingKind::UnreachableByAgent: return Text::tr("Unreachable for the agent");
    case FindingKind::Pit: return Text::tr("Pit");
    case FindingKind::LinkMeetsWall: return Text::tr("Link meets a wall");
    case FindingKind::DiagonalGap: return Text::tr("Diagonal gap");
    case FindingKind::NarrowPassage: return Text::tr("Narrow passage");
    case FindingKind::ChokePoint: break;
    }
    return Text::tr("Choke point");
}

QString findingText(const Finding& finding, const Project& project) {
    switch (finding.kind) {
    case FindingKind::Unreachable:
        return project.settings.rules.unit.empty()
                   ? Text::tr("%1 cannot be reached.").arg(placeText(finding, project))
                   : Text::tr("%1 cannot be reached by %2.").arg(placeText(finding, project), agentText(project));
    case FindingKind::Pit:
        return Text::tr("%1 can be entered, but no way leads out again to a start or a goal.")
            .arg(placeText(finding, project));
    case FindingKind::LinkMeetsWall: return linkAtWallText(finding, project);
    case FindingKind::UnreachableByAgent:
        return Text::tr("There is room at %1 for %2, but no way there is wide enough.")
            .arg(placeText(finding, project), agentText(project));
    case FindingKind::DiagonalGap:
        return Text::tr("Only an agent that cuts between two walls can step from %1 to %2.")
            .arg(cellText(project, finding.cells.front()), cellText(project, finding.cells.back()));
    case FindingKind::NarrowPassage:
        return Text::tr("The passage at %1 is too narrow for %2.").arg(placeText(finding, project), agentText(project));
    case FindingKind::ChokePoint:
        return inTerms(project, finding.cells.size() == 1
                                    ? Text::tr("Blocking %1 would cut off %2 cells.")
                                    : Text::tr("Blocking any one of %1 would cut off up to %2 cells."))
            .arg(placeText(finding, project), countText(finding.cutOff));
    default: return queryText(finding, project);
    }
}

QString findingsSummary(std::span<const Finding> findings) {
    const auto faults = std::ranges::count_if(findings, &Finding::isFault);
    return Text::tr("Faults: %1. Remarks: %2.").arg(countText(faults), countText(std::ssize(findings) - faults));
}

} // namespace pathglass

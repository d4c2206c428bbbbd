#include "widgets/text/finding_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"

namespace pathglass {
namespace {

QString agentText(const Project& project) {
    return Text::tr("an agent of %1 × %1 cells").arg(project.settings.rules.agentSize);
}

QString blockedText(const Project& project, const QString& end, Cell cell) {
    if (!project.grid.contains(cell)) {
        return Text::tr("%1 %2 is outside the map").arg(end, cellText(cell));
    }
    return project.grid.isFree(cell) ? Text::tr("%1 %2 has no room for %3").arg(end, cellText(cell), agentText(project))
                                     : Text::tr("%1 %2 is in a wall").arg(end, cellText(cell));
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
        cause = blockedText(project, Text::tr("the start"), *query.start);
    } else if (finding.kind == FindingKind::GoalBlocked) {
        cause = blockedText(project, Text::tr("the goal"), *query.goal);
    } else if (finding.kind == FindingKind::OverBudget) {
        cause = overBudgetText(finding.cost, *query.budget);
    } else {
        cause = Text::tr("there is no path from %1 to %2").arg(cellText(*query.start), cellText(*query.goal));
        if (project.settings.rules.agentSize > 1) {
            cause = Text::tr("%1 for %2").arg(cause, agentText(project));
        }
    }
    return query.name.isEmpty() ? Text::tr("Query %1: %2.").arg(QString::number(finding.query + 1), cause)
                                : Text::tr("Query “%1”: %2.").arg(query.name, cause);
}

QString placeText(const Finding& finding) {
    const QString first = cellText(finding.cells.front());
    return finding.cells.size() == 1 ? first
                                     : Text::tr("%1 cells from %2").arg(countText(std::ssize(finding.cells)), first);
}

} // namespace

std::vector<CheckedQuery> checkedQueries(const Project& project) {
    std::vector<CheckedQuery> queries;
    queries.reserve(project.queries.size());
    for (const Query& query : project.queries) {
        queries.push_back({query.start, query.goal, query.budget});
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
    case FindingKind::DiagonalGap: return Text::tr("Diagonal gap");
    case FindingKind::NarrowPassage: return Text::tr("Narrow passage");
    case FindingKind::ChokePoint: break;
    }
    return Text::tr("Choke point");
}

QString findingText(const Finding& finding, const Project& project) {
    switch (finding.kind) {
    case FindingKind::Unreachable: return Text::tr("%1 cannot be reached.").arg(placeText(finding));
    case FindingKind::UnreachableByAgent:
        return Text::tr("There is room at %1 for %2, but no way there is wide enough.")
            .arg(placeText(finding), agentText(project));
    case FindingKind::DiagonalGap:
        return Text::tr("Only an agent that cuts between two walls can step from %1 to %2.")
            .arg(cellText(finding.cells.front()), cellText(finding.cells.back()));
    case FindingKind::NarrowPassage:
        return Text::tr("The passage at %1 is too narrow for %2.").arg(placeText(finding), agentText(project));
    case FindingKind::ChokePoint:
        return (finding.cells.size() == 1 ? Text::tr("Blocking %1 would cut off %2 cells.")
                                          : Text::tr("Blocking any one of %1 would cut off up to %2 cells."))
            .arg(placeText(finding), countText(finding.cutOff));
    default: return queryText(finding, project);
    }
}

QString findingsSummary(std::span<const Finding> findings) {
    const auto faults = std::ranges::count_if(findings, &Finding::isFault);
    return Text::tr("Faults: %1. Remarks: %2.").arg(countText(faults), countText(std::ssize(findings) - faults));
}

} // namespace pathglass

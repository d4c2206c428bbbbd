#include "app/commands/result_json.h"
#include "core/search/solver.h"
#include "widgets/text/numbers.h"
#include "widgets/text/wording.h"

#include <QJsonArray>

namespace pathglass {

Status runRange(Invocation& invocation) {
    invocation.addOption({"budget"}, Text::tr("The most that the way to a cell may cost (default: the query's own)"),
                         "N");
    invocation.addSearchOptions();
    const QString input = invocation.parse({"FILE"}).first();
    Project project = invocation.load(input).project;
    Query& query = project.query();
    query.budget = !invocation.has("budget") && query.budget ? *query.budget : invocation.number("budget", 0, 1e11);
    query.goal.reset();
    query.moreGoals.clear();
    project.settings = {
        .algorithm = Algorithm::Dijkstra, .rules = project.settings.rules, .notation = project.settings.notation};
    checkQuery(project, input);

    const std::vector<Reached> reached =
        Solver(project.grid, project.settings).range(*query.start, budgetFromNumber(*query.budget));
    QJsonArray cells;
    QJsonArray parents;
    QStringList lines{reached.empty() ? Text::tr("The start is blocked, so nothing is within reach.")
                                      : inTerms(project, Text::tr("Cells within %1 of %2: %3"))
                                            .arg(numberText(*query.budget, 6), cellText(project, *query.start),
                                                 countText(std::ssize(reached)))};
    for (const auto& [cell, cost, parent] : reached) {
        if (invocation.has("json") && project.grid.graph() != nullptr) {
            cells.append(QJsonArray{cellText(project, cell), costJson(project.grid, cost)});
            parents.append(parent == cell ? QJsonValue() : cellText(project, parent));
        } else if (invocation.has("json")) {
            cells.append(QJsonArray{cell.x, cell.y, toNumber(cost)});
            parents.append(parent == cell ? QJsonValue() : QJsonArray{parent.x, parent.y});
        } else if (parent != cell) {
            lines.append(Text::tr("%1 costs %2, from %3")
                             .arg(cellText(project, cell), costText(cost), cellText(project, parent)));
        }
    }
    invocation.report({{"cells", cells}, {"parents", parents}}, lines.join(u'\n'));
    return reached.empty() ? Status::Negative : Status::Done;
}

} // namespace pathglass

#include "app/commands/result_json.h"
#include "core/search/solver.h"
#include "widgets/text/numbers.h"
#include "widgets/text/wording.h"

namespace pathglass {
namespace {

void printRangeJson(const Project& project, std::span<const Reached> reached) {
    const auto cells = [&](JsonWriter& json) {
        json.list(reached, [&](const Reached& each) { writePlaceAndCost(json, project, each.cell, each.cost); });
    };
    const auto parents = [&](JsonWriter& json) {
        json.list(reached, [&](const Reached& each) {
            each.parent == each.cell ? json.value({}) : writePlace(json, project, each.parent);
        });
    };
    printJson({}, {{"cells", cells}, {"parents", parents}});
}

void printRangeText(const Project& project, std::span<const Reached> reached) {
    if (reached.empty()) {
        print(Text::tr("The start is blocked, so nothing is within reach."));
        return;
    }
    const Query& query = project.query();
    printPart(inTerms(project, Text::tr("Cells within %1 of %2: %3"))
                  .arg(numberText(*query.budget, 6), cellText(project, *query.start), countText(std::ssize(reached)))
                  .toUtf8());
    const QString line = u'\n' + Text::tr("%1 costs %2, from %3");
    for (const auto& [cell, cost, parent] : reached) {
        if (parent != cell) {
            printPart(line.arg(cellText(project, cell), costText(cost), cellText(project, parent)).toUtf8());
        }
    }
    print({});
}

} // namespace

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
    invocation.has("json") ? printRangeJson(project, reached) : printRangeText(project, reached);
    return reached.empty() ? Status::Negative : Status::Done;
}

} // namespace pathglass

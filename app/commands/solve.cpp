#include "app/commands/result_json.h"
#include "core/formats/json_value.h"
#include "core/search/solver.h"
#include "widgets/text/outcome_text.h"

namespace pathglass {

Status runSolve(Invocation& invocation) {
    invocation.addSearchOptions();
    const Project project = invocation.loadQuery(invocation.parse({"FILE"}).first());
    Solver solver(project.grid, project.settings);
    const Cell start = *project.query().start;
    const Cell goal = *project.query().goal;
    const Subject subject{project.grid, solver.walkable(), project.settings, start, goal, solver.solve(start, goal)};

    QJsonArray path;
    QStringList cells;
    for (const Cell cell : subject.result.path) {
        path.append(toJson(cell));
        cells.append(QString::number(cell.x) + u',' + QString::number(cell.y));
    }
    QJsonObject json = summaryJson(subject);
    json["path"] = path;
    QStringList lines{outcomeText(subject)};
    if (!cells.isEmpty()) {
        lines << guaranteeText(project.settings, project.grid.tollRange()) << cells.join(u' ');
    }
    invocation.report(json, lines.join(u'\n'));
    return statusOf(subject.result);
}

} // namespace pathglass

#include "widgets/model/query_answers.h"

#include "core/formats/input_error.h"
#include "core/search/solver.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/wording.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr std::array<QColor, 8> kPathColours{tints::kSearches[0], tints::kSearches[1],      tints::kSearches[2],
                                             tints::kSearches[3], QColor{0x7A, 0x5A, 0xF0}, QColor{0xB0, 0x8A, 0x00},
                                             tints::kBad,         QColor{0x6B, 0x77, 0x8A}};

} // namespace

QString queryName(const QList<Query>& queries, qsizetype index) {
    return queries[index].name.isEmpty() ? Text::tr("Query %1").arg(index + 1) : queries[index].name;
}

QueryAnswers answerQueries(const Project& project, const std::stop_token& stop) {
    Solver solver;
    solver.prepare(project.grid, project.settings, stop);
    QStringList costs;
    Overlay overlay{.hidesSearch = true};
    for (qsizetype index = 0; index < project.queries.size() && !stop.stop_requested(); ++index) {
        const Query& query = project.queries[index];
        if (!query.start || !query.goal) {
            costs.append(QString());
            continue;
        }
        Result result = solver.solve(*query.start, query.goals());
        costs.append(result.outcome == Outcome::Found ? costText(project, result.cost) : failureText(result.outcome));
        if (result.outcome == Outcome::Found) {
            const QString name = queryName(project.queries, index);
            overlay.labels.append({result.path.back(), name, costs.last()});
            overlay.lines.append(
                {{u"%1 · %2"_s.arg(name, costs.last()), kPathColours[overlay.lines.size() % kPathColours.size()]},
                 std::move(result.path),
                 index != project.activeQuery});
        }
    }
    // With more paths than colours, a key could not tell them apart.
    if (overlay.lines.size() > std::ssize(kPathColours)) {
        overlay.labels.clear();
        for (Figure& line : overlay.lines) {
            line.tint = {{}, tints::kNeutral};
        }
        overlay.lines.first().tint.label = Text::tr("The paths of %1 queries").arg(countText(overlay.lines.size()));
    }
    return {costs, std::make_shared<const Overlay>(std::move(overlay))};
}

} // namespace pathglass

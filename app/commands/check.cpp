#include "app/commands/command.h"
#include "widgets/text/finding_text.h"
#include "widgets/text/numbers.h"

#include <QJsonDocument>

namespace pathglass {
namespace {

constexpr qsizetype kShownOfEachKind = 20;

QString nameOf(FindingKind kind) {
    switch (kind) {
    case FindingKind::StartBlocked:
    case FindingKind::GoalBlocked:
    case FindingKind::NoPath: return "no-path";
    case FindingKind::OverBudget: return "over-budget";
    case FindingKind::Unreachable:
    case FindingKind::UnreachableByAgent: return "unreachable";
    case FindingKind::DiagonalGap: return "diagonal-gap";
    case FindingKind::NarrowPassage: return "narrow-passage";
    case FindingKind::ChokePoint: break;
    }
    return "choke-point";
}

/// Findings can hold millions of cells, which as QJsonArrays would take gigabytes.
QString jsonOf(const std::vector<Finding>& findings, const Project& project) {
    std::string json = R"({"findings":[)";
    for (const Finding& finding : findings) {
        QJsonObject entry{{"kind", nameOf(finding.kind)},
                          {"severity", finding.isFault() ? "fault" : "remark"},
                          {"text", findingText(finding, project)}};
        if (finding.query >= 0) {
            entry["query"] = finding.query + 1;
        }
        json += json.ends_with('}') ? "," : "";
        json += QJsonDocument(entry).toJson(QJsonDocument::Compact).chopped(1).toStdString() + R"(,"cells":[)";
        for (const Cell cell : finding.cells) {
            json += '[' + std::to_string(cell.x) + ',' + std::to_string(cell.y) + "],";
        }
        json.back() = ']';
        json += '}';
    }
    return QString::fromStdString(json + "]}");
}

QString textOf(const std::vector<Finding>& findings, const Project& project) {
    QStringList lines;
    for (auto first = findings.begin(); first != findings.end();) {
        const auto end = std::ranges::upper_bound(findings, first->kind, {}, &Finding::kind);
        const QString heading =
            (first->isFault() ? Text::tr("fault: %1") : Text::tr("remark: %1")).arg(findingHeadline(first->kind));
        for (const Finding& finding : std::span(first, std::min<qsizetype>(end - first, kShownOfEachKind))) {
            lines.append(Text::tr("%1. %2").arg(heading, findingText(finding, project)));
        }
        if (end - first > kShownOfEachKind) {
            lines.append(Text::tr("%1. And %2 more, which --json lists.")
                             .arg(heading, countText(end - first - kShownOfEachKind)));
        }
        first = end;
    }
    return (lines << findingsSummary(findings)).join(u'\n');
}

} // namespace

Status runCheck(Invocation& invocation) {
    invocation.addOption({"budget"}, Text::tr("The most that any query's path may cost, in place of the file's"),
                         "COST");
    invocation.addSearchOptions();
    Project project = invocation.load(invocation.parse({"FILE"}).first()).project;
    if (invocation.has("budget")) {
        const double budget = invocation.number("budget", 0, 1e12);
        if (std::ranges::none_of(project.queries, [](const Query& query) { return query.start && query.goal; })) {
            throw InputError(Text::tr("--budget needs a start and a goal. Set them with --from X,Y and --to X,Y."));
        }
        for (Query& query : project.queries) {
            query.budget = budget;
        }
    }
    const std::vector<Finding> findings = *checkLevel(project.grid, project.settings.rules, checkedQueries(project));
    print(invocation.has("json") ? jsonOf(findings, project) : textOf(findings, project));
    return std::ranges::any_of(findings, &Finding::isFault) ? Status::Negative : Status::Done;
}

} // namespace pathglass

#include "widgets/text/page_text.h"

#include "widgets/text/substitution.h"
#include "widgets/text/wording.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// The cell or node that is called this.
std::optional<Cell> cellCalled(const QRegularExpressionMatch& match, const Project& project) {
    if (const Graph* graph = project.grid.graph()) {
        const std::optional<Cell> node = graph->find(match.captured().toStdString());
        return node && cellText(project, *node) == match.captured() ? node : std::nullopt;
    }
    const Cell cell{match.captured("x").toInt(), match.captured("y").toInt()};
    return project.grid.contains(cell) && cellText(project, cell) == match.captured() ? std::optional(cell)
                                                                                      : std::nullopt;
}

Markup dressed(const QRegularExpressionMatch& match, const Project& project, const PageInks& inks, bool linked) {
    const QString word = match.captured();
    if (word.startsWith(u'“')) {
        return bold(pageMarkup(match.captured("term"), project, inks, linked));
    }
    if (const std::optional<Cell> cell = cellCalled(match, project)) {
        return linked ? cellLink(project, *cell) : word.toHtmlEscaped().replace(u' ', u"&nbsp;"_s);
    }
    if (word == u"G" || word == u"H") {
        return uR"(<b style="color:%1">%2</b>)"_s.arg((word == u"G" ? inks.g : inks.h).name(), word);
    }
    return word == u"F" ? bold(word) : word.toHtmlEscaped();
}

} // namespace

Markup pageMarkup(const QString& words, const Project& project, const PageInks& inks, bool linked) {
    static const QRegularExpression kPiece(
        uR"(“(?<term>[^“”]+)”|\((?<x>\d+), (?<y>\d+)\)|[\p{Latin}\d_*]+|(?<sign>[<>&"]))"_s);
    return substituted(words, kPiece, [&](const QRegularExpressionMatch& match) {
        return match.hasCaptured(u"sign") ? match.captured().toHtmlEscaped() : dressed(match, project, inks, linked);
    });
}

} // namespace pathglass

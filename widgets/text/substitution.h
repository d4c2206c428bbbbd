#pragma once

#include <QRegularExpression>

namespace pathglass {

/// The text with `replacement(match)` in place of each match. It takes one pass, so a replacement is never searched.
template <typename Replacement>
QString substituted(const QString& text, const QRegularExpression& pattern, Replacement replacement) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(copied, match.capturedStart() - copied);
        result += replacement(match);
        copied = match.capturedEnd();
    }
    result += QStringView(text).sliced(copied);
    return result;
}

} // namespace pathglass

#include "widgets/text/glossary.h"

#include "widgets/text/substitution.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

QString capitalised(const QString& text) { return text.left(1).toUpper() + text.mid(1); }

/// Chinese puts no space between words, so only a Latin letter needs a boundary.
QString boundaryAt(QChar end) { return end.isLetter() && end.script() == QChar::Script_Latin ? u"\\b"_s : QString(); }

} // namespace

Glossary::Glossary(const QString& entries) {
    for (const QString& entry : entries.split(u"; "_s, Qt::SkipEmptyParts)) {
        const QString term = entry.section(u'=', 0, 0);
        const QString replacement = entry.section(u'=', 1);
        if (!term.isEmpty()) {
            replacements_.insert(capitalised(term), capitalised(replacement));
            replacements_.insert(term, replacement);
        }
    }
    QStringList terms = replacements_.keys();
    std::ranges::sort(terms, std::greater(), &QString::size);
    QStringList choices{uR"((?:<a .*?</a>|<span>.*?</span>|<[^>]*>)(*SKIP)(*FAIL))"_s};
    for (const QString& term : terms) {
        choices.append(boundaryAt(term.front()) + QRegularExpression::escape(term) + boundaryAt(term.back()));
    }
    pattern_ = QRegularExpression(choices.join(u'|'), QRegularExpression::DotMatchesEverythingOption);
}

QString Glossary::applyTo(const QString& text) const {
    return substituted(text, pattern_,
                       [&](const QRegularExpressionMatch& match) { return replacements_.value(match.captured()); });
}

} // namespace pathglass

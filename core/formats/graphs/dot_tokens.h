#pragma once

#include "core/formats/source_file.h"

namespace pathglass {

struct DotToken {
    enum class Kind : std::uint8_t { Id, Keyword, EdgeSign, Sign };

    Kind kind = Kind::Sign;
    int line = 0;
    QString text; ///< without quotes; a keyword is in lower case

    bool is(QStringView sign) const { return kind != Kind::Id && text == sign; }
};

/// The file's words and signs, without its comments. Fails at a string or a comment that is never closed.
std::vector<DotToken> dotTokensOf(const SourceFile& file);

/// What Graphviz shows for an ID or a label: without tags, and with line breaks as spaces.
QString shownText(const QString& id);

} // namespace pathglass

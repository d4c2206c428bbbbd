#pragma once

#include <QString>

namespace pathglass {

/// Users' text as one field of a CSV file. An apostrophe keeps a spreadsheet from running it as a formula.
QString csvField(const QString& text);
/// The text that such a field, or any other, stands for.
QString csvText(QStringView field);

/// Calls `visit(field)`, quotes and all, until it returns false. Several spaces are one separator.
template <typename Visit> void forEachField(QStringView line, QChar separator, Visit visit) {
    bool quoted = false;
    for (qsizetype from = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size() && (quoted || line[at] != separator)) {
            quoted = quoted != (line[at] == u'"');
            continue;
        }
        if ((at > from || separator != u' ') && !visit(line.sliced(from, at - from))) {
            return;
        }
        from = at + 1;
    }
}

} // namespace pathglass

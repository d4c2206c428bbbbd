#pragma once

#include "core/trace/trace.h"

#include <QStringList>

namespace pathglass {

/// The table that exams ask for: at each step, what was taken, and the open and closed lists after it. All is plain
/// text, and may hold names that the user wrote.
struct ExamTable {
    QStringList headings;
    QList<QStringList> rows;
    QString note{}; ///< how to read an entry, and how ties go

    /// For a spreadsheet, which must take no entry for a formula.
    QString tabSeparated() const;
    QString html() const;
};

/// Step 0 has only the start waiting. Steps after the last expansion are left out, and a list is cut after
/// `mostEntries`.
ExamTable stepTableOf(const Trace& trace, int firstStep, int lastStep, int mostEntries);

} // namespace pathglass

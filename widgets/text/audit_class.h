#pragma once

#include "core/formats/logs/marking.h"

namespace pathglass {

struct CommonFault {
    QString label; ///< as in AuditText
    int count = 0;
};

/// What the wrong logs' likeliest causes are, commonest first.
QList<CommonFault> commonFaults(const QList<MarkedLog>& logs);
/// "7 of 14 correct"
QString classScoreText(const QList<MarkedLog>& logs);
/// That and the common faults, as plain text.
QString classSummaryText(const QList<MarkedLog>& logs);

/// "right", "wrong" or "unreadable", in any language.
QString verdictName(const MarkedLog& log);
/// The causes as the command line names them.
QStringList causeNames(const MarkedLog& log);
/// A row for each log. No field can be taken for a formula by a spreadsheet.
QByteArray marksCsv(const QList<MarkedLog>& logs);
/// Throws InputError, and never replaces one of the logs or their maps.
void writeMarks(const QList<MarkedLog>& logs, const QString& path);

} // namespace pathglass

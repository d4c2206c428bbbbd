#pragma once

#include "core/audit/audit.h"
#include "widgets/text/markup.h"

namespace pathglass {

/// All that is said of a known fault.
struct FaultText {
    QString label;
    Markup program; ///< "A* that never improves a waiting cell"
    Markup advice;
    QString lineCaption;
    QString line;
    QString lesson;
};

FaultText faultText(const AuditTask& task, const Variation& variation);
/// "A*", or "Greedy search".
QString programName(const Settings& settings);

} // namespace pathglass

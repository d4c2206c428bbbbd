#pragma once

#include "core/audit/auditor.h"
#include "core/audit/replayer.h"

namespace pathglass {

/// Judges the audit's cells as expansions, and fills in the rest of it. The log has their numbers.
void auditExpansions(LogReplayer& replayer, const SearchLog& log, const AuditOptions& options, Audit& audit);

} // namespace pathglass

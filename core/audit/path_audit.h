#pragma once

#include "core/audit/replayer.h"

namespace pathglass {

/// Judges the audit's cells as a path, and fills in the rest of it.
void auditPath(LogReplayer& replayer, Audit& audit, bool seeksCauses = true);

/// Whether a move could join two cells under some rules, whatever is in its way.
bool couldBeMove(const Grid& grid, Cell from, Cell to);
/// Whether cells run between the start, or a cell beside it, and a goal, either way round.
bool hasEndsOfPath(const LogReplayer& replayer, std::span<const Cell> cells);

} // namespace pathglass

#pragma once

#include "core/audit/audit.h"

namespace pathglass {

/// The ways in which a log's places could be meant, the commonest first.
std::vector<Coordinates> coordinatesToTry(const AuditTask& task, const SearchLog& log);
/// It may lie off the map.
Cell cellAt(const AuditTask& task, WorldPoint place, const Coordinates& coordinates);
/// Moves are walked from the start.
std::vector<Cell> cellsOf(const AuditTask& task, const SearchLog& log, const Coordinates& coordinates);

} // namespace pathglass

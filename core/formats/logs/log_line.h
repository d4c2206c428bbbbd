#pragma once

#include "core/formats/logs/log_lists.h"

#include <stop_token>

namespace pathglass {

/// Reads a line of print, such as "Expanding (3, 4) g=2", "S -> A -> G" or "Path: North, East", and its end. A bracket
/// that is left open may take it on to later lines.
void readLogLine(LogLexer& lexer, LogLists& lists, const std::stop_token& stop);

} // namespace pathglass

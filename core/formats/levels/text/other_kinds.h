#pragma once

#include "core/formats/levels/text/token_grid.h"

// Each of these fails, naming what the file is, if it is plainly no map.
namespace pathglass {

/// Workbooks, other documents, and whatever else is not text.
void refuseOtherFiles(const SourceFile& file);
/// Graphs, traces and paths, by the way that they begin.
void refuseOtherTexts(const SourceFile& file, const TextLines& lines);
/// What another program printed of its search, with or without chatter around it.
void refuseLogs(const SourceFile& file, const TextLines& lines);
/// Tables of edges, cells or steps, by their heading or their rows.
void refuseOtherTables(const SourceFile& file, const TokenGrid& table);

} // namespace pathglass

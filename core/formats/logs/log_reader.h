#pragma once

#include "core/audit/search_log.h"
#include "core/formats/source_file.h"

#include <stop_token>

namespace pathglass {

/// Finds the list of cells in what a program printed: a table, JSON, pairs, names, moves or a Posthoc trace. Of several
/// lists it takes the expansions, unless a path is `wanted`. `graph` is null on a map. Nothing in the file is
/// evaluated. Throws InputError if there is no list, or one past the limit.
SearchLog readLog(const SourceFile& file, const Graph* graph, std::optional<LogKind> wanted = {},
                  const std::stop_token& stop = {});

/// Whether a file begins like a log of this world and not like a map, for deciding what a drop or a paste means.
bool looksLikeLog(const SourceFile& file, const Graph* graph);

} // namespace pathglass

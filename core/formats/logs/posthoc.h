#pragma once

#include "core/formats/output_file.h"
#include "core/trace/trace.h"

#include <functional>

namespace pathglass {

/// Whether a file to be written is to be a Posthoc trace, and not a CSV.
inline bool isPosthocName(const QString& path) { return path.endsWith(u".json", Qt::CaseInsensitive); }

/// Writes a search in version 1.4.0 of Posthoc's format. `progress` hears each step's number. The caller commits.
void writePosthoc(const Trace& trace, OutputFile& file, const std::function<void(int)>& progress = {});

} // namespace pathglass

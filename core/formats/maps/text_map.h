#pragma once

#include "core/formats/encoded.h"
#include "core/formats/loaded.h"

namespace pathglass {

/// One line per row: `.` free, `#` wall, `S` start, `G` goal, `1` to `9` a cost.
Loaded readTextMap(const SourceFile& file);
/// Whether readTextMap takes it. Any other text is for readTextLevel.
bool isPlainTextMap(const SourceFile& file);
Encoded writeTextMap(const Project& project, const QString& path = {});

} // namespace pathglass

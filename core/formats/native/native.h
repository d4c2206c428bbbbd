#pragma once

#include "core/formats/encoded.h"
#include "core/formats/loaded.h"

namespace pathglass {

/// Only the map is needed: any other part that is damaged is left out, with a remark.
Loaded readNative(const SourceFile& file);
/// Writes what differs from the default, under the lowest version that holds it.
Encoded writeNative(const Project& project, const QString& path = {});

} // namespace pathglass

#pragma once

#include "core/formats/format.h"
#include "core/formats/levels/level.h"

namespace pathglass {

/// Every format, the native one first. Menus, dialogs, the command line and tests all read this.
const QList<Format>& formats();

/// These choose the format by suffix, and throw InputError.
Loaded load(const QString& path, const ImportOptions& options = {});
/// Refuses the level that the project is linked to, which holds more than any export.
Encoded encode(const Project& project, const QString& path);
/// Without a name, the file's first level. levels/import.h turns it into a project.
Level readLevel(const QString& path, const QString& levelName = {});

/// Whether readLevel takes files with this suffix.
bool isLevel(const QString& path);
bool isNative(const QString& path);

} // namespace pathglass

#pragma once

#include "core/formats/format.h"

namespace pathglass {

/// Every format, the native one first. Menus, dialogs, the command line and tests all read this.
const QList<Format>& formats();

/// These choose the format by suffix, and throw InputError.
Loaded load(const QString& path);
Encoded encode(const Project& project, const QString& path);

bool isNative(const QString& path);

} // namespace pathglass

#pragma once

#include "core/search/settings.h"

#include <QString>

namespace pathglass {

/// Why these settings cannot be served on a map with these tolls, and what would do instead.
std::optional<QString> refusalText(const Settings& settings, TollRange tolls);

QString algorithmName(const Settings& settings);

} // namespace pathglass

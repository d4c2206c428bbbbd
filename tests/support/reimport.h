#pragma once

#include "core/formats/levels/import.h"
#include "core/formats/opening.h"

namespace pathglass {

/// On the linked file as it is now, wherever that is.
inline Loaded reimport(const Project& project) { return reimport(project, readLinkedLevel(*project.level, Reach())); }

} // namespace pathglass

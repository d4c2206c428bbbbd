#pragma once

#include "core/document/project.h"
#include "core/generate/generators.h"

namespace pathglass {

inline Project projectOf(const Generated& map, const Settings& settings = {}) {
    return {.grid = map.grid, .queries = {{.start = map.start, .goal = map.goal}}, .settings = settings};
}

} // namespace pathglass

#pragma once

#include "core/document/project.h"

namespace pathglass {

/// The ends that a file which names none is given. An end that is there already stays.
Query withUsualEnds(const Graph& graph, Query query = {});

} // namespace pathglass

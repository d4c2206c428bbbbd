#pragma once

#include "core/generate/generators.h"

#include <functional>

namespace pathglass {

/// One of an endless series of maps for trying out another program, the same on every platform. The first are tiny,
/// and they grow. They take in what programs get wrong: corners, costs, narrow maps, and goals that cannot be reached.
/// A text map holds each of them whole.
Generated trialMap(std::uint64_t seed, int number, bool withTerrain);

/// Removes rows, columns, walls and costs, and tries fresh maps that are smaller, for as long as `stillFails`. No
/// single such change to the result fails. It never asks about one map twice.
Generated shrunk(Generated map, std::uint64_t seed, const std::function<bool(const Generated&)>& stillFails);

} // namespace pathglass

#pragma once

#include "core/world/grid.h"

#include <cstdint>
#include <string_view>

namespace pathglass {

struct GeneratorParameter {
    std::string_view name; ///< as on the command line
    int least = 0;
    int most = 100;
    int usual = 0;
};

struct Generator {
    std::string_view name; ///< as on the command line
    std::vector<GeneratorParameter> parameters;
    /// Gets one value, in range, for each parameter.
    Grid (*draw)(int width, int height, std::uint64_t seed, std::span<const int> values);
};

struct Generated {
    Grid grid;
    Cell start;
    Cell goal;
};

/// With plain ground under its start and goal.
Generated withEndsCleared(Generated map);
/// Equal for two maps if they ask the same question, whatever their palettes.
std::vector<Cost> signatureOf(const Generated& map);

/// Every generator. Dialogs, the command line and tests all read this.
const std::vector<Generator>& generators();

/// The same map on every platform. Straight moves join all of its free cells, and the goal is as many
/// of them from the start as any. Values that are left out are the usual ones; others are clamped.
/// The patterns are drawn in columns and rows, which suits squares and hexes.
/// Throws std::length_error unless both sides are from 1 to kMaxSide.
Generated generate(const Generator& generator, int width, int height, std::uint64_t seed,
                   std::span<const int> values = {}, const Lattice& lattice = {});

} // namespace pathglass

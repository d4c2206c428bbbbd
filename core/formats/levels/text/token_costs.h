#pragma once

#include "core/formats/levels/text/token_tally.h"

namespace pathglass {

/// How a grid's tokens stand for walls and costs.
enum class Dialect : std::uint8_t { Plain, Tiled, Ldtk, Costs, Symbols };

/// Gives a cost to the tokens that have one, once the ends are known. Fails at text among numbers that is no cell.
Dialect findCosts(TokenTally& tally);
/// The same, whatever the tokens' places and counts.
Dialect findPlainCosts(TokenTally& tally);
/// Nobody draws both ends sealed in, so there 1 means open. Returns whether that was so.
bool invertIfEndsAreWalledIn(TokenTally& tally);

} // namespace pathglass

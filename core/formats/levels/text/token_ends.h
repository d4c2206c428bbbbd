#pragma once

#include "core/formats/levels/text/token_tally.h"

namespace pathglass {

/// Guesses which tokens mark the start and the goals.
void findEnds(TokenTally& tally);
/// Takes only S and G, or those words, however often they stand.
void findPlainEnds(TokenTally& tally);

} // namespace pathglass

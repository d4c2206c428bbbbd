#pragma once

#include "core/formats/levels/text/token_tally.h"

namespace pathglass {

/// A first guess at what each token stands for, which the user may then change.
struct Meanings {
    std::vector<TokenUse> uses; ///< for each of the grid's tokens
    QString convention;         ///< says how they were read
    QStringList remarks{};
};

/// Fails at text among numbers that is no cell.
Meanings meaningsOf(const SourceFile& file, const TokenGrid& grid);
/// For the plain reading of a table, in which a value's meaning does not depend on where or how often it stands.
Meanings plainMeaningsOf(const SourceFile& file, const TokenGrid& grid);

} // namespace pathglass

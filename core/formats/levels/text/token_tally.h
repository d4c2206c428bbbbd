#pragma once

#include "core/formats/levels/text/token_grid.h"

namespace pathglass {

enum class TokenEnd : std::uint8_t { None, Start, Goal };

struct TokenUse {
    qint64 count = 0;
    qint64 onBorder = 0;
    Cell first;
    /// A wall has kWallCost; what has none is free.
    std::optional<CellCost> cellCost{};
    TokenEnd end = TokenEnd::None;
};

/// Where and how often each of a grid's tokens stands, and what has been made of it so far. A code is a token's place
/// in the grid's list. It refers to the file and the grid, which must outlive it.
struct TokenTally {
    TokenTally(const SourceFile& source, const TokenGrid& tokens);

    const QString& token(int code) const { return grid.tokens[code]; }
    std::optional<TokenWord> word(int code) const { return tokenWord(token(code).toLower()); }
    template <typename Test> bool any(Test test) const { return std::ranges::any_of(used, test); }
    /// The code of a token that is in use, in either case.
    std::optional<int> find(QStringView wanted) const;
    qint64 countOf(QStringView wanted) const;
    qint64 cells() const { return qint64{grid.width()} * grid.height(); }

    const SourceFile& file;
    const TokenGrid& grid;
    std::vector<TokenUse> uses; ///< by code
    std::vector<int> used;      ///< the codes that stand in some cell
    QStringList remarks;
};

} // namespace pathglass

#include "core/formats/levels/text/token_tally.h"

#include "core/world/field.h"

namespace pathglass {

TokenTally::TokenTally(const SourceFile& source, const TokenGrid& tokens)
    : file(source), grid(tokens), uses(tokens.tokens.size()) {
    forEachCell(grid.bounds(), [&](Cell cell) {
        TokenUse& use = uses[grid.rows[cell.y].cells[cell.x]];
        use.first = use.count++ == 0 ? cell : use.first;
        use.onBorder +=
            static_cast<int>(cell.x == 0 || cell.y == 0 || cell.x + 1 == grid.width() || cell.y + 1 == grid.height());
    });
    for (int code = 0; code < grid.tokens.size(); ++code) {
        if (uses[code].count > 0) {
            used.push_back(code);
        }
    }
}

std::optional<int> TokenTally::find(QStringView wanted) const {
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found =
            std::ranges::find_if(used, [&](int code) { return token(code).compare(wanted, sensitivity) == 0; });
        if (found != used.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

qint64 TokenTally::countOf(QStringView wanted) const {
    const std::optional<int> code = find(wanted);
    return code ? uses[*code].count : 0;
}

} // namespace pathglass

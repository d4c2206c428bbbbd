#include "core/formats/levels/text/token_costs.h"

#include "core/formats/finite_number.h"
#include "core/formats/levels/text/rooms.h"
#include "core/world/field.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

Dialect dialectOf(const TokenTally& tally) {
    const auto number = [&](int code) { return finiteNumber(tally.token(code)).value_or(0); };
    const auto isInfinite = [&](int code) { return tally.word(code) == TokenWord::Infinity; };
    if (tally.grid.isDrawn() ||
        !tally.any([&](int code) { return isInfinite(code) || finiteNumber(tally.token(code)).has_value(); })) {
        return Dialect::Symbols;
    }
    // Where # marks the walls and nothing else is plain ground, 1 is the lowest of the costs.
    const bool marked = tally.countOf(u"#") > 0 && tally.countOf(u"0") == 0 &&
                        !tally.any([&](int code) { return tally.word(code) == TokenWord::Free; }) &&
                        tally.any([&](int code) { return number(code) > 1; });
    if (marked || tally.any(isInfinite)) {
        return Dialect::Costs;
    }
    if (tally.any([&](int code) { return number(code) < 0; })) {
        // Tiled writes neither fractions nor brackets.
        const bool fraction = tally.any([&](int code) { return number(code) != std::floor(number(code)); });
        return fraction || tally.grid.form == TokenGrid::Form::Literal ? Dialect::Costs : Dialect::Tiled;
    }
    return tally.grid.ldtkCommas ? Dialect::Ldtk : Dialect::Plain;
}

/// Stray text among numbers is a note or a total, and text such as “(1)” a number in some other format.
void refuseStrayText(const TokenTally& tally) {
    const auto refuse = [&](int code) {
        tally.file.fail(tally.grid.rows[tally.uses[code].first.y].line,
                        Text::tr("“%1” is not a number such as 2, 0.5 or -1; retype it, or remove it if it is no cell")
                            .arg(tally.token(code).left(40)));
    };
    qint64 known = 0;
    qint64 unknown = 0;
    std::optional<int> stray;
    for (const int code : tally.used) {
        const QString& value = tally.token(code);
        if (finiteNumber(value)) {
            known += tally.uses[code].count;
        } else if (!tally.word(code) && tally.uses[code].end == TokenEnd::None) {
            unknown += tally.uses[code].count;
            if (std::ranges::any_of(value, [](QChar symbol) { return symbol.isDigit(); }) &&
                std::ranges::none_of(value, [](QChar symbol) { return symbol.isLetter(); })) {
                refuse(code);
            }
            // One letter is a mark on the map.
            stray = stray || (value.size() == 1 && value[0].isLetter()) ? stray : code;
        }
    }
    if (stray && known > unknown) {
        refuse(*stray);
    }
}

std::optional<CellCost> costOf(double number, Dialect dialect) {
    switch (dialect) {
    case Dialect::Tiled: return number != -1 ? std::optional(kWallCost) : std::nullopt;
    case Dialect::Ldtk: return number == 1 ? std::optional(kWallCost) : std::nullopt;
    case Dialect::Costs: return number < 0 ? kWallCost : cellCostFromNumber(number);
    default: return number == 1 ? kWallCost : cellCostFromNumber(number);
    }
}

void readNumbers(TokenTally& tally, Dialect dialect) {
    QStringList meaningless;
    for (const int code : tally.used) {
        TokenUse& use = tally.uses[code];
        const std::optional<double> number = finiteNumber(tally.token(code));
        if (use.end != TokenEnd::None) {
            continue;
        }
        if (number) {
            use.cellCost = costOf(*number, dialect);
        } else if (tally.word(code) == TokenWord::Wall || tally.word(code) == TokenWord::Infinity) {
            use.cellCost = kWallCost;
        }
        if (dialect != Dialect::Tiled && dialect != Dialect::Ldtk && !use.cellCost && !tally.word(code) &&
            number != 0) {
            meaningless.append(tally.token(code).left(40));
        }
    }
    if (!meaningless.isEmpty()) {
        tally.remarks.append(
            Text::tr("Values that are neither a wall nor a cost (0.01 to 1000, in hundredths) are free "
                     "unless mapped, such as: %1.")
                .arg(meaningless.mid(0, 8).join(u"; ")));
    }
}

/// Digits in which 1 is only one cost among many.
bool isDigitField(const TokenTally& tally) {
    return 4 * (tally.countOf(u"0") + tally.countOf(u"1")) < 3 * tally.cells() &&
           std::ranges::count_if(tally.used, [&](int code) { return finiteNumber(tally.token(code)) > 1; }) > 2;
}

void readSymbols(TokenTally& tally) {
    const bool lines = tally.grid.form == TokenGrid::Form::Symbols && isDrawnInLines(tally.grid);
    std::vector<int> unknown;
    for (const int code : tally.used) {
        const QString& symbol = tally.token(code);
        const int digit = symbol.size() == 1 ? symbol[0].digitValue() : -1;
        if (tally.uses[code].end != TokenEnd::None || tally.grid.form == TokenGrid::Form::Rooms) {
            continue;
        }
        if (tally.word(code) == TokenWord::Wall || symbol == kPastTheEnd ||
            (lines && (isStroke(symbol) || symbol == u"o")) ||
            (digit == 1 && tally.countOf(u"#") == 0 && !isDigitField(tally))) {
            tally.uses[code].cellCost = kWallCost;
        } else if (digit > 0) {
            tally.uses[code].cellCost = digit * kPlainToll;
        } else if (!tally.word(code)) {
            unknown.push_back(code);
        }
    }
    if (tally.any([&](int code) {
            return tally.uses[code].cellCost == kWallCost && tally.token(code) != kPastTheEnd &&
                   20 * tally.uses[code].count >= std::min<qint64>(tally.cells(), 100);
        })) {
        return;
    }
    // With no symbol known for a wall, it is the one that lines the border, unless that is the only floor.
    const bool hasFloor = tally.any([&](int code) { return tally.word(code) == TokenWord::Free; });
    const auto looksLikeFloor = [&](int code) { return QStringView(u"-_0oO,").contains(tally.token(code)); };
    const auto likelier = [&](int code) {
        return std::tuple(!looksLikeFloor(code) && tally.uses[code].count > 1, tally.uses[code].onBorder,
                          tally.uses[code].count);
    };
    if (unknown.size() > (hasFloor ? 0U : 1U)) {
        tally.uses[std::ranges::max(unknown, {}, likelier)].cellCost = kWallCost;
    }
}

} // namespace

Dialect findCosts(TokenTally& tally) {
    const Dialect dialect = dialectOf(tally);
    if (dialect == Dialect::Symbols) {
        readSymbols(tally);
    } else {
        refuseStrayText(tally);
        readNumbers(tally, dialect);
    }
    return dialect;
}

Dialect findPlainCosts(TokenTally& tally) {
    const Dialect unsignedDialect = tally.grid.ldtkCommas ? Dialect::Ldtk : Dialect::Plain;
    const Dialect dialect = tally.any([&](int code) { return finiteNumber(tally.token(code)).value_or(0) < 0; })
                                ? Dialect::Tiled
                                : unsignedDialect;
    refuseStrayText(tally);
    readNumbers(tally, dialect);
    const QStringList walls{"#", "x", "@", "w", "wall", "true"};
    for (const int code : tally.used) {
        if (!finiteNumber(tally.token(code)) && !walls.contains(tally.token(code))) {
            tally.uses[code].cellCost.reset();
        }
    }
    return dialect;
}

bool invertIfEndsAreWalledIn(TokenTally& tally) {
    const std::optional<int> zero = tally.find(u"0");
    const std::optional<int> one = tally.find(u"1");
    int sealed = 0;
    for (const int code : tally.used) {
        bool meetsZero = false;
        forEachCell(
            CellRect{tally.uses[code].first.x - 1, tally.uses[code].first.y - 1, 3, 3}.intersected(tally.grid.bounds()),
            [&](Cell cell) {
                meetsZero = meetsZero || (tally.grid.at(cell) == u"0" &&
                                          (cell.x == tally.uses[code].first.x || cell.y == tally.uses[code].first.y));
            });
        sealed += static_cast<int>(tally.uses[code].end != TokenEnd::None && !meetsZero);
    }
    const bool inverted =
        zero && one && tally.uses[*one].cellCost == kWallCost && tally.used.size() == 4 && sealed == 2;
    if (inverted) {
        std::swap(tally.uses[*zero].cellCost, tally.uses[*one].cellCost);
        tally.remarks.append(Text::tr("Both ends lie among 1s, so 1 was taken to mean open."));
    }
    return inverted;
}

} // namespace pathglass

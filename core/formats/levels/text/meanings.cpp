#include "core/formats/levels/text/meanings.h"

#include "core/formats/levels/text/token_costs.h"
#include "core/formats/levels/text/token_ends.h"

namespace pathglass {
namespace {

template <typename Test> QString listed(const TokenTally& tally, Test test) {
    constexpr qsizetype kMost = 12;
    QStringList names;
    for (const int code : tally.used) {
        if (test(tally.uses[code]) && tally.token(code) != kPastTheEnd && names.size() < kMost) {
            names.append(code == 0 ? Text::tr("blank") : Text::tr("“%1”").arg(tally.token(code).left(40)));
        }
    }
    return names.join(u", ");
}

QString endsText(const TokenTally& tally) {
    const QString start = listed(tally, [](const TokenUse& use) { return use.end == TokenEnd::Start; });
    const QString goal = listed(tally, [](const TokenUse& use) { return use.end == TokenEnd::Goal; });
    return (start.isEmpty() ? QString() : u' ' + Text::tr("Start: %1.").arg(start)) +
           (goal.isEmpty() ? QString() : u' ' + Text::tr("Goal: %1.").arg(goal));
}

QString symbolsText(const TokenTally& tally) {
    const QString walls = listed(tally, [](const TokenUse& use) { return use.cellCost == kWallCost; });
    const QString floor = listed(tally, [](const TokenUse& use) { return !use.cellCost && use.end == TokenEnd::None; });
    const QString costs = listed(tally, [](const TokenUse& use) { return use.cellCost > kWallCost; });
    QStringList sentences{walls.isEmpty() ? Text::tr("No symbol was taken for a wall.")
                                          : Text::tr("Walls: %1.").arg(walls)};
    if (!floor.isEmpty()) {
        sentences.append(Text::tr("Free: %1.").arg(floor));
    }
    if (!costs.isEmpty()) {
        sentences.append(Text::tr("Costs: %1.").arg(costs));
    }
    return sentences.join(u' ') + endsText(tally);
}

QString conventionOf(const TokenTally& tally, Dialect dialect) {
    switch (dialect) {
    case Dialect::Tiled: return Text::tr("Read as Tiled's CSV: -1 is free, and every tile is a wall.");
    case Dialect::Ldtk: return Text::tr("Read as LDtk's CSV: 1 is a wall, and other values are free.");
    case Dialect::Costs:
        return Text::tr("Read as costs: inf, # or a negative number is a wall, 0 is free, and any other number, 1 too, "
                        "is a cost.") +
               endsText(tally);
    case Dialect::Plain:
        return Text::tr("Read 0 or a blank as free, 1, # or X as a wall, and any other number as a cost.") +
               endsText(tally);
    case Dialect::Symbols: break;
    }
    return tally.grid.form == TokenGrid::Form::Rooms
               ? Text::tr("Each room is a cell, and the lines between rooms are thin walls.") + endsText(tally)
               : symbolsText(tally);
}

} // namespace

Meanings meaningsOf(const SourceFile& file, const TokenGrid& grid) {
    TokenTally tally(file, grid);
    findEnds(tally);
    const Dialect dialect = findCosts(tally);
    const QString convention = invertIfEndsAreWalledIn(tally) ? symbolsText(tally) : conventionOf(tally, dialect);
    return {std::move(tally.uses), convention, tally.remarks};
}

Meanings plainMeaningsOf(const SourceFile& file, const TokenGrid& grid) {
    TokenTally tally(file, grid);
    findPlainEnds(tally);
    const QString convention = conventionOf(tally, findPlainCosts(tally));
    return {std::move(tally.uses), convention, tally.remarks};
}

} // namespace pathglass

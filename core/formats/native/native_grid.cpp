#include "core/formats/native/native_grid.h"

#include "core/formats/native/native_graph.h"
#include "core/formats/native/native_world.h"

#include <QColor>
#include <QSet>

#include <string_view>
#include <utility>

namespace pathglass {
namespace {

/// 64 characters, so that two of them cover kMaxTerrains.
constexpr std::string_view kAlphabet = ".#abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr TerrainId kUnknown = kMaxTerrains;

QByteArray symbolOf(std::size_t id, bool wide) {
    QByteArray symbol(1, kAlphabet[id % kAlphabet.size()]);
    return wide ? symbol.prepend(kAlphabet[id / kAlphabet.size()]) : symbol;
}

std::size_t codeAt(const QByteArray& symbols, qsizetype cell, qsizetype symbolWidth) {
    const auto byte = [&](qsizetype at) -> std::size_t { return static_cast<unsigned char>(symbols[at]); };
    return symbolWidth == 1 ? byte(cell) : byte(2 * cell) * 256 + byte(2 * cell + 1);
}

CellCost readCost(const JsonValue& value) {
    const std::optional<CellCost> cellCost = cellCostFromNumber(value.number());
    if (!cellCost) {
        value.fail(Text::tr("a cost runs from 0.01 to 1000, in hundredths"));
    }
    return *cellCost;
}

QJsonValue costJson(CellCost cellCost) {
    return cellCost == kWallCost ? QJsonValue("wall") : cellCostToNumber(cellCost);
}

/// Reads them after the palette, whose costs name them.
void readUnitTypes(const JsonValue& map, Grid& grid) {
    std::vector<UnitType> types;
    QSet<QString> names;
    map["unitTypes"].salvageEach([&](const JsonValue& entry) { types.push_back(readUnitType(entry, names)); });
    for (const JsonValue& entry : map["palette"].elements()) {
        for (const QString& name : entry["unitCosts"].raw().toObject().keys()) {
            entry["unitCosts"][name].salvage([&](const JsonValue& cost) {
                if (!names.contains(name)) {
                    cost.fail(Text::tr("there is no unit type “%1”").arg(name));
                }
            });
        }
    }
    grid.setUnitTypes(std::move(types));
}

/// Each symbol's place in the alphabet has a bit for each direction in which its cell may not be left.
void readBarredRow(const JsonValue& row, int y, Grid& grid) {
    const QByteArray symbols = row.string().toLatin1();
    for (int x = 0; x < symbols.size(); ++x) {
        const std::size_t directions = kAlphabet.find(symbols[x]);
        if (directions == std::string_view::npos) {
            row.fail(Text::tr("“%1” stands for no set of sides").arg(row.string().at(x)));
        }
        forEachDirection(static_cast<unsigned>(directions), [&](int direction) {
            const BarredMove move{{x, y}, grid.lattice().neighbour({x, y}, direction)};
            checkBarredMove(row, move, grid);
            grid.setBarred(move.from, move.to);
        });
    }
}

QJsonArray barredRowsJson(const Grid& grid) {
    QJsonArray rows;
    QByteArray row(grid.width(), '.');
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.barredRow(y), row.data(),
                               [](std::uint8_t directions) { return kAlphabet[directions]; });
        rows.append(QLatin1String(row));
    }
    return rows;
}

void readMoves(const JsonValue& map, Grid& grid) {
    map["barred"].salvageEach([&](const JsonValue& entry) {
        const BarredMove move = readBarredMove(entry, grid);
        grid.setBarred(move.from, move.to);
    });
    int y = 0;
    map["barredRows"].salvageEach([&](const JsonValue& row) { readBarredRow(row, y++, grid); });
    std::vector<Link> links;
    map["links"].salvageEach([&](const JsonValue& entry) {
        if (links.size() == kMaxLinks) {
            entry.fail(Text::tr("a map holds at most %L1 links").arg(kMaxLinks));
        }
        links.push_back(readLink(entry, grid.bounds()));
    });
    grid.setLinks(links);
}

} // namespace

Terrain readTerrain(const JsonValue& entry, std::size_t id) {
    const QColor colour(entry["colour"].string());
    if (!colour.isValid()) {
        entry["colour"].fail(Text::tr("this should be a colour, such as #c8a070"));
    }
    Terrain terrain{entry["name"].optionalString().toStdString(), colour.rgb() & RGB_MASK,
                    id == kWall ? kWallCost : readCost(entry["cost"])};
    if (id == kGround && terrain.cellCost != kPlainToll) {
        entry["cost"].fail(Text::tr("the first terrain is plain ground, which costs 1"));
    }
    entry["unitCosts"].salvage([&](const JsonValue& costs) {
        for (const QString& name : costs.keys()) {
            costs[name].salvage([&](const JsonValue& cost) {
                terrain.unitCosts[name.toStdString()] = cost.raw() == costJson(kWallCost) ? kWallCost : readCost(cost);
            });
        }
    });
    return terrain;
}

QJsonObject toJson(const Terrain& terrain) {
    QJsonObject unitCosts;
    for (const auto& [name, cellCost] : terrain.unitCosts) {
        unitCosts[QString::fromStdString(name)] = costJson(cellCost);
    }
    return withoutDefaults({{"name", QString::fromStdString(terrain.name)},
                            {"colour", QColor(terrain.colour).name()},
                            {"cost", costJson(terrain.cellCost)},
                            {"unitCosts", unitCosts}});
}

Grid readGrid(const JsonValue& map) {
    const auto [width, height] = readSize(map);
    Grid grid(width, height);
    if (const qsizetype count = map["palette"].size(); count < 2 || std::cmp_greater(count, kMaxTerrains)) {
        map["palette"].fail(Text::tr("this should list ground, wall and up to %1 more terrains").arg(kMaxTerrains - 2));
    }
    const std::vector<JsonValue> entries = map["palette"].elements();
    const qsizetype symbolWidth = entries[0]["symbol"].string().size() == 2 ? 2 : 1;
    std::vector<TerrainId> terrainOfCode(0x10000, kUnknown);
    std::vector<Terrain> palette;
    for (const JsonValue& entry : entries) {
        const QByteArray symbol = entry["symbol"].string().toLatin1();
        if (symbol.size() != symbolWidth || terrainOfCode[codeAt(symbol, 0, symbolWidth)] != kUnknown) {
            entry["symbol"].fail(Text::tr("symbols must differ, and all be one or all be two characters long"));
        }
        terrainOfCode[codeAt(symbol, 0, symbolWidth)] = static_cast<TerrainId>(palette.size());
        palette.push_back(readTerrain(entry, palette.size()));
    }
    grid.setPalette(std::move(palette));

    if (const qsizetype count = map["rows"].size(); count != grid.height()) {
        map["rows"].fail(Text::tr("there are %1 rows, but the height is %2").arg(count).arg(grid.height()));
    }
    std::vector<TerrainId> cells(grid.width());
    int y = 0;
    for (const JsonValue& row : map["rows"].elements()) {
        const QByteArray symbols = row.string().toLatin1();
        if (symbols.size() != grid.width() * symbolWidth) {
            row.fail(Text::tr("this row has %1 cells, but the width is %2")
                         .arg(symbols.size() / symbolWidth)
                         .arg(grid.width()));
        }
        for (int x = 0; x < grid.width(); ++x) {
            cells[x] = terrainOfCode[codeAt(symbols, x, symbolWidth)];
            if (cells[x] == kUnknown) {
                row.fail(Text::tr("“%1” is not in the palette").arg(row.string().mid(x * symbolWidth, symbolWidth)));
            }
        }
        grid.write({0, y++}, cells);
    }
    grid.setLattice(readLattice(map["lattice"]));
    readUnitTypes(map, grid);
    readMoves(map, grid);
    TypedGuesses guesses;
    map["h"].salvageEach([&](const JsonValue& entry) { readTypedGuess(entry, grid.bounds(), guesses); });
    grid.setTypedGuesses(std::move(guesses));
    return grid;
}

QJsonObject toJson(const Grid& grid) {
    const bool wide = grid.palette().size() > kAlphabet.size();
    QJsonArray palette;
    std::vector<QByteArray> symbols;
    for (const Terrain& terrain : grid.palette()) {
        symbols.push_back(symbolOf(symbols.size(), wide));
        QJsonObject entry = toJson(terrain);
        entry["symbol"] = QLatin1String(symbols.back());
        palette.append(entry);
    }
    QJsonArray rows;
    QByteArray row(grid.width() * symbols[0].size(), '.');
    for (int y = 0; y < grid.height(); ++y) {
        char* next = row.data();
        for (const TerrainId id : grid.row(y)) {
            *next++ = symbols[id].at(0);
            if (wide) {
                *next++ = symbols[id].at(1);
            }
        }
        rows.append(QLatin1String(row));
    }
    const auto typeJson = [](const UnitType& type) {
        return withoutDefaults({{"name", QString::fromStdString(type.name)}, {"size", type.size}}, {{"size", 1}});
    };
    // A list is easier to read, but that of a large maze of thin walls would pass the limit on a file's size.
    constexpr int kMostListed = 10'000;
    const bool listed = grid.barredCount() <= kMostListed;
    return withoutDefaults(
        {{"width", grid.width()},
         {"height", grid.height()},
         {"palette", palette},
         {"rows", rows},
         {"lattice", toJson(grid.lattice())},
         {listed ? "barred" : "barredRows", listed ? listOf(grid.barredMoves()) : barredRowsJson(grid)},
         {"h", toJson(grid.typedGuesses())},
         {"links", listOf(grid.links())},
         {"unitTypes", arrayOf(grid.unitTypes(), typeJson)}});
}

} // namespace pathglass

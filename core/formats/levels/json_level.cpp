#include "core/formats/levels/level_builder.h"
#include "core/formats/levels/readers.h"
#include "core/formats/native/native_graph.h"
#include "core/formats/native/native_world.h"
#include "core/load/cost_layers.h"

#include <utility>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

LevelSource sourceOfCosts(const Terrain& terrain) {
    if (terrain.cellCost == kWallCost) {
        return {"cost:0", SourceKind::Value, Text::tr("Walls"), {}, statedWall()};
    }
    QString costs = QString::number(cellCostToNumber(terrain.cellCost));
    for (const auto& [unit, cost] : terrain.unitCosts) {
        costs += u", %1 %2"_s.arg(QString::fromStdString(unit), QString::number(cellCostToNumber(cost)));
    }
    Terrain stated = Terrain::costing(terrain.cellCost);
    stated.unitCosts = terrain.unitCosts;
    return {u"cost:"_s + costs, SourceKind::Value, Text::tr("Cost %1").arg(costs), QString(), stated};
}

CostLayer readCostLayer(const JsonValue& list, std::string unit, const Grid& grid) {
    const QJsonArray costs = list.raw().toArray();
    if (costs.size() != grid.width() * grid.height()) {
        list.fail(Text::tr("there are %1 cells, but the size is %2 × %3")
                      .arg(costs.size())
                      .arg(grid.width())
                      .arg(grid.height()));
    }
    return {std::move(unit), [list, costs](std::size_t place) {
                const auto cell = static_cast<qsizetype>(place);
                const std::optional<CellCost> cost = listedCost(costs.at(cell).toDouble(-1));
                if (!cost) {
                    list.element(cell).fail(
                        Text::tr("this should be 0 for a wall, or a cost from 0.01 to 1000, in hundredths"));
                }
                return *cost;
            }};
}

void readCosts(const SourceFile& file, const JsonValue& root, LevelBuilder& builder) {
    Level& level = builder.level();
    Grid grid(level.frame.width, level.frame.height);
    std::vector<CostLayer> layers{readCostLayer(root["costs"], {}, grid)};
    QSet<QString> names;
    for (const JsonValue& entry : root["unitTypes"].elements()) {
        const UnitType& type = level.unitTypes.emplace_back(readUnitType(entry, names));
        if (entry["costs"].present()) {
            layers.push_back(readCostLayer(entry["costs"], type.name, grid));
        }
    }
    withinLimits(file.path, 0, [&] { drawCosts(layers, grid); });
    LevelLayer layer{.frame = level.frame};
    std::vector<std::uint16_t> stamps(grid.palette().size());
    for (int y = 0; y < grid.height(); ++y) {
        for (const TerrainId id : grid.row(y)) {
            if (stamps[id] == 0) {
                stamps[id] = builder.addStamp(layer, {{builder.source(sourceOfCosts(grid.palette()[id]))}});
            }
            layer.cells.push_back(stamps[id]);
        }
    }
    level.layers.push_back(std::move(layer));
}

void readWays(const JsonValue& root, Level& level) {
    Grid grid(level.frame.width, level.frame.height);
    grid.setLattice(level.frame.lattice);
    root["barred"].forEachElement([&](const JsonValue& entry) {
        const BarredMove move = readBarredMove(entry, grid);
        level.barred.emplace_back(move.from, move.to);
    });
    if (std::cmp_greater(root["links"].size(), kMaxLinks)) {
        root["links"].fail(Text::tr("a map holds at most %L1 links").arg(kMaxLinks));
    }
    root["links"].forEachElement(
        [&](const JsonValue& entry) { level.links.push_back(readLink(entry, grid.bounds())); });
}

/// The list of goals may repeat the single "goal". A map that was cropped is exported with its ends where they were.
void readEnds(const JsonValue& root, LevelBuilder& builder) {
    Level& level = builder.level();
    bool remarked = false;
    const auto mark = [&](const char* end, const JsonValue& entry) {
        const Cell cell = entry.cell();
        const bool isOnMap = level.frame.bounds().contains(cell);
        if (isOnMap) {
            builder.mark(end, level.frame.centreOf(cell));
        } else if (!std::exchange(remarked, true)) {
            builder.remark(Text::tr("Any start or goal that is off the map was left out. The first was at (%1, %2).")
                               .arg(cell.x)
                               .arg(cell.y));
        }
        return isOnMap;
    };
    for (const char* end : {"start", "goal"}) {
        if (root[end].present()) {
            mark(end, root[end]);
        }
    }
    for (const JsonValue& entry : root["goals"].elements()) {
        if (const QPointF point = level.frame.centreOf(entry.cell());
            mark("goal", entry) && level.goal->point != point) {
            level.moreGoals.push_back(point);
        }
    }
}

Level plainLevelOf(const SourceFile& file, const JsonValue& root) {
    LevelBuilder builder(file);
    Level& level = builder.level();
    const auto [width, height] = readSize(root);
    level.frame = {.width = width, .height = height, .lattice = readLattice(root["lattice"])};
    level.world = root["cellWidth"].present() ? readPlacement(root) : Placement{};
    level.convention = QString();
    readCosts(file, root, builder);
    readWays(root, level);
    readEnds(root, builder);
    for (const JsonValue& entry : root["h"].elements()) {
        readTypedGuess(entry, level.frame.bounds(), level.guesses);
    }
    return builder.finish();
}

} // namespace

Level readJsonLevel(const SourceFile& file, const QString& name) {
    const JsonValue root = JsonValue::parse(file);
    if (root.raw().isObject()) {
        if (root["costs"].present()) {
            return plainLevelOf(file, root);
        }
        if (root["defs"].present()) {
            return ldtkLevelOf(file, root, name);
        }
        if (root["layers"].present()) {
            return tiledLevelOf(file, root);
        }
    }
    file.fail(0, Text::tr("this is not a Tiled map, an LDtk project or a grid that Pathglass exported"));
}

} // namespace pathglass

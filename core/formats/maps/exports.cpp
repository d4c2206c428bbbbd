#include "core/formats/maps/exports.h"

#include "core/formats/dropped_parts.h"
#include "core/formats/json_writer.h"
#include "core/formats/maps/cell_text.h"
#include "core/formats/native/native_graph.h"
#include "core/formats/native/native_world.h"
#include "core/formats/output_file.h"
#include "core/formats/setting_fields.h"
#include "core/search/solver.h"
#include "core/world/topology.h"

#include <QImage>
#include <QJsonDocument>

namespace pathglass {
namespace {

QByteArray costWord(const Terrain& terrain) { return QByteArray::number(cellCostToNumber(terrain.cellCost)); }

/// Of a path that reaches its goal, or else empty.
Result wholePathOf(const Project& project) {
    const Query& query = project.query();
    Result result = query.start && query.goal
                        ? Solver(project.grid, project.settings).solve(*query.start, query.goals())
                        : Result{};
    if (result.outcome == Outcome::Refused) {
        throw InputError(Text::tr("the algorithm cannot run with these settings, so there is no path to write"));
    }
    return result.outcome == Outcome::Found ? std::move(result) : Result{};
}

void writeWorldPath(JsonWriter& json, const Project& project, const Result& result) {
    const Lattice& lattice = project.grid.lattice();
    const int across = agentSizeOn(project.grid, project.settings.rules) - 1;
    json.list(pointsOf(result), [&](GridPoint point) {
        // A corner lies halfway between two centres.
        const Cell before{point.halfX / 2, point.halfY / 2};
        const Cell after = Cell{point.halfX, point.halfY} - before;
        const WorldPoint first = project.placement.centreOf(before, lattice);
        const WorldPoint last =
            project.placement.centreOf(lattice.fromPlanar(lattice.planar(after) + Cell{across, across}), lattice);
        json.object([&] {
            json.key(u"x").number((first.x + last.x) / 2);
            json.key(u"y").number((first.y + last.y) / 2);
        });
    });
}

/// A game needs these to find the same path.
void addRules(const Project& project, QJsonObject& root) {
    const Grid& grid = project.grid;
    const Rules& rules = project.settings.rules;
    root["moves"] = rules.directionCount(grid.lattice());
    root["corners"] = settingField("corners").get(project.settings);
    if (rules.costs != Costs::Exact) {
        root["lengths"] = settingField("costs").get(project.settings);
    }
    if (const UnitType* type = grid.findUnitType(rules.unit)) {
        root["unit"] = QString::fromStdString(type->name);
    }
    root["agentSize"] = agentSizeOn(grid, rules);
    root["cheapest"] = cellCostToNumber(grid.costRange().cheapest);
    if (!grid.lattice().isSquare()) {
        root["lattice"] = toJson(grid.lattice());
    }
    if (!grid.links().empty()) {
        root["links"] = listOf(grid.links());
    }
    if (!grid.typedGuesses().empty()) {
        root["h"] = toJson(grid.typedGuesses());
    }
    if (!project.query().moreGoals.isEmpty()) {
        root["goals"] = listOf(project.query().goals());
    }
}

void writeBarred(JsonWriter& json, const Grid& grid) {
    json.list(grid.barredMoves(), [&](BarredMove move) {
        json.list(std::array{move.from.x, move.from.y, move.to.x, move.to.y}, [&](int along) { json.number(along); });
    });
}

/// A member of the root, or nothing. A type lists costs of its own only if some terrain has one for it.
QByteArray unitTypesText(const Grid& grid) {
    QByteArrayList types;
    for (const UnitType& type : grid.unitTypes()) {
        const QJsonObject named{{"name", QString::fromStdString(type.name)}, {"size", type.size}};
        QByteArray& text = types.emplace_back(QJsonDocument(named).toJson(QJsonDocument::Compact));
        if (std::ranges::any_of(grid.palette(), [&](const Terrain& of) { return of.unitCosts.contains(type.name); })) {
            const auto wordOf = [&](const Terrain& terrain, TerrainId /*id*/) {
                return QByteArray::number(cellCostToNumber(terrain.costFor(type.name)));
            };
            text.insert(text.size() - 1, ",\"costs\":[\n" + cellsAsText(grid, ",\n", wordOf) + "\n]");
        }
    }
    return types.isEmpty() ? QByteArray() : ",\n\"unitTypes\":[" + types.join(",\n") + ']';
}

} // namespace

Encoded writeCsv(const Project& project, const QString& /*path*/) {
    const auto wordOf = [](const Terrain& terrain, TerrainId id) {
        return id == kWall || terrain.cellCost == kPlainToll ? QByteArray(id == kWall ? "1" : "0") : costWord(terrain);
    };
    return {cellsAsText(project.grid, "\n", wordOf) + '\n', droppedParts(project, {.costs = true})};
}

Encoded writePng(const Project& project, const QString& /*path*/) {
    const Grid& grid = project.grid;
    QImage image(grid.width(), grid.height(), QImage::Format_Grayscale8);
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), image.scanLine(y), [](TerrainId id) { return id == kWall ? 0 : 255; });
    }
    image.setText("Software", "Pathglass"); // so that a blocky map is not taken for an enlarged picture
    return {pngOf(image), droppedParts(project, {})};
}

Encoded writePlainJson(const Project& project, const QString& /*path*/) {
    Holds holds = kHoldsWorld;
    holds.unitTypes = true;
    QJsonObject root = toJson(project.placement);
    root["width"] = project.grid.width();
    root["height"] = project.grid.height();
    for (const auto& [key, cell] :
         {std::pair("start", project.query().start), std::pair("goal", project.query().goal)}) {
        if (cell) {
            root[key] = toJson(*cell);
        }
    }
    addRules(project, root);
    const Grid& grid = project.grid;
    const Result result = wholePathOf(project);
    if (!result.path.empty()) {
        root["pathCost"] = toNumber(result.cost);
    }
    const JsonWriter::Parts path{{"path", [&](JsonWriter& json) { writeWorldPath(json, project, result); }},
                                 {"pathCells", [&](JsonWriter& json) {
                                      json.list(result.path,
                                                [&](Cell cell) { json.number(cell.y * grid.width() + cell.x); });
                                  }}};
    Encoded encoded{JsonWriter::bytesOf([&](JsonWriter& json) { json.object(root, path); }),
                    droppedParts(project, holds)};
    // The longest lists come last, on lines of their own.
    encoded.bytes.chop(1);
    encoded.bytes += unitTypesText(grid);
    if (grid.barredCount() > 0) {
        encoded.bytes.append(",\n\"barred\":").append(JsonWriter::bytesOf([&](JsonWriter& json) {
            writeBarred(json, grid);
        }));
    }
    const auto wordOf = [](const Terrain& terrain, TerrainId /*id*/) { return costWord(terrain); };
    encoded.bytes.append(",\n\"costs\":[\n").append(cellsAsText(grid, ",\n", wordOf)).append("\n]}\n");
    encoded.dropped += endsOffTheMap(project);
    return encoded;
}

} // namespace pathglass

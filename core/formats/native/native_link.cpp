#include "core/formats/native/native_link.h"

#include "core/formats/native/native_grid.h"
#include "core/formats/native/native_mapping.h"
#include "core/formats/native/native_world.h"

#include <QDir>
#include <QFileInfo>

namespace pathglass {
namespace {

/// In the order of LevelObject::Role.
QStringList roleNames() { return {"", "start", "goal", "link"}; }

LevelObject readObject(const JsonValue& entry) {
    const qsizetype role = std::max<qsizetype>(0, roleNames().indexOf(entry["role"].optionalString()));
    LevelObject object{entry["name"].string(), entry["cell"].cell(), static_cast<LevelObject::Role>(role),
                       entry["type"].optionalString()};
    const Cell corner = entry["corner"].ifPresent(&JsonValue::cell).value_or(object.cell);
    const Cell size = entry["size"].ifPresent(&JsonValue::cell).value_or(Cell{1, 1});
    object.area = {corner.x, corner.y, size.x, size.y};
    return object;
}

QJsonObject objectJson(const LevelObject& object) {
    return withoutDefaults({{"name", object.name},
                            {"cell", toJson(object.cell)},
                            {"role", roleNames().at(static_cast<int>(object.role))},
                            {"type", object.type},
                            {"corner", toJson(object.area.corner())},
                            {"size", toJson(Cell{object.area.width, object.area.height})}},
                           {{"corner", toJson(object.cell)}, {"size", toJson(Cell{1, 1})}});
}

ImportedMap readImport(const JsonValue& entry, const Grid& grid) {
    ImportedMap map{entry["map"].present() ? readGrid(entry["map"]) : grid, readPlacement(entry["world"]),
                    entry["start"].ifPresent(&JsonValue::cell), entry["goal"].ifPresent(&JsonValue::cell)};
    entry["objects"].salvageEach([&](const JsonValue& object) { map.objects.append(readObject(object)); });
    entry["moreGoals"].salvageEach([&](const JsonValue& cell) { map.moreGoals.append(cell.cell()); });
    return map;
}

QJsonObject importJson(const ImportedMap& map, const Grid& grid) {
    return withoutDefaults({{"map", map.grid != grid ? toJson(map.grid) : QJsonObject()},
                            {"world", toJson(map.placement)},
                            {"start", toJson(map.start)},
                            {"goal", toJson(map.goal)},
                            {"moreGoals", listOf(map.moreGoals)},
                            {"objects", arrayOf(map.objects, objectJson)}},
                           {{"world", toJson(Placement{})}});
}

OwnEdits readEdits(const JsonValue& entry) {
    OwnEdits edits;
    for (const JsonValue& terrain : entry["palette"].elements()) {
        edits.palette.push_back(readTerrain(terrain, edits.palette.size()));
    }
    const auto terrains = static_cast<int>(std::min(edits.palette.size(), kMaxTerrains));
    entry["runs"].salvageEach([&](const JsonValue& run) {
        edits.runs.append({{run.element(0).integer(-kFarthestCell, kFarthestCell),
                            run.element(1).integer(-kFarthestCell, kFarthestCell)},
                           run.element(2).integer(1, kFarthestCell),
                           static_cast<TerrainId>(run.element(3).integer(0, terrains - 1))});
    });
    entry["barred"].salvageEach([&](const JsonValue& move) { edits.barred.push_back(readAnyMove(move)); });
    entry["unbarred"].salvageEach([&](const JsonValue& move) { edits.unbarred.push_back(readAnyMove(move)); });
    const CellRect anywhere = CellRect::spanning({-kFarthestCell, -kFarthestCell}, {kFarthestCell, kFarthestCell});
    entry["links"].salvageEach([&](const JsonValue& link) { edits.links.push_back(readLink(link, anywhere)); });
    entry["unlinked"].salvageEach([&](const JsonValue& link) { edits.unlinked.push_back(readLink(link, anywhere)); });
    return edits;
}

QJsonObject editsJson(const OwnEdits& edits) {
    const auto runJson = [](const PaintedRun& run) {
        return QJsonArray{run.first.x, run.first.y, run.length, run.terrain};
    };
    return withoutDefaults({{"palette", listOf(edits.palette)},
                            {"runs", arrayOf(edits.runs, runJson)},
                            {"barred", listOf(edits.barred)},
                            {"unbarred", listOf(edits.unbarred)},
                            {"links", listOf(edits.links)},
                            {"unlinked", listOf(edits.unlinked)}});
}

} // namespace

LevelLink readLevelLink(const JsonValue& object, const Grid& grid, const QString& documentPath) {
    LevelLink link{QDir::cleanPath(QFileInfo(documentPath).absoluteDir().absoluteFilePath(object["file"].string())),
                   readMapping(object), readImport(object["imported"], grid), object["corner"].cell()};
    object["setAside"].salvage([&](const JsonValue& edits) { link.setAside = readEdits(edits); });
    return link;
}

QJsonObject toJson(const LevelLink& link, const Grid& grid, const QString& documentPath) {
    QJsonObject object = toJson(link.mapping);
    if (!link.setAside.empty()) {
        object["setAside"] = editsJson(link.setAside);
    }
    object["file"] =
        documentPath.isEmpty() ? link.path : QFileInfo(documentPath).absoluteDir().relativeFilePath(link.path);
    object["corner"] = toJson(link.corner);
    object["imported"] = importJson(link.base, grid);
    return object;
}

} // namespace pathglass

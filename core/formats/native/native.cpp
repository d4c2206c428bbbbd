#include "core/formats/native/native.h"

#include "core/formats/native/native_graph.h"
#include "core/formats/native/native_grid.h"
#include "core/formats/native/native_link.h"
#include "core/formats/native/native_play.h"
#include "core/formats/native/native_settings.h"
#include "core/formats/native/native_storyboard.h"
#include "core/formats/native/native_version.h"
#include "core/formats/native/native_world.h"

#include <QJsonDocument>

#include <limits>

namespace pathglass {
namespace {

Query readQuery(const JsonValue& entry) {
    Query query;
    entry["name"].salvage([&](const JsonValue& text) { query.name = text.string(); });
    entry["start"].salvage([&](const JsonValue& cell) { query.start = cell.cell(); });
    entry["goal"].salvage([&](const JsonValue& cell) { query.goal = cell.cell(); });
    entry["moreGoals"].salvageEach([&](const JsonValue& cell) { query.moreGoals.append(cell.cell()); });
    entry["budget"].salvage([&](const JsonValue& cost) { query.budget = cost.number(); });
    entry["listedCost"].salvage([&](const JsonValue& cost) { query.listedCost = cost.number(); });
    if (!query.goal && !query.moreGoals.isEmpty()) {
        query.goal = query.moreGoals.takeFirst();
    }
    return query;
}

void readQueries(const JsonValue& root, Project& project) {
    project.queries.clear();
    root["queries"].salvageEach([&](const JsonValue& entry) { project.queries.append(readQuery(entry)); });
    if (project.queries.isEmpty()) {
        project.queries.append(Query{});
    }
    root["activeQuery"].salvage([&](const JsonValue& index) {
        project.activeQuery = index.integer(0, static_cast<int>(project.queries.size()) - 1);
    });
}

QJsonObject queryJson(const Query& query) {
    const auto costJson = [](std::optional<double> cost) { return cost ? QJsonValue(*cost) : QJsonValue(); };
    return withoutDefaults({{"name", query.name},
                            {"start", toJson(query.start)},
                            {"goal", toJson(query.goal)},
                            {"moreGoals", listOf(query.moreGoals)},
                            {"budget", costJson(query.budget)},
                            {"listedCost", costJson(query.listedCost)}});
}

void checkVersion(const JsonValue& root) {
    if (root["format"].raw() != "pathglass") {
        root.fail(Text::tr("this is not a Pathglass document"));
    }
    if (const int version = root["version"].integer(1, std::numeric_limits<int>::max()); version > kNativeVersion) {
        root["version"].fail(Text::tr("a newer Pathglass saved this file in format %1; this one reads up to %2")
                                 .arg(version)
                                 .arg(kNativeVersion));
    }
}

/// Every top-level key, defaults included.
QJsonObject documentOf(const Project& project, const QString& path) {
    const auto noteJson = [](const Note& note) {
        return QJsonObject{{"cell", toJson(note.cell)}, {"text", note.text}};
    };
    const Graph* graph = project.grid.graph();
    QJsonObject root{{"format", "pathglass"},
                     {"version", kNativeVersion},
                     {"map", graph == nullptr ? toJson(project.grid) : QJsonObject()},
                     {"graph", graph != nullptr ? toJson(*graph) : QJsonObject()},
                     {"world", toJson(project.placement)},
                     {"queries", arrayOf(project.queries, queryJson)},
                     {"activeQuery", project.activeQuery},
                     {"settings", toJson(project.settings)},
                     {"notes", arrayOf(project.notes, noteJson)},
                     {"play", toJson(project.play)},
                     {"level", project.level ? toJson(*project.level, project.grid, path) : QJsonObject()}};
    writeStoryboard(project, root);
    return root;
}

/// The top-level keys that saving again would lose.
QStringList foreignKeys(const JsonValue& root) {
    const QJsonObject known = documentOf({}, {});
    QStringList keys = root.keys();
    keys.removeIf([&](const QString& key) { return known.contains(key) || !root[key].present(); });
    return keys;
}

} // namespace

Loaded readNative(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    checkVersion(root);
    const bool isGraph = root["graph"].present();
    Loaded loaded{.project = {.grid = isGraph ? Grid(readGraphDraft(root["graph"]).graph()) : readGrid(root["map"]),
                              .settings = readSettings(root["settings"])}};
    Project& project = loaded.project;
    readQueries(root, project);
    const auto readMapPart = [&](const char* key, const std::function<void(const JsonValue&)>& read) {
        root[key].salvage(
            [&](const JsonValue& part) { isGraph ? part.fail(Text::tr("a graph cannot have this")) : read(part); });
    };
    readMapPart("map", [](const JsonValue& /*read already*/) {});
    readMapPart("level", [&](const JsonValue& link) { project.level = readLevelLink(link, project.grid, file.path); });
    if (const QStringList damage = root.damage(); !damage.isEmpty()) {
        loaded.doubt = Doubt{Doubt::Kind::Damaged, damage.first()};
    }
    readMapPart("world", [&](const JsonValue& world) { project.placement = readPlacement(world); });
    root["notes"].salvageEach(
        [&](const JsonValue& entry) { project.notes.append({entry["cell"].cell(), entry["text"].string()}); });
    readStoryboard(root, project);
    readMapPart("play", [&](const JsonValue& play) { project.play = readPlayScene(play); });
    loaded.remarks = root.damage();
    if (const QStringList foreign = foreignKeys(root); !foreign.isEmpty()) {
        loaded.remarks.append(Text::tr("This release does not know, and left out: %1.").arg(foreign.join(u", ")));
    }
    loaded.rewritable = loaded.remarks.isEmpty();
    return loaded;
}

Encoded writeNative(const Project& project, const QString& path) {
    QJsonObject usual = documentOf({}, {});
    usual.remove("format");
    usual.remove("map");
    QJsonObject root = withoutDefaults(documentOf(project, path), usual);
    root["version"] = lowestVersionOf(root);
    const QByteArray bytes = QJsonDocument(root).toJson();
    if (bytes.size() > kMaxFileBytes) {
        throw InputError(path, 0,
                         Text::tr("the document would be over the limit of %1 MB, and could not be opened again")
                             .arg(kMaxFileBytes / 1024 / 1024));
    }
    return {bytes};
}

} // namespace pathglass

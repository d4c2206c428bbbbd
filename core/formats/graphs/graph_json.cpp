#include "core/formats/dropped_parts.h"
#include "core/formats/graphs/graph_draft.h"
#include "core/formats/graphs/graph_formats.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/native/native_graph.h"

#include <QJsonDocument>

namespace pathglass {

Loaded readGraphJson(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    GraphDraft draft = readGraphDraft(root);
    if (const JsonValue start = root["start"]; start.present()) {
        draft.setStart(readNodeName(start, draft));
    }
    for (const JsonValue& goal : root["goals"].elements()) {
        draft.addGoal(readNodeName(goal, draft));
    }
    return draft.finish();
}

Encoded writeGraphJson(const Project& project, const QString& /*path*/) {
    const Graph& graph = *project.grid.graph();
    const auto nameJson = [&](Cell cell) { return graph.contains(cell) ? nameOf(graph.at(cell)) : QJsonValue(); };
    QJsonObject root = toJson(graph);
    root["start"] = nameJson(project.query().start.value_or(kNowhere));
    std::vector<Cell> goals = project.query().goals();
    std::erase_if(goals, [&](Cell goal) { return !graph.contains(goal); });
    root["goals"] = arrayOf(goals, nameJson);
    return {QJsonDocument(root).toJson(), droppedParts(project, kHoldsWorld)};
}

bool holdsGraphJson(const SourceFile& file) {
    try {
        return file.bytes.contains("\"nodes\"") && file.bytes.contains("\"edges\"") &&
               JsonValue::parse(file).raw()["nodes"].isArray();
    } catch (const InputError&) {
        return false; // reading it says why
    }
}

} // namespace pathglass

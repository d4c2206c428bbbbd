#include "core/formats/native/native_graph.h"

#include "core/formats/graphs/graph_values.h"

namespace pathglass {
namespace {

/// Places at `value` whatever cause `work` throws about what was `read` from it.
template <typename Read, typename Work> auto blaming(const JsonValue& value, Read read, Work work) {
    const auto given = std::invoke(read, value);
    try {
        return work(given);
    } catch (const InputError& cause) {
        value.fail(cause.message());
    }
}

MapPoint placeIn(const JsonValue& pair) { return {pair.element(0).number(), pair.element(1).number()}; }

} // namespace

int readNodeName(const JsonValue& name, const GraphDraft& draft) {
    return blaming(name, &JsonValue::string, [&](const QString& text) { return draft.nodeNamed(text); });
}

GraphDraft readGraphDraft(const JsonValue& object) {
    if (object["nodes"].size() > kMaxNodes || object["edges"].size() > kMaxEdges) {
        object.fail(graphLimitText());
    }
    GraphDraft draft;
    for (const JsonValue& entry : object["nodes"].elements()) {
        const int node =
            blaming(entry["name"], &JsonValue::string, [&](const QString& name) { return draft.addNode(name); });
        if (const JsonValue guess = entry["h"]; guess.present()) {
            draft.setGuess(node, blaming(guess, &JsonValue::number, checkedGuess));
        }
        if (const JsonValue at = entry["at"]; at.present()) {
            blaming(at, placeIn, [&](MapPoint place) { draft.setPlace(node, place); });
        }
    }
    for (const JsonValue& entry : object["edges"].elements()) {
        const JsonValue cost = entry["cost"];
        draft.addEdge({readNodeName(entry["from"], draft), readNodeName(entry["to"], draft),
                       cost.present() ? blaming(cost, &JsonValue::number, checkedEdgeCost) : kUnitCost,
                       !entry["oneWay"].ifPresent(&JsonValue::boolean).value_or(false)});
    }
    return draft;
}

QJsonObject toJson(const Graph& graph) {
    const auto nodeJson = [](const Graph::Node& node) {
        QJsonObject entry{{"name", nameOf(node)}, {"at", QJsonArray{node.place.x, node.place.y}}};
        if (node.guess != 0) {
            entry["h"] = toDecimal(node.guess);
        }
        return entry;
    };
    const auto edgeJson = [&](const Graph::Edge& edge) {
        QJsonObject entry{{"from", nameOf(graph.nodes()[edge.from])},
                          {"to", nameOf(graph.nodes()[edge.to])},
                          {"cost", toDecimal(edge.cost)}};
        if (!edge.bothWays) {
            entry["oneWay"] = true;
        }
        return entry;
    };
    return {{"nodes", arrayOf(graph.nodes(), nodeJson)}, {"edges", arrayOf(graph.edges(), edgeJson)}};
}

void readTypedGuess(const JsonValue& entry, CellRect bounds, TypedGuesses& guesses) {
    if (entry.size() != 3) {
        entry.fail(Text::tr("this should be a cell and its H, such as [3, 4, 7.5]"));
    }
    if (guesses.size() == kMaxTypedGuesses) {
        entry.fail(Text::tr("at most %L1 cells can have a typed H").arg(kMaxTypedGuesses));
    }
    const Cell cell{entry.element(0).integer(0, bounds.width - 1), entry.element(1).integer(0, bounds.height - 1)};
    const Cost guess = blaming(entry.element(2), &JsonValue::number, checkedGuess);
    guesses[cell] = guess;
}

QJsonArray toJson(const TypedGuesses& guesses) {
    return arrayOf(guesses,
                   [](const auto& typed) { return QJsonArray{typed.first.x, typed.first.y, toDecimal(typed.second)}; });
}

} // namespace pathglass

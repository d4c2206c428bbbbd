#pragma once

#include "core/formats/graphs/graph_draft.h"
#include "core/formats/json_value.h"

namespace pathglass {

// Graphs and typed H, as documents and plain JSON both hold them.

/// `{nodes: [{name, at, h},…], edges: [{from, to, cost, oneWay},…]}`
GraphDraft readGraphDraft(const JsonValue& object);
QJsonObject toJson(const Graph& graph);
int readNodeName(const JsonValue& name, const GraphDraft& draft);

/// Adds one `[x, y, h]`, which must lie within `bounds`.
void readTypedGuess(const JsonValue& entry, CellRect bounds, TypedGuesses& guesses);
QJsonArray toJson(const TypedGuesses& guesses);

} // namespace pathglass

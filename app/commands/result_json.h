#pragma once

#include "app/commands/command.h"
#include "core/formats/json_writer.h"
#include "core/trace/trace.h"
#include "widgets/text/wording.h"

namespace pathglass {

QString outcomeName(Outcome outcome);
/// Null unless it is known. On a graph, it has exactly its four decimals.
QJsonValue costJson(const Grid& grid, Cost cost, bool known = true);

/// `[x, y]`, or a node's name.
void writePlace(JsonWriter& json, const Wording& wording, Cell cell);
/// `[x, y, cost]`, or `[name, cost]`.
void writePlaceAndCost(JsonWriter& json, const Wording& wording, Cell cell, Cost cost);
/// Prints it as it is written, and then a line end. Whatever can fail should be done first.
void printJson(const JsonWriter::Part& whole);
/// As one object.
void printJson(const QJsonObject& members, const JsonWriter::Parts& parts);

/// `outcome`, `cost`, `expanded` and `optimal`, as every command that searches reports them.
QJsonObject summaryJson(const Search& search);

/// --step: a number up to the last step, or "last", which is also the default.
inline int stepOption(const Invocation& invocation, int lastStep) {
    return !invocation.has("step") || invocation.value("step") == u"last" ? lastStep
                                                                          : invocation.integer("step", 0, lastStep);
}

inline Status statusOf(const Result& result) {
    return result.outcome == Outcome::Found ? Status::Done : Status::Negative;
}

} // namespace pathglass

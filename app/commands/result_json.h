#pragma once

#include "app/commands/command.h"
#include "core/trace/trace.h"

namespace pathglass {

QString outcomeName(Outcome outcome);
/// Null unless it is known. On a graph, it has exactly its four decimals.
QJsonValue costJson(const Grid& grid, Cost cost, bool known = true);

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

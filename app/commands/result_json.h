#pragma once

#include "app/commands/command.h"
#include "core/trace/trace.h"

namespace pathglass {

/// `outcome`, `cost`, `expanded` and `optimal`, as every command that searches reports them.
QJsonObject summaryJson(const Subject& subject);

inline Status statusOf(const Result& result) {
    return result.outcome == Outcome::Found ? Status::Done : Status::Negative;
}

} // namespace pathglass

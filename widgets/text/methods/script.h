#pragma once

#include <QList>
#include <QString>

#include <cstdint>

namespace pathglass {

/// What has to happen for a line of pseudocode to be lit.
enum class Trigger : std::uint8_t {
    Never,
    Begin,
    Repair,
    Loop,
    Take,
    Goal,
    Neighbours,
    Open,
    Improve,
    Reopen,
    Skip,
    CutOff,
    Deepen,
    NoPath,
    Meet,
    PassOver,
    Raise,
    Worsen,
    Refine,
    Straighten,
    Narrow,
    Turn,
    Arrive
};

struct ScriptLine {
    Trigger trigger = Trigger::Never;
    int depth = 0;
    QString text;
};

using Script = QList<ScriptLine>;

} // namespace pathglass

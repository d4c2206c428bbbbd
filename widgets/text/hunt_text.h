#pragma once

#include "core/formats/logs/marking.h"
#include "widgets/programs/program_run.h"

#include <QSize>

namespace pathglass {

/// A map on which a program fails.
struct HuntFinding {
    Project project;
    ProgramRun run;
    std::shared_ptr<const Audit> audit{}; ///< of its answer, unless it broke down before giving one
};

struct HuntResult {
    int maps = 0; ///< tried, before any shrinking
    int runs = 0;
    std::optional<HuntFinding> finding{};
    QSize foundAt{};           ///< the size of the map on which it first failed
    bool onlyStraight = false; ///< it never made a diagonal move, though the rules have them
    bool repeats = true;       ///< it failed again when the last map was run once more
};

/// The finding first, then the map and what the program printed. It is plain text.
QString huntText(const HuntResult& result);

} // namespace pathglass

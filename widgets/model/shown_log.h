#pragma once

#include "core/formats/logs/marking.h"
#include "core/trace/snapshot.h"

namespace pathglass {

/// A marked log with all that a view of it needs. Its steps count expansions from 1 or, of a path, moves.
struct ShownLog {
    MarkedLog log{};
    Project project{}; ///< that of its task
    /// These are null for a path, and until it has been replayed.
    RecordingPtr logged{};
    RecordingPtr reference{};

    /// Takes next to no time. A log that could not be read is shown on `map`.
    static ShownLog of(MarkedLog marked, Project map = {});
    /// With its recordings, unless it is stopped.
    ShownLog replayed(const std::stop_token& stop = {}) const;

    const Audit* audit() const { return log.audit.get(); }
    bool isPath() const { return log.audit && log.audit->kind == LogKind::Path; }
    std::optional<int> wrongStep() const;
    /// A log that stops early has the step that it lacks.
    int lastStep() const;
    /// Where a view of it begins.
    int openingStep() const { return isPath() ? lastStep() : wrongStep().value_or(lastStep()); }
};

} // namespace pathglass

#pragma once

#include "widgets/model/shown_log.h"
#include "widgets/paint/scene.h"
#include "widgets/text/markup.h"

/// What each of the two maps shows of an audit at a step.
namespace pathglass {

enum class AuditSide : std::uint8_t { Log, Reference };

/// A line under a map, and the mark that ties it to a cell.
struct StepFact {
    enum class Mark : std::uint8_t { Taken, Wrong, PassedOver, Due, Earlier };

    Mark mark = Mark::Taken;
    Cell cell = kNowhere;
    Markup text{};
    Markup numbers{};
};

/// At the first wrong step, both sides stand just before it, where the choice was made.
Scene sceneOf(const ShownLog& shown, AuditSide side, int step, Look look = {});
QString titleOf(const ShownLog& shown, AuditSide side);
/// Whose numbers these are.
QString subtitleOf(const ShownLog& shown, AuditSide side, int step);
/// At most two.
QList<StepFact> factsOf(const ShownLog& shown, AuditSide side, int step);
/// The cell of a step, as plain text; empty if that side has no such step.
QString entryOf(const ShownLog& shown, AuditSide side, int step);
/// With its heading, as in "Step 14."
Markup narrationOf(const ShownLog& shown, int step);

} // namespace pathglass

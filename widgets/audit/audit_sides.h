#pragma once

#include "widgets/audit/audit_session.h"
#include "widgets/paint/scene.h"
#include "widgets/text/markup.h"

/// What each of the two maps shows at the session's playhead.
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
Scene sceneOf(const AuditSession& session, AuditSide side);
QString titleOf(const AuditSession& session, AuditSide side);
/// Whose numbers these are.
QString subtitleOf(const AuditSession& session, AuditSide side);
/// At most two.
QList<StepFact> factsOf(const AuditSession& session, AuditSide side);
/// The cell of a step, as plain text; empty if that side has no such step.
QString entryOf(const AuditSession& session, AuditSide side, int step);

} // namespace pathglass

#pragma once

#include "core/trace/snapshot.h"

namespace pathglass {

/// A saved moment. It names an event where it can, so that it survives an edit.
struct Anchor {
    enum class Kind : std::uint8_t { Step, FirstImprovement, PeakOpen, GoalSeen, End, CellTaken };

    Kind kind = Kind::End;
    int step = 0; ///< for Step
    Cell cell{};  ///< for CellTaken
    int visits = Moment::kWhole;

    friend bool operator==(const Anchor&, const Anchor&) = default;
};

/// Of searches that share a playhead, events are those of the first and the end is that of the longest.
/// Empty if there is no such moment.
std::optional<Moment> resolve(const Anchor& anchor, std::span<const RecordingPtr> recordings);
Anchor anchorAt(Moment moment, std::span<const RecordingPtr> recordings);
int lastStepOf(std::span<const RecordingPtr> recordings);

struct KeyMoment {
    Anchor::Kind kind = Anchor::Kind::End;
    int step = 0;
};

/// In order of step.
std::vector<KeyMoment> keyMoments(const Recording& recording);

/// These look at the steps after `after`.
std::optional<int> nextTaking(const Trace& trace, Cell cell, int after);
/// A step whose cell shared the lowest key with another.
std::optional<int> nextTie(const Trace& trace, int after);

/// The first step at which the searches do not all take the same cell.
std::optional<int> firstDifference(std::span<const RecordingPtr> recordings);

} // namespace pathglass

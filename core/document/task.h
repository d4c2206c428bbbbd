#pragma once

#include "core/document/project.h"
#include "core/trace/snapshot.h"

namespace pathglass {

/// Whether a task's click may change this cell: not an end, and for the start or goal not a wall.
bool canChange(const Project& project, const Exercise& task, Cell cell);
/// Paints the cells, or moves the start or goal to the last. Those that cannot be changed are left out.
void doTask(Project& project, const Exercise& task, const QList<Cell>& cells);
/// The cells for which doTask turns one map and query into the other. Empty if the task allows no such change.
std::optional<QList<Cell>> cellsChanged(const Project& before, const Project& after, const Exercise& task);

/// A check that does not hold, with the fact as it is, if it is known.
struct FailedCheck {
    TaskCheck check;
    std::optional<double> fact{};
};

/// Empty if the task is done. A check of a search that is not there fails.
std::optional<FailedCheck> firstFailure(const Exercise& task, std::span<const RecordingPtr> recordings);

} // namespace pathglass

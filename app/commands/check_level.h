#pragma once

#include "app/commands/check_report.h"
#include "core/formats/loaded.h"

#include <QRegularExpression>

namespace pathglass {

/// The objects of the project's level whose name or class fits a pattern, on the project's own grid.
QList<LevelObject> objectsLike(const Project& project, const QList<QRegularExpression>& patterns);

/// Everything that is wrong with one level, from its import to the objects that must be reachable.
std::vector<ReportedFinding> findingsIn(const Loaded& loaded, const QList<QRegularExpression>& reachable);

} // namespace pathglass

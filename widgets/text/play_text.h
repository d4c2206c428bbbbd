#pragma once

#include "core/units/simulation.h"

#include <QString>

/// Plain text about a run. Units are numbered from 0, as in files and logs.
namespace pathglass {

/// Throws InputError if so many units have no room on the map.
void checkUnitsFit(qsizetype wanted, qsizetype room);

QString noticeText(const Notice& notice);
QString taskText(Task task);
QString reactionText(Reaction reaction);
QString activityText(const Unit& unit);
/// What made the route, and what that cost.
QString routeText(const Route& route);
QString steeringText(const Steering& steering, bool avoidance);
/// The time, and how the units are doing.
QString runText(const PlayState& state);

} // namespace pathglass

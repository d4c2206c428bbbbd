#pragma once

#include "core/units/simulation.h"
#include "widgets/text/wording.h"

/// Plain text about a run. Units are numbered from 0, as in files and logs.
namespace pathglass {

/// What the chart of a run can show.
enum class Gauge : std::uint8_t { Arrived, PlanningTime, Expansions, Queue, HitRate, Overlap, Reacting };
constexpr int kGaugeCount = static_cast<int>(Gauge::Reacting) + 1;

/// Why no unit can walk this map under these rules, if none can.
std::optional<QString> playRefusalText(const Grid& grid, const Rules& rules);
QString tooManyUnitsText(qsizetype wanted, qsizetype room);
/// Throws InputError if so many units have no room on the map.
void checkUnitsFit(qsizetype wanted, qsizetype room);

QString noticeText(const Wording& wording, const Notice& notice);
QString gaugeText(Gauge gauge);
QString taskText(Task task);
QString reactionText(Reaction reaction);
QString activityText(const Wording& wording, const Unit& unit);
/// What made the route, and what that cost.
QString routeText(const Route& route);
QString steeringText(const Steering& steering, bool avoidance);
QString timeText(int tick);
/// How the units are doing, and any recent notice.
QString runText(const Wording& wording, const PlayState& state);

} // namespace pathglass

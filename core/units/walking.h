#pragma once

#include "core/units/unit.h"

namespace pathglass {

/// Cells a second on the ground that it stands on.
double topSpeed(const Unit& unit, const MoveMap& map);

/// The cell of its route that it is passing, which is a little behind its waypoint.
int placeOnRoute(const Unit& unit);

/// Moves the unit's waypoint on to the farthest that it can walk straight to, and notes its arrival and
/// how long it has been held up. Returns false if it has been pushed out of sight of its route.
bool followRoute(Unit& unit, const MoveMap& map, double radius);

/// What it would do if it were alone. It never carries the unit past its waypoint.
Vec2 wantedVelocity(const Unit& unit, const MoveMap& map);

} // namespace pathglass

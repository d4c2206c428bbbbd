#pragma once

#include "core/units/simulation.h"
#include "widgets/model/overlay.h"
#include "widgets/paint/surface.h"

namespace pathglass {

constexpr QColor kMovingWallColour{0xA8, 0x6B, 0x32};
QColor teamColour(int team, const Theme& theme);
QColor repairColour(const Theme& theme);

inline QPointF pointOf(const Viewport& view, Vec2 place) { return view.origin + QPointF(place.x, place.y) * view.cell; }

/// One moment of a run, over the map that it started on.
struct PlayShot {
    const Grid& start;
    const PlayScene& scene;
    const PlayState& state;
    std::span<const int> selected{};    ///< in order
    double lag = 0;                     ///< units are drawn this share of a tick back along their way
    std::optional<Steering> steering{}; ///< of the one selected unit, while it walks
    bool showsRoutes = true;
};

/// The simulation's present tick.
PlayShot shotOf(const Grid& start, Simulation& simulation, std::span<const int> selected);

void paintPlay(const Surface& surface, const PlayShot& shot);

/// A unit's velocities as a disc of this radius: the half-planes that are ruled out, and its choice.
void paintSteering(QPainter& painter, QPointF centre, double radius, const Steering& steering, const Theme& theme);

} // namespace pathglass

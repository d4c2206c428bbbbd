#include "widgets/paint/play_painter.h"

#include "core/units/behaviour.h"
#include "core/units/enemies.h"
#include "core/world/difference.h"
#include "widgets/paint/clip.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/routes.h"
#include "widgets/paint/stamp.h"

#include <QHash>
#include <QPainterPath>

namespace pathglass {
namespace {

/// More routes than this hide the map.
constexpr std::size_t kMostRoutes = 24;
constexpr std::size_t kMostRoutesBesideSelected = 4;
constexpr double kLeastArrowGap = 14;
/// Units of a smaller radius, in pixels, are stamped from a picture, which is many times faster.
constexpr double kSmallestDrawnUnit = 4;

constexpr double kSteeringCells = 2;

Vec2 placeOf(const Unit& unit, double lag) { return unit.position - unit.velocity * (lag * kTickSeconds); }

void paintWalls(const Surface& surface, const PlayShot& shot) {
    QPainter& painter = surface.painter;
    const Viewport& view = surface.view;
    const Theme& theme = surface.theme;
    const Grid& grid = *shot.state.grid;
    forEachEdited(shot.start, grid, [&](Cell cell) { surface.fill(cell, surface.theme.of(grid, grid.at(cell))); });
    const QColor wood = theme.adapt(kMovingWallColour);
    for (const auto& [cell, under] : shot.state.covered) {
        surface.fill(cell, wood);
    }
    for (const Door& door : shot.scene.doors) {
        surface.ring(CellRect::spanning(door.from, door.to), wood, 2, Qt::DashLine);
    }
    painter.setPen(roundPen(wood, 1.5, Qt::DotLine));
    for (const Obstacle& obstacle : shot.scene.obstacles) {
        surface.line({view.centreOf(obstacle.from), view.centreOf(obstacle.to)});
    }
}

void paintFlow(const Surface& surface, const FlowField& field, const Plane& plane) {
    const PlaneView view(surface.view, plane);
    const CellRect cells = surface.view.visible(plane.bounds());
    const int gap = qCeil(kLeastArrowGap / surface.view.cell);
    const double reach = std::min(0.3 * gap * surface.view.cell, 9.0);
    QList<QLineF> lines;
    for (int y = (cells.y + gap - 1) / gap * gap; y < cells.endY(); y += gap) {
        for (int x = (cells.x + gap - 1) / gap * gap; x < cells.endX(); x += gap) {
            if (const Cell next = field.after({x, y}); next != Cell{x, y}) {
                const QPointF centre = view.centreOf({x, y});
                const QPointF move = view.centreOf(next) - centre;
                const QPointF half = move * (reach / std::hypot(move.x(), move.y()));
                const QPointF side(-half.y() * 0.5, half.x() * 0.5);
                lines << QLineF(centre - half, centre + half) << QLineF(centre + half * 0.3 + side, centre + half)
                      << QLineF(centre + half * 0.3 - side, centre + half);
            }
        }
    }
    surface.painter.setPen(QPen(withAlpha(surface.theme.faintInk, 0.55), 0));
    surface.painter.drawLines(lines);
}

/// From where the unit is, or from the route's cell `first` if it has not got that far, up to cell `end`. The map
/// draws its own links, so these are left out.
void strokeRoute(const Surface& surface, const PlayShot& shot, const Unit& unit, int first, int end, const QPen& pen) {
    const PlaneView view(surface.view, shot.state.plane);
    const std::vector<Cell>& cells = unit.route->cells;
    QPointF from = first < unit.next ? view.pointOf(placeOf(unit, shot.lag)) : view.centreOf(cells[first]);
    QPainterPath path;
    for (int i = std::max(first, unit.next); i < end; ++i) {
        const Cell before = i == unit.next ? unit.cell : cells[std::max(0, i - 1)];
        const QLineF whole(std::exchange(from, view.centreOf(cells[i])), view.centreOf(cells[i]));
        const std::optional<QLineF> line = clipped(whole, surface.view.area);
        if (line && (shot.start.links().between(before, cells[i]) == nullptr ||
                     shot.start.lattice().directionBetween(before, cells[i]))) {
            if (path.elementCount() == 0 || path.currentPosition() != line->p1()) {
                path.moveTo(line->p1());
            }
            path.lineTo(line->p2());
        }
    }
    drawLines(surface.painter, path, pen);
}

/// In layers, so that one unit's repair does not cover another's path.
void paintUnitRoutes(const Surface& surface, const PlayShot& shot, std::vector<int> shown) {
    QPainter& painter = surface.painter;
    const Viewport& view = surface.view;
    const Theme& theme = surface.theme;
    const PlaneView places(view, shot.state.plane);
    constexpr std::size_t kFewRoutes = 3;
    const double width = shown.size() <= kFewRoutes ? 3 : std::clamp(view.cell * 0.08, 1.5, 3.0);
    for (const int index : shown) {
        for (const Cell cell : shot.scene.units[index].beat) {
            if (view.area.contains(places.centreOf(cell))) {
                drawDiamond(painter, places.centreOf(cell), std::max(4.0, view.cell * 0.22),
                            teamColour(shot.scene.units[index].team, theme), theme.page);
            }
        }
    }
    const std::vector<Unit>& units = shot.state.units;
    std::erase_if(shown, [&](int index) { return !units[index].route || units[index].activity != Activity::Walking; });
    for (const int index : shown) {
        const Route& route = *units[index].route;
        strokeRoute(surface, shot, units[index], route.repairedFrom, route.repairedEnd,
                    roundPen(repairColour(theme), 5 * width));
    }
    for (const int index : shown) {
        const Unit& unit = units[index];
        if (shown.size() <= kFewRoutes) {
            // An edge in the page's colour keeps it readable over any art.
            strokeRoute(surface, shot, unit, -1, static_cast<int>(unit.route->cells.size()),
                        roundPen(theme.page, width + 2));
        }
        strokeRoute(surface, shot, unit, -1, static_cast<int>(unit.route->cells.size()), roundPen(theme.route, width));
        if (const QPointF goal = places.centreOf(unit.goal); view.area.contains(goal)) {
            drawGoal(painter, goal, std::max(view.cell * 0.8, 12.0), teamColour(shot.scene.units[index].team, theme),
                     theme.page);
        }
    }
}

QImage unitStamp(const QColor& colour, QSizeF radii, double density) {
    QImage image = clearImage({qCeil(2 * radii.width() * density) + 1, qCeil(2 * radii.height() * density) + 1});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QRectF(image.rect()).center(), radii.width() * density, radii.height() * density);
    painter.end();
    image.setDevicePixelRatio(density);
    return image;
}

void paintUnits(const Surface& surface, const PlayShot& shot) {
    QPainter& painter = surface.painter;
    const Viewport& view = surface.view;
    const Theme& theme = surface.theme;
    const PlaneView places(view, shot.state.plane);
    const auto radiiWith = [&](double squeeze) {
        return (places.radiiOf(shot.scene.options.radius) - places.scale() * squeeze).expandedTo({1.5, 1.5});
    };
    const QSizeF usual = radiiWith(0);
    QHash<QRgb, QImage> stamps;
    for (int index = 0; index < std::ssize(shot.state.units); ++index) {
        const Unit& unit = shot.state.units[index];
        const QSizeF radii = radiiWith(unit.squeeze);
        const double radius = std::max(radii.width(), radii.height());
        const QPointF centre = places.pointOf(placeOf(unit, shot.lag));
        if (!view.area.adjusted(-radius, -radius, radius, radius).contains(centre)) {
            continue;
        }
        const bool selected = std::ranges::binary_search(shot.selected, index);
        const QColor colour =
            mix(teamColour(shot.scene.units[index].team, theme), theme.ground, unit.atGoal() ? 0.3 : 0);
        if (radii == usual && radius * surface.density() < kSmallestDrawnUnit && !surface.isVector()) {
            const QColor shown = selected ? mix(colour, theme.ink, 0.5) : colour;
            QImage& stamp = stamps[shown.rgb()];
            stamp = stamp.isNull() ? unitStamp(shown, radii, surface.density()) : stamp;
            painter.drawImage(surface.snapped(centre - QPointF(radii.width(), radii.height())), stamp);
            continue;
        }
        painter.setPen(selected ? QPen(theme.ink, 2) : QPen(Qt::NoPen));
        painter.setBrush(colour);
        painter.drawEllipse(centre, radii.width(), radii.height());
        if (unit.activity == Activity::Walking && radius > 1.5 * kSmallestDrawnUnit) {
            painter.setPen(roundPen(Qt::white, radius * 0.2));
            painter.drawLine(centre,
                             centre + places.offsetOf(unit.heading) * (0.7 * radii.width() / places.scale().width()));
        }
        if (unit.activity == Activity::Stuck) {
            painter.setPen(QPen(theme.adapt(tints::kBad), 2, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radii.width() + 4, radii.height() + 4);
        }
    }
}

void paintPlans(const Surface& surface, const PlayShot& shot) {
    const std::vector<Unit>& units = shot.state.units;
    const std::vector<FlowFieldPtr>& fields = shot.state.memory.fields;
    if (!fields.empty()) {
        const auto own = shot.selected.empty()
                             ? fields.end()
                             : std::ranges::find(fields, units[shot.selected.front()].rally, &FlowField::goal);
        paintFlow(surface, own != fields.end() ? **own : *fields.front(), shot.state.plane);
    }
    const bool showsAll = units.size() <= (shot.selected.empty() ? kMostRoutes : kMostRoutesBesideSelected);
    std::vector<int> shown;
    for (std::size_t i = 0; i < std::min(showsAll ? units.size() : shot.selected.size(), kMostRoutes); ++i) {
        shown.push_back(showsAll ? static_cast<int>(i) : shot.selected[i]);
    }
    paintUnitRoutes(surface, shot, std::move(shown));
}

} // namespace

PlaneView::PlaneView(const Viewport& view, const Plane& plane) : plane_(plane) {
    // The steps to two neighbours fix it.
    const Cell first;
    const QPointF toOne = view.centreOf(plane.across(first, 0)) - view.centreOf(first);
    const QPointF toOther = view.centreOf(plane.across(first, 1)) - view.centreOf(first);
    const Vec2 one = plane.normal(0);
    const Vec2 other = plane.normal(1);
    alongX_ = (toOne * other.y - toOther * one.y) / cross(one, other);
    alongY_ = (toOther * one.x - toOne * other.x) / cross(one, other);
    origin_ = view.centreOf(first) - offsetOf(plane.middleOf(first));
}

QSizeF PlaneView::radiiOf(double radius) const { return scale() * plane_.bodyRadius(radius); }

QColor teamColour(int team, const Theme& theme) {
    return theme.adapt(tints::kSearches[static_cast<std::size_t>(team) % tints::kSearches.size()]);
}

QColor repairColour(const Theme& theme) { return theme.adapt(mix(tints::kAlternative, theme.ground, 0.45)); }

PlayShot shotOf(const Grid& start, Simulation& simulation, std::span<const int> selected) {
    PlayShot shot{start, simulation.scene(), simulation.state(), selected};
    if (selected.size() == 1 && shot.state.units[selected.front()].activity == Activity::Walking) {
        shot.steering = simulation.steeringOf(selected.front());
    }
    return shot;
}

void paintPlay(const Surface& surface, const PlayShot& shot) {
    QPainter& painter = surface.painter;
    const std::vector<Unit>& units = shot.state.units;
    const PlaneView view(surface.view, shot.state.plane);
    const Clip clip(painter, surface.view.area);
    painter.setRenderHint(QPainter::Antialiasing);
    paintWalls(surface, shot);
    if (shot.showsRoutes) {
        paintPlans(surface, shot);
    }
    painter.setPen(roundPen(surface.theme.adapt(tints::kBad), 2, Qt::DashLine));
    Enemies enemies(shot.scene, shot.state);
    for (int index = 0; index < std::ssize(units); ++index) {
        if (const auto enemy = isFiring(shot.scene, shot.state, index) ? enemies.nearestTo(index) : std::nullopt) {
            surface.line({view.pointOf(units[index].position), view.pointOf(units[*enemy].position)});
        }
    }
    if (shot.steering && shot.steering->planeCount > 0 && surface.view.cell >= kSmallestShapedCell) {
        if (const QPointF centre = view.pointOf(placeOf(units[shot.selected.front()], shot.lag));
            surface.view.area.contains(centre)) {
            paintSteering(painter, centre, kSteeringCells * surface.view.cell, *shot.steering, view, surface.theme);
        }
    }
    paintUnits(surface, shot);
}

void paintSteering(QPainter& painter, QPointF centre, double radius, const Steering& steering, const PlaneView& view,
                   const Theme& theme) {
    const double shrink = radius / std::max(view.scale().width(), view.scale().height());
    const double scale = shrink / steering.topSpeed;
    const auto at = [&](Vec2 velocity) { return centre + view.offsetOf(velocity) * scale; };
    QPainterPath disc;
    disc.addEllipse(centre, view.scale().width() * shrink, view.scale().height() * shrink);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(disc, QPen(theme.faintInk, 1));
    for (std::size_t i = 0; i < steering.planeCount; ++i) {
        const HalfPlane& plane = steering.planes[i];
        const QColor colour = i < steering.wallCount ? theme.faintInk : theme.adapt(tints::kBad);
        const Vec2 foot = plane.normal * std::clamp(plane.offset, -2 * steering.topSpeed, 2 * steering.topSpeed);
        const Vec2 along = plane.normal.turned() * steering.topSpeed;
        const Vec2 behind = plane.normal * (-4 * steering.topSpeed);
        painter.setPen(QPen(colour, 1));
        painter.setBrush(withAlpha(colour, 0.16));
        // Cut to the disc here, because SVG ignores clipping.
        painter.drawPolygon(disc.toFillPolygon().intersected(
            QPolygonF{at(foot + along), at(foot - along), at(foot - along + behind), at(foot + along + behind)}));
    }
    for (const auto& [velocity, colour] :
         {std::pair(steering.wanted, theme.faintInk), std::pair(steering.chosen, theme.adapt(tints::kGood))}) {
        if (const QLineF line(centre, at(velocity)); line.length() > 2) {
            drawArrow(painter, line, colour, 2.5, std::min(9.0, line.length()));
        }
    }
    painter.restore();
}

} // namespace pathglass

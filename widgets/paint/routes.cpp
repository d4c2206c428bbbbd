#include "widgets/paint/routes.h"

#include "core/explain/working.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/lettering.h"
#include "widgets/paint/link_marks.h"

#include <bit>

namespace pathglass {
namespace {

/// The same line as far as it can be seen, with short cuts where it winds about beyond one side of the view. A maze's
/// route can have half a million cells.
std::vector<Cell> cutShortOutside(const std::vector<Cell>& cells, CellRect seen) {
    constexpr int kLeeway = 4;
    const auto sidesBeyond = [&](Cell cell) {
        return static_cast<unsigned>(cell.x < seen.x - kLeeway) |
               static_cast<unsigned>(cell.y < seen.y - kLeeway) << 1U |
               static_cast<unsigned>(cell.x >= seen.endX() + kLeeway) << 2U |
               static_cast<unsigned>(cell.y >= seen.endY() + kLeeway) << 3U;
    };
    std::vector<Cell> shortened;
    for (auto first = cells.begin(); first != cells.end();) {
        const unsigned side = std::bit_floor(sidesBeyond(*first));
        const auto end =
            std::find_if(first + 1, cells.end(), [&](Cell cell) { return (sidesBeyond(cell) & side) == 0; });
        shortened.push_back(*first);
        if (end - first > 1) {
            shortened.push_back(*(end - 1));
        }
        first = end;
    }
    return shortened;
}

/// The corners of a route. Over a link it follows the link's arc.
QPolygonF cornersOf(const Surface& surface, const Scene& scene, const Detail& detail, const std::vector<Cell>& route) {
    constexpr std::size_t kLongRoute = 2000;
    const Grid& grid = scene.grid();
    // A link's arc may bow into the view.
    const std::vector<Cell> cells = route.size() > kLongRoute && grid.links().empty()
                                        ? cutShortOutside(route, surface.view.visible(grid.bounds()))
                                        : route;
    const auto stepTo = [&](std::size_t i) {
        return grid.lattice().planar(cells[i]) - grid.lattice().planar(cells[i - 1]);
    };
    const auto centreOf = [&](Cell cell) { return surface.view.centreOf(cell) + QPointF(0, detail.keyY); };
    QPolygonF corners;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool inner = i > 0 && i + 1 < cells.size();
        if (i > 0 && !grid.links().empty() && isLinkStep(grid, cells[i - 1], cells[i])) {
            corners << centreOf(cells[i - 1]) << arcOf(surface.view, detail, cells[i - 1], cells[i]);
        } else if (inner && stepTo(i) == stepTo(i + 1)) {
            continue;
        }
        corners.append(centreOf(cells[i]));
    }
    return corners;
}

/// Over a level's art, a line is edged in white.
void stroke(const Surface& surface, const Scene& scene, const QPolygonF& corners, const QPen& pen) {
    if (scene.showsArt() && pen.color().alpha() == 255) {
        surface.lines(corners, roundPen(Qt::white, pen.widthF() + 4));
    }
    surface.lines(corners, pen);
}

/// The route is never broken: it runs under the numbers in its way.
void strokeRoute(const Surface& surface, const Scene& scene, const Detail& detail, const QPolygonF& corners) {
    const double size = surface.view.cell;
    const QPen pen = roundPen(surface.theme.route, std::max(3.0, size * (detail.crowded ? 0.085 : 0.17)));
    surface.lettering->passUnder(corners, scene.showsArt() ? roundPen(pen.color(), pen.widthF() + 4) : pen);
    stroke({surface.painter, surface.view, surface.theme}, scene, corners, pen);
}

void paintCellRoutes(const Surface& surface, const Scene& scene, const Detail& detail) {
    const double size = surface.view.cell;
    const Theme& theme = surface.theme;
    const auto draw = [&](const std::vector<Cell>& cells, const QPen& pen) {
        stroke(surface, scene, cornersOf(surface, scene, detail, cells), pen);
    };
    const QList<Figure> lines = scene.overlay ? scene.overlay->lines : QList<Figure>();
    const auto drawLines = [&](bool dashed) {
        for (const Figure& line : lines) {
            QPen pen = roundPen(theme.adapt(line.tint.colour), std::max(2.0, size * (detail.crowded ? 0.06 : 0.09)));
            if (dashed) {
                pen.setDashPattern({1.5, 2.2});
            }
            if (line.dashed == dashed) {
                draw(line.cells, pen);
            }
        }
    };
    drawLines(true);
    strokeRoute(surface, scene, detail, cornersOf(surface, scene, detail, scene.route));
    draw(scene.traced, roundPen(theme.g, std::clamp(size * 0.04, 2.0, 3.5)));
    drawLines(false);
}

} // namespace

QPolygonF centresOf(const Viewport& view, const std::vector<Cell>& cells) {
    QPolygonF centres;
    std::ranges::transform(cells, std::back_inserter(centres), [&](Cell cell) { return view.centreOf(cell); });
    return centres;
}

QPointF placeOf(const Viewport& view, GridPoint point) {
    return view.layout.lattice().isSquare() ? view.pointOf({point.x() + 0.5, point.y() + 0.5})
                                            : view.centreOf({point.halfX / 2, point.halfY / 2});
}

std::vector<Cell> imaginedRoute(const Scene& scene) {
    if (!scene.showsSearch() || !scene.shows(Layer::Guess) || !scene.look.chosen) {
        return {};
    }
    const Search& search = scene.snapshot->search();
    const Node node = scene.snapshot->node(*scene.look.chosen);
    if (node.h == 0 || search.landmarks || search.grid.graph() != nullptr ||
        (usesTypedGuess(search.settings, search.grid) && search.grid.typedGuesses().contains(node.cell))) {
        return {};
    }
    const GuessWorking working = workingOf(search, node.cell, node.frontier);
    const Lattice& lattice = search.grid.lattice();
    const Cell from = lattice.planar(node.cell);
    const Cell offset = lattice.planar(working.towards) - from;
    const Cell slant{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    const Cell length{std::abs(offset.x), std::abs(offset.y)};
    const auto turningAt = [&](Cell leg) {
        return std::vector{node.cell, lattice.fromPlanar(from + leg), working.towards};
    };
    switch (working.distance) {
    case Distance::Zero: return {};
    case Distance::Hex: return turningAt(slant * std::min(length.y, (length.x + length.y) / 2));
    case Distance::Manhattan: return turningAt({offset.x, 0});
    case Distance::Chebyshev:
    case Distance::Octile: return turningAt(slant * std::min(length.x, length.y));
    default: return {node.cell, working.towards};
    }
}

std::vector<Cell> unsmoothedRoute(const Scene& scene) {
    const bool differs = !scene.taut.empty() && scene.snapshot->search().result.smoothedAway > 0 &&
                         scene.snapshot->search().settings.traits().successors != Successors::Doors;
    return differs ? scene.snapshot->search().result.path : std::vector<Cell>();
}

void paintRoutes(const Surface& surface, const Scene& scene, const Detail& detail) {
    const Viewport& view = surface.view;
    const double size = view.cell;
    const Theme& theme = surface.theme;
    if (size >= kSmallestShapedCell) {
        paintCellRoutes(surface, scene, detail);
    }
    surface.lines(cornersOf(surface, scene, detail, unsmoothedRoute(scene)),
                  roundPen(withAlpha(theme.faintInk, 0.7), 1.5));
    QPolygonF taut;
    std::ranges::transform(scene.taut, std::back_inserter(taut), [&](GridPoint point) { return placeOf(view, point); });
    strokeRoute(surface, scene, detail, taut);
    for (const QPointF corner : std::as_const(taut)) {
        if (view.area.contains(corner) && size >= 4) {
            drawDiamond(surface.painter, corner, std::clamp(size * 0.2, 3.0, 5.0), theme.route, Qt::transparent);
        }
    }
    QPen dashes = roundPen(withAlpha(theme.h, 0.75), std::clamp(size * 0.035, 1.5, 3.0));
    dashes.setDashPattern({1.5, 3});
    surface.lines(centresOf(view, imaginedRoute(scene)).translated(0, detail.keyY), dashes);
}

} // namespace pathglass

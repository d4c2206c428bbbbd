#include "widgets/paint/barriers.h"

#include "core/world/field.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/per_thread.h"
#include "widgets/paint/stamp.h"

namespace pathglass {
namespace {

/// Which moves across a side are barred.
constexpr unsigned kOutwards = 1;
constexpr unsigned kInwards = 2;
constexpr unsigned kBothWays = kOutwards | kInwards;

QLineF sideOf(const QPolygonF& shape, int direction) {
    return {shape[direction], shape[(direction + 1) % shape.size()]};
}

void drawBarrier(QPainter& painter, const QLineF& side, unsigned barred, const Surface& surface, bool amongNumbers) {
    const double cell = surface.view.cell * (amongNumbers ? 0.65 : 1);
    if (barred == kBothWays) {
        drawThinWall(painter, side, cell, surface.theme.thinWall);
    } else if (barred != 0) {
        drawLedge(painter, barred == kOutwards ? side : QLineF(side.p2(), side.p1()), cell, amongNumbers ? 0.15 : 0.22,
                  surface.theme.ledge);
    }
}

/// The cells in view, and those beside them whose marks reach in.
CellRect nearView(const Surface& surface, const Grid& grid) {
    const CellRect seen = surface.view.visible(grid.bounds());
    return CellRect{seen.x - 1, seen.y - 1, seen.width + 2, seen.height + 2}.intersected(grid.bounds());
}

/// For each cell of a row with a barrier on the first half of its sides, two bits for each of those sides.
/// The other half belong to its neighbours.
template <typename Visit> void forEachBarredCell(const Grid& grid, int y, int first, int end, Visit visit) {
    const Lattice& lattice = grid.lattice();
    const auto half = static_cast<unsigned>(lattice.sideCount() / 2);
    const std::array rows{grid.barredRow(std::max(y - 1, 0)), grid.barredRow(y),
                          grid.barredRow(std::min(y + 1, grid.height() - 1))};
    for (int x = first; x < end; ++x) {
        const Steps& steps = lattice.steps(lattice.isShifted({x, y}));
        unsigned sides = 0;
        for (unsigned side = 0; side < half; ++side) {
            const Cell across = Cell{x, y} + steps[side];
            const unsigned back = grid.contains(across) ? rows[1 + steps[side].y][across.x] : 0U;
            sides |= (((rows[1][x] >> side) & 1U) * kOutwards | ((back >> (side + half)) & 1U) * kInwards)
                     << (2 * side);
        }
        if (sides != 0) {
            visit(Cell{x, y}, sides);
        }
    }
}

/// Draws the edge of each region. `regionOf` gives 0 for none, and otherwise one more than an index into `colours`.
template <typename RegionOf>
void paintEdges(const Surface& surface, const Grid& grid, RegionOf regionOf, const std::vector<QColor>& colours,
                double width, double insetBy = 0) {
    constexpr unsigned kSideBits = 6;
    const CellRect cells = nearView(surface, grid);
    Field<std::uint8_t> regions(CellRect{0, 0, cells.width, cells.height});
    forEachCell(cells, [&](Cell cell) { regions[cell - cells.corner()] = static_cast<std::uint8_t>(regionOf(cell)); });
    const QPolygonF whole = surface.view.shape();
    // A hex that is drawn as a diamond loses two corners when it is inset, so it is shrunk instead.
    const double share = 1 - 2 * insetBy / surface.view.scale();
    const QPolygonF shape = QTransform::fromScale(share, share).map(whole);
    CellStamps edges(
        surface,
        [&](QPainter& painter, unsigned kind) {
            painter.setPen(roundPen(colours[kind >> kSideBits], width));
            forEachDirection(kind % (1U << kSideBits), [&](int side) { painter.drawLine(sideOf(shape, side)); });
        },
        width);
    forEachCell(cells, [&](Cell cell) {
        const unsigned region = regions[cell - cells.corner()];
        unsigned sides = 0;
        for (int side = 0; side < shape.size() && region != 0; ++side) {
            const Cell across = grid.lattice().neighbour(cell, side);
            sides |= cells.contains(across) && regions[across - cells.corner()] != region ? bitOf(side) : 0;
        }
        if (sides != 0) {
            edges.add(cell, sides | (region - 1) << kSideBits);
        }
    });
    edges.draw();
}

/// Of one region, which is edged in white over art.
template <typename Inside>
void paintEdge(const Surface& surface, const Scene& scene, Inside inside, const QColor& colour, double width) {
    if (scene.showsArt()) {
        paintEdges(surface, scene.grid(), inside, {Qt::white}, width + 2);
    }
    paintEdges(surface, scene.grid(), inside, {colour}, width);
}

/// Over art, a thin line of its own colour shows where each terrain ends.
void paintTerrainEdges(const Surface& surface, const Grid& grid) {
    constexpr std::size_t kMostOutlined = 16;
    std::vector<std::uint8_t> regions(grid.palette().size());
    std::vector<QColor> colours;
    for (TerrainId id = kWall + 1; id < regions.size() && colours.size() < kMostOutlined; ++id) {
        if (grid.count(id) > 0) {
            colours.push_back(surface.theme.adapt(QColor::fromRgb(grid.palette()[id].colour)));
            regions[id] = static_cast<std::uint8_t>(colours.size());
        }
    }
    if (!colours.empty()) {
        const double width = std::clamp(surface.view.cell * 0.05, 1.0, 2.0);
        paintEdges(surface, grid, [&](Cell cell) { return regions[grid.at(cell)]; }, colours, width, width / 2);
    }
}

/// Two are equal if their grids share every row of barred moves, which is quick to tell.
struct BarredRows {
    Grid grid;

    bool operator==(const BarredRows& other) const {
        bool same = grid.bounds() == other.grid.bounds() && grid.lattice() == other.grid.lattice();
        for (int y = 0; y < grid.height() && same; ++y) {
            same = grid.barredRow(y).data() == other.grid.barredRow(y).data();
        }
        return same;
    }
};

BarrierKinds findBarrierKinds(const Grid& grid) {
    BarrierKinds found;
    for (int y = 0; y < grid.height() && !(found.thinWalls && found.ledges); ++y) {
        forEachBarredCell(grid, y, 0, grid.width(), [&](Cell, unsigned sides) {
            const unsigned outwards = sides & 0b010101U;
            const unsigned inwards = (sides >> 1U) & 0b010101U;
            found = {found.thinWalls || (outwards & inwards) != 0, found.ledges || outwards != inwards};
        });
    }
    return found;
}

} // namespace

void paintBarrier(const Surface& surface, Cell from, Cell to, bool bothWays) {
    drawBarrier(surface.painter, surface.view.sideBetween(from, to), bothWays ? kBothWays : kOutwards, surface, false);
}

void paintBarriers(const Surface& surface, const Scene& scene, bool amongNumbers) {
    const Grid& grid = scene.grid();
    if (grid.barredCount() == 0 || surface.view.cell < kSmallestBarrierCell) {
        return;
    }
    const QPolygonF shape = surface.view.shape();
    CellStamps stamps(
        surface,
        [&](QPainter& painter, unsigned sides) {
            for (int side = 0; sides != 0; ++side, sides >>= 2U) {
                drawBarrier(painter, sideOf(shape, side), sides & kBothWays, surface, amongNumbers);
            }
        },
        surface.view.cell * 0.25 + 1);
    const CellRect cells = nearView(surface, grid);
    for (int y = cells.y; y < cells.endY(); ++y) {
        forEachBarredCell(grid, y, cells.x, cells.endX(), [&](Cell cell, unsigned sides) { stamps.add(cell, sides); });
    }
    stamps.draw();
}

void paintBlocked(const Surface& surface, const Scene& scene) {
    const Grid& grid = scene.grid();
    std::vector<bool> hatched = scene.blockingTerrains();
    hatched[kWall] = scene.showsArt();
    if (surface.view.cell < (scene.showsArt() ? kSmallestOutlinedCell : kSmallestShapedCell) ||
        std::ranges::count(hatched, true) == 0) {
        return;
    }
    const QPolygonF shape = surface.view.shape();
    const QColor ink = scene.showsArt() ? Theme::light().wall : surface.theme.ink;
    CellStamps hatching(
        surface, [&](QPainter& painter, unsigned) { drawHatching(painter, shape, surface.theme.adapt(ink)); }, 1);
    forEachCell(surface.view.visible(grid.bounds()), [&](Cell cell) {
        if (hatched[grid.at(cell)] && surface.view.cell >= kSmallestShapedCell) {
            hatching.add(cell);
        }
    });
    hatching.draw();
    if (scene.showsArt()) {
        paintTerrainEdges(surface, grid);
        paintEdge(
            surface, scene, [&](Cell cell) { return hatched[grid.at(cell)]; }, surface.theme.adapt(ink),
            std::clamp(surface.view.cell * 0.05, 1.2, 3.0));
    }
}

void paintRangeEdge(const Surface& surface, const Scene& scene) {
    if (scene.showsRange() && surface.view.cell >= kSmallestShapedCell) {
        paintEdge(
            surface, scene, [&](Cell cell) { return scene.snapshot->node(cell).state == State::Closed; },
            surface.theme.route, std::clamp(surface.view.cell * 0.08, 2.0, 4.0));
    }
}

BarrierKinds barrierKindsOf(const Grid& grid) {
    // The legend asks at every step, and a large map takes several frames to look through.
    return grid.barredCount() == 0 ? BarrierKinds()
                                   : remembered(BarredRows{grid}, [&] { return findBarrierKinds(grid); });
}

} // namespace pathglass

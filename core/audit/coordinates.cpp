#include "core/audit/coordinates.h"

namespace pathglass {
namespace {

/// Far off any map, and safe to do sums with.
constexpr int kFarthest = 100'000'000;

Cell bounded(Cell cell) {
    return {std::clamp(cell.x, -kFarthest, kFarthest), std::clamp(cell.y, -kFarthest, kFarthest)};
}

/// The least that a coordinate changes by, early in the log.
double strideOf(const SearchLog& log) {
    constexpr std::size_t kLooked = 100;
    constexpr double kNoise = 1e-4;
    double least = 0;
    for (std::size_t i = 1; i < std::min(log.places.size(), kLooked); ++i) {
        for (const double change : {log.places[i].x - log.places[i - 1].x, log.places[i].y - log.places[i - 1].y}) {
            least = std::abs(change) > kNoise && (least == 0 || std::abs(change) < least) ? std::abs(change) : least;
        }
    }
    return std::isfinite(least) ? least : 0;
}

Cell cellInWorld(const Placement& placement, const Lattice& lattice, WorldPoint place) {
    // A cell's corner belongs to it, even if rounding has moved it a little.
    constexpr double kNudge = 1e-3;
    const Cell rough =
        bounded(placement.cellAt({place.x + kNudge * placement.cellWidth, place.y + kNudge * placement.cellHeight}));
    Cell nearest = rough;
    const auto distanceTo = [&](Cell cell) {
        const WorldPoint centre = placement.centreOf(cell, lattice);
        return std::hypot(centre.x - place.x, centre.y - place.y);
    };
    for (std::size_t i = 0; !lattice.isSquare() && i < kDirections.size(); ++i) {
        nearest = distanceTo(rough + kDirections[i]) < distanceTo(nearest) ? rough + kDirections[i] : nearest;
    }
    return nearest;
}

Cell walked(const Lattice& lattice, Cell from, Cell heading) {
    for (int direction = 0; direction < lattice.directionCount(); ++direction) {
        if (lattice.heading(direction) == heading) {
            return lattice.neighbour(from, direction);
        }
    }
    return from + heading * 2; // no hex lies beside it that way
}

} // namespace

std::vector<Coordinates> coordinatesToTry(const AuditTask& task, const SearchLog& log) {
    if (log.moves || task.grid.graph() != nullptr) {
        return {{}};
    }
    std::vector<Coordinates> all;
    const auto isWhole = [](WorldPoint place) {
        return place.x == std::floor(place.x) && place.y == std::floor(place.y);
    };
    if (log.places.empty() || isWhole(log.places.front())) {
        // A bit for each change; one change comes before two.
        for (const unsigned changes : {0U, 1U, 2U, 4U, 3U, 5U, 6U, 7U}) {
            all.push_back({(changes & 1U) != 0, (changes & 2U) != 0, (changes & 4U) != 0});
        }
    }
    // A text map does not know the size of the game's tiles.
    const double stride = strideOf(log);
    for (const double size : {0.0, stride == 1 ? 0 : stride}) {
        all.push_back({.worldUnits = true, .cellSize = size});
        all.push_back({.yUp = true, .worldUnits = true, .cellSize = size});
    }
    return all;
}

Cell cellAt(const AuditTask& task, WorldPoint place, const Coordinates& coordinates) {
    place = coordinates.rowsFirst ? WorldPoint{place.y, place.x} : place;
    Cell cell = bounded(Placement().cellAt(place));
    if (coordinates.worldUnits) {
        const double size = coordinates.cellSize;
        cell = cellInWorld(size > 0 ? Placement{size, size, {}} : task.placement, task.grid.lattice(), place);
    }
    cell = coordinates.fromOne ? cell - Cell{1, 1} : cell;
    return {cell.x, coordinates.yUp ? task.grid.height() - 1 - cell.y : cell.y};
}

std::vector<Cell> cellsOf(const AuditTask& task, const SearchLog& log, const Coordinates& coordinates) {
    std::vector<Cell> cells(log.moves ? 1 : 0, task.start);
    cells.reserve(log.places.size() + 1);
    for (const WorldPoint place : log.places) {
        cells.push_back(log.moves ? walked(task.grid.lattice(), cells.back(), cellAt(task, place, {}))
                                  : cellAt(task, place, task.grid.graph() != nullptr ? Coordinates() : coordinates));
    }
    return cells;
}

} // namespace pathglass

#include "core/fog/fog_map.h"

#include <cmath>

namespace pathglass {
namespace {

TerrainId cheapestTerrain(const Grid& grid) {
    for (std::size_t id = 0; id < grid.palette().size(); ++id) {
        if (id != kWall && grid.palette()[id].cellCost == grid.costRange().cheapest) {
            return static_cast<TerrainId>(id);
        }
    }
    return kGround;
}

} // namespace

FogMap::FogMap(Grid truth)
    : truth_(std::move(truth)), layout_(truth_, {}), assumed_(cheapestTerrain(truth_)),
      known_(truth_.blank(truth_.width(), truth_.height(), assumed_)), seenAt_(truth_.bounds(), kUnseen) {}

bool FogMap::isHidden(Cell from, Cell cell) const {
    constexpr double kSamplesPerCell = 4;
    const MapPoint eye = layout_.centre(from);
    const MapPoint way = layout_.centre(cell) - eye;
    const auto count = static_cast<int>(std::hypot(way.x, way.y) * kSamplesPerCell) * 2;
    // Odd samples never fall on the corner halfway along a diagonal.
    for (int sample = 1; sample < count; sample += 2) {
        const Cell between = layout_.cellAt(eye + MapPoint{way.x * sample / count, way.y * sample / count});
        if (between != cell && truth_.contains(between) && !truth_.isFree(between)) {
            return true;
        }
    }
    return false;
}

bool FogMap::copySides(Cell cell, Grid& onto) const {
    bool any = false;
    for (int side = 0; truth_.barredCount() > 0 && side < truth_.lattice().sideCount(); ++side) {
        const Cell other = truth_.lattice().neighbour(cell, side);
        for (const auto& [from, to] : {std::pair(cell, other), std::pair(other, cell)}) {
            if (truth_.bars(from, to)) {
                onto.setBarred(from, to);
                any = true;
            }
        }
    }
    return any;
}

std::vector<Link> FogMap::linksSeenBy(int move) const {
    std::vector<Link> links;
    std::ranges::copy_if(truth_.links(), std::back_inserter(links),
                         [&](const Link& link) { return seenAt_[link.from] <= move; });
    return links;
}

bool FogMap::look(Cell from, int sight, int move) {
    const Lattice& lattice = truth_.lattice();
    const int reach = lattice.isSquare() ? sight : 2 * sight;
    bool surprised = false;
    bool sawLink = false;
    const CellRect around = CellRect::spanning(from - Cell{reach, reach}, from + Cell{reach, reach});
    forEachCell(around.intersected(truth_.bounds()), [&](Cell cell) {
        const int squared = lattice.squaredLength(lattice.planar(cell) - lattice.planar(from));
        // It always sees its neighbours, and so never tries a move that is not legal.
        if (seenAt_[cell] != kUnseen || squared > sight * (sight + 1) || (squared > 2 && isHidden(from, cell))) {
            return;
        }
        seenAt_[cell] = move;
        if (truth_.at(cell) != assumed_) {
            known_.set(cell, truth_.at(cell));
            surprised = true;
        }
        surprised = copySides(cell, known_) || surprised;
        sawLink = sawLink || !truth_.links().from(cell).empty();
    });
    if (sawLink) {
        known_.setLinks(linksSeenBy(move));
    }
    return surprised || sawLink;
}

Grid FogMap::knownAt(int move) const {
    Grid known = truth_.blank(truth_.width(), truth_.height(), assumed_);
    std::vector<TerrainId> cells(truth_.width());
    for (int y = 0; y < truth_.height(); ++y) {
        const std::span<const int> seen(&seenAt_[{0, y}], cells.size());
        std::ranges::transform(truth_.row(y), seen, cells.begin(),
                               [&](TerrainId terrain, int at) { return at <= move ? terrain : assumed_; });
        known.write({0, y}, cells);
        for (int x = 0; truth_.barredCount() > 0 && x < truth_.width(); ++x) {
            if (seen[x] <= move) {
                copySides({x, y}, known);
            }
        }
    }
    known.setLinks(linksSeenBy(move));
    return known;
}

} // namespace pathglass

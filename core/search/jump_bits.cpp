#include "core/search/jump_bits.h"

namespace pathglass {
namespace {

void setBit(std::vector<std::uint8_t>& bits, std::size_t place, bool value) {
    const unsigned shift = place % 8;
    bits[place / 8] =
        static_cast<std::uint8_t>((bits[place / 8] & ~(1U << shift)) | static_cast<unsigned>(value) << shift);
}

} // namespace

void JumpBits::layOut(CellRect bounds) {
    // Each line ends in a wall of its own.
    const int row = bounds.width + 1;
    const int column = bounds.height + 1;
    const std::vector<std::uint8_t> solid(static_cast<std::size_t>(row) * column / 8 + 2 * sizeof(std::uint64_t), 0xFF);
    planes_ = {{{solid, solid, {bounds.height - 1, {column, -1}}},
                {solid, solid, {0, {1, row}}},
                {solid, solid, {0, {column, 1}}},
                {solid, solid, {bounds.width - 1, {-1, row}}}}};
}

void JumpBits::update(const MoveMap& map) {
    const Grid& grid = map.walkable();
    const bool fresh = planes_[0].stops.empty() || built_.bounds() != grid.bounds();
    if (fresh) {
        layOut(grid.bounds());
    }
    const auto changed = [&](int y) { return y >= 0 && y < grid.height() && !grid.sharesRow(built_, y); };
    for (int y = 0; y < grid.height(); ++y) {
        if (fresh || changed(y - 1) || changed(y) || changed(y + 1)) {
            updateRow(map, y);
        }
    }
    built_ = grid;
}

void JumpBits::updateRow(const MoveMap& map, int y) {
    for (int direction = 0; direction < kStraightCount; ++direction) {
        Plane& plane = planes_[direction];
        for (Cell cell{0, y}; cell.x < map.walkable().width(); ++cell.x) {
            const bool wall = !map.isFree(cell);
            const unsigned forced =
                forcedSides(map.movesAt(cell - kDirections[direction]), map.movesAt(cell), direction);
            setBit(plane.walls, plane.layout.placeOf(cell), wall);
            setBit(plane.stops, plane.layout.placeOf(cell), wall || forced != 0);
        }
    }
}

} // namespace pathglass

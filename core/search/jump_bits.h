#pragma once

#include "core/search/jump_rules.h"

#include <bit>
#include <cstring>

namespace pathglass {

/// For each straight direction, a bit per cell that stops a run: a wall, or a forced neighbour. The cells
/// are laid out along that direction, so that a run looks at a word of them at a time.
class JumpBits {
public:
    /// Redoes only the rows beside those that differ from the last map.
    void update(const MoveMap& map);

    Leap straight(Cell from, int direction) const {
        const Plane& plane = planes_[direction];
        const std::size_t first = plane.placeOf(from) + 1;
        std::size_t place = first;
        std::uint64_t word = wordAt(plane.stops, place);
        for (; word == 0; word = wordAt(plane.stops, place)) {
            place += kWordCells;
        }
        place += std::countr_zero(word);
        const auto free = static_cast<int>(place - first);
        return (wordAt(plane.walls, place) & 1U) != 0 ? -free : free + 1;
    }

    /// A sweep has to stop at every cell, to scan from it.
    static Leap sweep(const MoveMap& map, Cell from, int direction) {
        return static_cast<int>(map.allows(from, direction));
    }

    std::size_t bytes() const { return 2 * planes_.size() * bytesOf(planes_[0].stops); }

private:
    /// A word read from any byte holds at least so many cells beyond the bit wanted.
    static constexpr std::size_t kWordCells = 56;

    struct Plane {
        std::vector<std::uint8_t> stops;
        std::vector<std::uint8_t> walls;
        int origin = 0;
        Cell steps;

        std::size_t placeOf(Cell cell) const { return origin + cell.x * steps.x + cell.y * steps.y; }
    };

    static std::uint64_t wordAt(const std::vector<std::uint8_t>& bits, std::size_t place) {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t word = 0;
        std::memcpy(&word, bits.data() + place / 8, sizeof word);
        return word >> (place % 8);
    }

    void layOut(CellRect bounds);
    void updateRow(const MoveMap& map, int y);

    std::array<Plane, kStraightCount> planes_;
    Grid built_;
};

} // namespace pathglass

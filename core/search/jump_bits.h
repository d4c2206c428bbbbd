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

    /// Each of these gives the leap from any cell in one direction, and is small enough to live in registers.
    auto runner(int direction) const {
        const Plane& plane = planes_[direction];
        return [stops = plane.stops.data(), walls = plane.walls.data(), layout = plane.layout](Cell from) -> Leap {
            const std::size_t first = layout.placeOf(from) + 1;
            std::size_t place = first;
            std::uint64_t word = wordAt(stops, place);
            for (; word == 0; word = wordAt(stops, place)) {
                place += kWordCells;
            }
            const int within = std::countr_zero(word);
            const int free = static_cast<int>(place - first) + within;
            const auto wall = static_cast<int>(wordAt(walls, place) >> static_cast<unsigned>(within) & 1U);
            return free + 1 - wall * (2 * free + 1);
        };
    }

    /// A sweep has to stop at every cell, to scan from it.
    static auto sweeper(const MoveMap& map, int direction) {
        return [moves = map.moves() + map.indexOf({}), stride = map.stride(),
                bit = 1U << static_cast<unsigned>(direction)](Cell from) {
            return static_cast<Leap>((moves[from.y * stride + from.x] & bit) != 0);
        };
    }

    /// The bits are small enough to stay in the cache.
    static void prefetch(Cell /*cell*/) {}

    std::size_t bytes() const { return 2 * planes_.size() * bytesOf(planes_[0].stops); }

private:
    /// A word read from any byte holds at least so many cells beyond the bit wanted.
    static constexpr std::size_t kWordCells = 56;

    struct Layout {
        int origin = 0;
        Cell steps;

        std::size_t placeOf(Cell cell) const { return origin + cell.x * steps.x + cell.y * steps.y; }
    };

    struct Plane {
        std::vector<std::uint8_t> stops;
        std::vector<std::uint8_t> walls;
        Layout layout;
    };

    static std::uint64_t wordAt(const std::uint8_t* bits, std::size_t place) {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t word = 0;
        std::memcpy(&word, bits + place / 8, sizeof word);
        return word >> (place % 8);
    }

    void layOut(CellRect bounds);
    void updateRow(const MoveMap& map, int y);

    std::array<Plane, kStraightCount> planes_;
    Grid built_;
};

} // namespace pathglass

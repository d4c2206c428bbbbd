#include "core/search/jump_bits.h"

#include "core/grid/field.h"

#include <ranges>
#include <utility>

namespace pathglass {
namespace {

/// Copies each set bit to the lower ones, as far as those are `open`.
std::uint64_t spreadBack(std::uint64_t bits, std::uint64_t open) {
    for (unsigned shift = 1; shift < 64; shift *= 2) {
        bits |= bits >> shift & open;
        open &= open >> shift;
    }
    return bits;
}

} // namespace

void JumpBits::update(const MoveMap& map, const std::stop_token& /*stop*/) {
    constexpr int kSide = kWordCells;
    const Grid previous = std::exchange(built_, map.walkable());
    const CellRect bounds = built_.bounds();
    const bool fresh = planes_[0].empty() || previous.bounds() != bounds;
    for (int direction = 0; fresh && direction < kStraightCount; ++direction) {
        planes_[direction].assign(wordOf({bounds.width - 1, bounds.height - 1}, direction) + 1, {});
    }
    bool anyRead = false;
    for (int top = 0; top < bounds.height; top += kSide) {
        const auto rows = std::views::iota(std::max(top - 1, 0), std::min(top + kSide + 1, bounds.height));
        if (!fresh && std::ranges::all_of(rows, [&](int y) { return built_.sharesRow(previous, y); })) {
            continue;
        }
        anyRead = true;
        for (int left = 0; left < bounds.width; left += kSide) {
            for (int direction = 0; direction < kStraightCount; ++direction) {
                readBlock(map, CellRect{left, top, kSide, kSide}.intersected(bounds), direction);
            }
        }
    }
    for (int direction = 0; anyRead && direction < kStraightCount; ++direction) {
        joinWords(direction);
    }
}

void JumpBits::readBlock(const MoveMap& map, CellRect block, int direction) {
    const Cell move = kDirections[direction];
    const bool across = runsAcross(direction);
    const int length = across ? block.width : block.height;
    const std::ptrdiff_t step = move.y * map.stride() + move.x;
    forEachCell({block.x, block.y, across ? 1 : block.width, across ? block.height : 1}, [&](Cell corner) {
        const Cell last = runsBack(direction) ? corner : corner + move * (length - 1);
        const std::uint8_t* moves = map.moves() + map.indexOf(last);
        std::uint64_t walls = 0;
        std::uint64_t forced = 0;
        for (int i = 0; i < length; ++i, moves -= step) {
            walls = 2 * walls + static_cast<unsigned>((*moves & bitOf(direction)) == 0);
            forced = 2 * forced + static_cast<unsigned>(forcedSides(*moves, moves[step], direction) != 0);
        }
        const unsigned first = placeInWord(last - move * (length - 1), direction);
        const std::uint64_t ends = (walls | forced) << first;
        planes_[direction][wordOf(last, direction)] = {ends | kLastBit, spreadBack((forced & ~walls) << first, ~ends),
                                                       0, std::countl_zero(ends)};
    });
}

// Works against the direction. Every line ends at a wall, so no run leaves its last word.
void JumpBits::joinWords(int direction) {
    BigVector<Word>& words = planes_[direction];
    const std::size_t lines = runsAcross(direction) ? built_.height() : built_.width();
    const auto counted = [&](std::size_t i) -> Word& { return words[runsBack(direction) ? i : words.size() - 1 - i]; };
    for (std::size_t i = lines; i < words.size(); ++i) {
        if (Word& word = counted(i); word.runningOn > 0) {
            const Word& next = counted(i - lines);
            const auto end = static_cast<unsigned>(std::countr_zero(next.ends));
            word.beyond = 1 + end + (end + 1) / kWordCells * next.beyond;
            const std::uint64_t tail = ~std::uint64_t{0} << (kWordCells - word.runningOn);
            word.hits = (word.hits & ~tail) | (next.hits & 1U) * tail;
        }
    }
}

} // namespace pathglass

#include "core/methods/jps/jump_table.h"

namespace pathglass {
namespace {

// These keep the time and the memory in step with the size of any map. Few real maps meet them.
constexpr int kLongestStoredSweep = 1024;
constexpr unsigned kMostHitsInList = 85; ///< so that a byte holds the offset of a fourth list
constexpr std::size_t kMostHitsPerCell = 8;

template <typename Visit> void forEachSweepAfter(const MoveMap& map, Cell cell, int heading, Visit visit) {
    forEachSweep(directionsAfterRun(map, cell, heading), map.rules().moves,
                 [&](int direction, unsigned firstRuns) { visit(JumpSweep{cell, direction, firstRuns}); });
}

/// A bit for each direction in which a run can stop at this cell.
unsigned headingsInto(const MoveMap& map, Cell cell) {
    unsigned headings = 0;
    for (int heading = 0; heading < kStraightCount; ++heading) {
        const bool stops = map.allows(cell - kDirections[heading], heading) && forcedSidesAt(map, cell, heading) != 0;
        headings |= stops ? bitOf(heading) : 0;
    }
    return headings & ~sweepsOf(map.rules().moves);
}

} // namespace

void JumpTable::update(const MoveMap& map, const JumpBits& bits, const std::stop_token& stop) {
    if (builtFor_ == map.rules().moves && built_ == map.walkable()) {
        return;
    }
    builtFor_.reset();
    rowsOf_.reset();
    rows_ = BigVector<Landmarks::Row>();
    built_ = map.walkable();
    layOut(map, bits, stop);
    fill(map, bits, stop);
    builtFor_ = stop.stop_requested() ? std::nullopt : std::optional(map.rules().moves);
}

void JumpTable::copyRowsOf(const std::shared_ptr<const Landmarks>& landmarks, const JumpPoints& points) {
    if (!landmarks || !landmarks->hasRows() || landmarks == rowsOf_.lock()) {
        return;
    }
    rows_.resize(points.count());
    for (unsigned number = 0; number < points.count(); ++number) {
        rows_[number] = landmarks->rowOf(points.cellOf(number));
    }
    rowsOf_ = landmarks;
}

void JumpTable::layOut(const MoveMap& map, const JumpBits& bits, const std::stop_token& stop) {
    lists_.assign(bits.points().count(), {});
    std::uint32_t total = 0;
    for (unsigned number = 0; number < lists_.size() && !stop.stop_requested(); ++number) {
        const Cell cell = bits.points().cellOf(number);
        Lists& lists = lists_[number];
        lists.cell = pack(cell);
        lists.first = total;
        forEachDirection(headingsInto(map, cell), [&](int heading) {
            unsigned count = 0;
            int longest = 0;
            forEachSweepAfter(map, cell, heading, [&](const JumpSweep& sweep) {
                longest = std::max(longest, bits.countHits(sweep, kLongestStoredSweep, count));
            });
            if (longest < kLongestStoredSweep && count <= kMostHitsInList &&
                total + count <= kMostHitsPerCell * map.size()) {
                lists.offset[heading] = static_cast<std::uint8_t>(total - lists.first);
                lists.size[heading] = static_cast<std::uint8_t>(count);
                total += count;
            }
        });
    }
    hits_.clear();
    hits_.resize(total);
}

void JumpTable::fill(const MoveMap& map, const JumpBits& bits, const std::stop_token& stop) {
    JumpId* end = hits_.data();
    for (unsigned number = 0; number < lists_.size() && !stop.stop_requested(); ++number) {
        for (int heading = 0; heading < kStraightCount; ++heading) {
            if (holds(jumpId(number, heading))) {
                forEachSweepAfter(map, bits.points().cellOf(number), heading, [&](const JumpSweep& sweep) {
                    bits.forEachHit(
                        sweep, [] { return kLongestStoredSweep; }, [&](const JumpHit& hit) { *end++ = hit.id; });
                });
            }
        }
    }
}

} // namespace pathglass

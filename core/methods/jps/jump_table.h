#pragma once

#include "core/methods/jps/jump_bits.h"
#include "core/search/engine/landmarks.h"

#include <stop_token>

namespace pathglass {

/// For every jump point, and each heading by which a run can reach it, the jump points that its scans hit.
class JumpTable {
public:
    /// The bits are those of the map. Once stopped, it is of no use until it is updated again.
    void update(const MoveMap& map, const JumpBits& bits, const std::stop_token& stop);
    /// Follows update(). A search that looked their costs up by cell would spend most of its time waiting for memory.
    void copyRowsOf(const std::shared_ptr<const Landmarks>& landmarks, const JumpPoints& points);

    /// Only of an id that follows a run. Along a slanted wall the lists would grow with the square of its length, so
    /// the longest are left out.
    bool holds(JumpId id) const { return lists_[numberIn(id)].size[id % kStraightCount] != kLeftOut; }
    std::span<const JumpId> hitsOf(JumpId id) const {
        const Lists& lists = lists_[numberIn(id)];
        return {hits_.data() + lists.first + lists.offset[id % kStraightCount], lists.size[id % kStraightCount]};
    }
    PackedCell cellOf(unsigned number) const { return lists_[number].cell; }
    const Landmarks::Row& rowOf(unsigned number) const { return rows_[number]; }

    [[gnu::always_inline]] void prefetchHitsOf(JumpId id) const { prefetch(hits_.data(), lists_[numberIn(id)].first); }
    /// There need be no rows.
    [[gnu::always_inline]] void prefetchRowOf(unsigned number) const {
        if (!rows_.empty()) {
            prefetch(&rows_[number]);
        }
    }

    std::size_t bytes() const { return bytesOf(lists_, hits_, rows_); }

private:
    static constexpr std::uint8_t kLeftOut = 0xFF;

    /// One jump point's places in `hits_`, by heading. Its cell is here too, to be read with them.
    struct Lists {
        PackedCell cell{};
        std::uint32_t first = 0;
        std::array<std::uint8_t, kStraightCount> offset{};
        std::array<std::uint8_t, kStraightCount> size{kLeftOut, kLeftOut, kLeftOut, kLeftOut};
    };

    void layOut(const MoveMap& map, const JumpBits& bits, const std::stop_token& stop);
    void fill(const MoveMap& map, const JumpBits& bits, const std::stop_token& stop);

    BigVector<Lists> lists_;
    BigVector<JumpId> hits_;
    BigVector<Landmarks::Row> rows_;
    std::weak_ptr<const Landmarks> rowsOf_;
    Grid built_;
    std::optional<Moves> builtFor_;
};

} // namespace pathglass

#pragma once

#include "core/methods/jps/jump_points.h"
#include "core/search/engine/graph_nodes.h"

namespace pathglass {

/// The nodes of a jump point search, one for each cell whatever its heading. The jump points come first. Any other
/// cell, such as the start or one where a sweep stopped, is numbered when the search meets it.
class JumpNodes {
public:
    /// Forgets the last search.
    void restart(unsigned jumpPoints) {
        for (const Other& other : others_) {
            slots_[other.slot] = kFree;
        }
        others_.clear();
        firstOther_ = jumpPoints;
        makeRoom();
        nodes_.begin(room_);
    }

    /// This may move the nodes.
    unsigned numberOf(const JumpPoints& points, Cell cell) {
        return points.contains(cell) ? points.numberOf(cell) : numberOther(pack(cell));
    }
    Cell cellOf(const JumpPoints& points, unsigned number) const {
        return number < firstOther_ ? points.cellOf(number) : unpack(others_[number - firstOther_].cell);
    }

    static void begin(std::size_t /*count*/) {}
    GraphNode* find(JumpId id) { return nodes_.find(numberIn(id)); }
    GraphNode& reached(JumpId id) { return nodes_.reached(numberIn(id)); }
    GraphNode& add(JumpId id) { return nodes_.add(numberIn(id)); }
    bool isAbove(JumpId id, Cost g) const { return nodes_.isAbove(numberIn(id), g); }

    std::size_t bytes() const { return nodes_.bytes() + bytesOf(slots_, others_); }

private:
    static constexpr unsigned kSlotsPerCell = 4;
    static constexpr unsigned kFirstBits = 7;
    static constexpr unsigned kFree = ~0U;
    static constexpr std::uint32_t kGoldenRatio = 0x9E37'79B1;

    struct Other {
        PackedCell cell{};
        std::uint32_t slot = 0;
    };

    /// With some to spare, or every edit that added a jump point would move them all.
    void makeRoom() {
        if (const std::size_t needed = firstOther_ + slots_.size() / kSlotsPerCell; needed > room_) [[unlikely]] {
            nodes_.reserve(needed + needed / 16);
            room_ = needed + needed / 16;
        }
    }

    /// Its own, or the free one that it would take.
    std::uint32_t slotOf(PackedCell cell) const {
        std::uint32_t slot = static_cast<std::uint32_t>(cell) * kGoldenRatio >> shift_;
        while (slots_[slot] != kFree && others_[slots_[slot]].cell != cell) {
            slot = (slot + 1) & (~0U >> shift_);
        }
        return slot;
    }

    [[gnu::noinline]] unsigned numberOther(PackedCell cell) {
        if (others_.size() * kSlotsPerCell == slots_.size()) [[unlikely]] {
            grow();
        }
        const std::uint32_t slot = slotOf(cell);
        if (slots_[slot] == kFree) {
            others_.push_back({cell, slot});
            slots_[slot] = static_cast<unsigned>(others_.size() - 1);
        }
        return firstOther_ + slots_[slot];
    }

    [[gnu::noinline]] void grow() {
        slots_.assign(2 * slots_.size(), kFree);
        --shift_;
        makeRoom();
        for (unsigned place = 0; Other& other : others_) {
            other.slot = slotOf(other.cell);
            slots_[other.slot] = place++;
        }
    }

    PooledNodes nodes_;
    std::vector<Other> others_;
    std::vector<unsigned> slots_ = std::vector<unsigned>(std::size_t{1} << kFirstBits, kFree); ///< places in `others_`
    std::size_t room_ = 0;
    unsigned firstOther_ = 0;
    unsigned shift_ = 32 - kFirstBits;
};

} // namespace pathglass

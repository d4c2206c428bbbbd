#pragma once

#include "core/query/ends.h"
#include "core/search/engine/loop_policies.h"
#include "core/search/engine/nearest_cell.h"
#include "core/search/engine/node_table.h"

namespace pathglass {

/// What the tuned loop is asked, and what it works in.
struct SearchJob {
    const MoveMap& map;
    const Settings& settings;
    NodeTable& nodes;
    NearestCell::SoFar& nearest; ///< kept from one slice to the next
    std::span<const Cell> sources;
    std::span<const Cell> goals;
    Cost startKey;
    bool backward = false;
    Slice slice{};
};

/// One search's view of the node table. Its indices count from cell 0,0.
template <bool AnyConventions> class SearchNodes {
public:
    explicit SearchNodes(const SearchJob& job)
        : best_(job.nodes.best.data() + job.map.indexOf({0, 0})),
          marks_(job.nodes.marks.data() + job.map.indexOf({0, 0})), stride_(job.map.stride()), floor_(job.nodes.floor),
          unseen_(job.nodes.unseen), maskOfG_(job.settings.traits().key == SortKey::Moves ? 0 : -1),
          reopens_(job.settings.reopen) {}

    std::ptrdiff_t stride() const { return stride_; }
    std::ptrdiff_t indexOf(Cell cell) const { return cell.y * stride_ + cell.x; }
    bool isLive(const OpenEntry& entry) const { return best_[indexOf(unpack(entry.cell))] == stored(entry.g); }
    int directionInto(std::ptrdiff_t index) const { return directionOf(marks_[index]); }
    [[gnu::always_inline]] void prefetchAround(std::ptrdiff_t index) const {
        prefetchCorners(&best_[index], 2 * stride_, 3);
    }

    /// A bit for each neighbour whose G is above what this cell offers, whether or not the move is legal. All are
    /// compared before any is acted on: a branch apiece would often be mispredicted.
    template <typename LatticeSteps, typename Ground>
    [[gnu::always_inline]] unsigned cheaperMoves(std::ptrdiff_t index, Cost g, const Ground& ground,
                                                 const Around& around) const {
        const Cost* const here = &best_[index];
        unsigned cheaper = 0;
#pragma GCC unroll 8
        for (int direction = LatticeSteps::kCount - 1; direction >= 0; --direction) {
            const std::ptrdiff_t offset = LatticeSteps::offsetOf(direction, around, stride_);
            const Cost offered =
                floor_ + g + ground.moveCost(LatticeSteps::isDiagonal(direction), index, index + offset);
            const auto excess = static_cast<std::uint64_t>(offered) - static_cast<std::uint64_t>(here[offset]);
            cheaper = 2 * cheaper + static_cast<unsigned>(excess >> 63U); // its sign
        }
        return cheaper;
    }

    PriorState reach(std::ptrdiff_t index, Cost g, int direction) const {
        const bool seen = best_[index] < unseen_;
        const bool reopened = reopens() && seen && isClosed(marks_[index]);
        best_[index] = stored(g);
        marks_[index] = static_cast<Mark>(direction);
        return reopened ? PriorState::Closed : static_cast<PriorState>(seen);
    }

    void close(std::ptrdiff_t index) const {
        if (reopens()) {
            marks_[index] = static_cast<Mark>(static_cast<unsigned>(marks_[index]) | kClosedBit);
        } else {
            best_[index] = floor_;
        }
    }

private:
    /// Storing a G of zero seals a cell: nothing can improve on it. Breadth-first seals a cell as it opens.
    Cost stored(Cost g) const { return floor_ + (AnyConventions ? g & maskOfG_ : g); }
    bool reopens() const { return AnyConventions && reopens_; }

    Cost* best_;
    Mark* marks_;
    std::ptrdiff_t stride_;
    Cost floor_;
    Cost unseen_;
    Cost maskOfG_;
    bool reopens_;
};

} // namespace pathglass

#pragma once

#include "core/trace/line_order.h"
#include "core/trace/trace.h"

#include <functional>

namespace pathglass {

/// Reads parts of an open list that is too long to be unpacked and sorted within a frame. It knows when each entry
/// came and went, and asks its trace only for the nodes that are wanted.
class OpenIndex {
public:
    /// Counts what happens in a search, in any way that keeps the order.
    using Tick = std::uint32_t;
    static constexpr Tick kNever = std::numeric_limits<Tick>::max();

    /// One entry's time on the list.
    struct Stay {
        Tick from = 0;
        Tick until = kNever;
        float key = 0; ///< LineOrder's, rounded, which may tie two keys but never swaps them
        PackedCell cell{};
    };
    using Stays = std::array<std::vector<Stay>, 2>;

    /// `stays` are by frontier, the oldest first. `nextTick` gives the first tick after a moment, and `nodeOf` the node
    /// that a tick put on the list.
    OpenIndex(const Search& search, Stays stays, std::function<Tick(Moment)> nextTick,
              std::function<Node(Tick)> nodeOf);

    std::size_t size(Moment moment) const;
    /// In no order.
    std::vector<OpenCell> cells(Moment moment) const;
    /// Up to `count` nodes in pop order, from place `first`.
    std::vector<Node> part(Moment moment, std::size_t first, std::size_t count) const;
    std::optional<int> placeOf(Cell cell, Moment moment) const;

private:
    static constexpr std::size_t kBlock = 512;

    /// Stays that began one after another. They are sorted with the last to end first, so at any later tick the ones
    /// that last are at the front.
    struct Block {
        Tick lastComing = 0;
        Tick lastLeaving = 0;
    };

    struct Frontier {
        std::vector<Stay> stays;
        std::vector<float> leastKeys; ///< of each stay and those before it in its block
        std::vector<Block> blocks;
    };

    /// Some of the stays that last over a moment.
    struct Batch {
        std::span<const Stay> stays;
        float leastKey = 0; ///< none of theirs is lower
    };

    /// All of one frontier's.
    struct Waiting {
        std::vector<Stay> newest; ///< from the block that is still being filled, for one of the batches
        std::vector<Batch> batches;
        std::size_t size = 0;
    };

    static Frontier inBlocks(std::vector<Stay> stays);
    static Waiting waitingAt(const Frontier& frontier, Tick next);
    std::array<Waiting, 2> waitingAt(Moment moment) const;
    /// At least the first `wanted` in line, in no order.
    static std::vector<Stay> frontOf(std::vector<Batch> batches, std::size_t wanted);
    std::size_t countAhead(std::span<const Batch> batches, const Stay& own) const;
    LineOrder::Entry entryOf(const Stay& stay) const { return order_.entryOf(nodeOf_(stay.from), stay.from); }
    /// The nodes of one frontier from place `first` to before `end`.
    std::vector<Node> nodesBetween(std::vector<Stay> stays, std::size_t first, std::size_t end) const;

    LineOrder order_;
    std::array<Frontier, 2> frontiers_;
    std::function<Tick(Moment)> nextTick_;
    std::function<Node(Tick)> nodeOf_;
};

} // namespace pathglass

#pragma once

#include "core/memory/big_vector.h"
#include "core/memory/bytes.h"
#include "core/world/cost.h"

#include <algorithm>

namespace pathglass {

using NodeId = std::uint32_t;

struct GraphNode {
    Cost g = 0;
    NodeId parent = 0;            ///< where the search began, the node itself
    std::uint32_t tag : 31 = 0;   ///< what the store knows the node by
    std::uint32_t closed : 1 = 0; ///< Windows packs only fields of one type together
};

constexpr std::uint32_t kLargestTag = 0x7FFF'FFFF;

/// Every node in one array, stamped with the search that wrote it, so that none has to clear it.
class PooledNodes {
public:
    void reserve(std::size_t count) {
        if (nodes_.size() < count) {
            nodes_.resize(count);
        }
    }

    void begin(std::size_t count) {
        reserve(count);
        if (++search_ > kLargestTag) {
            std::ranges::fill(nodes_, GraphNode{});
            search_ = 1;
        }
    }

    /// Null if this search has not reached it.
    GraphNode* find(NodeId id) { return nodes_[id].tag == search_ ? &nodes_[id] : nullptr; }

    /// Of one that it has.
    GraphNode& reached(NodeId id) { return nodes_[id]; }

    /// Whether it is unreached, or has a higher G. That cannot be foreseen, so this has no branch.
    bool isAbove(NodeId id, Cost g) const {
        return (static_cast<unsigned>(nodes_[id].tag != search_) | static_cast<unsigned>(nodes_[id].g > g)) != 0;
    }

    GraphNode& add(NodeId id) {
        nodes_[id].tag = search_;
        return nodes_[id];
    }

    std::size_t bytes() const { return bytesOf(nodes_); }

private:
    BigVector<GraphNode> nodes_;
    std::uint32_t search_ = 0;
};

} // namespace pathglass

#pragma once

#include "core/grid/cost.h"
#include "core/search/big_vector.h"
#include "core/search/bytes.h"

#include <algorithm>

namespace pathglass {

using NodeId = std::uint32_t;

struct GraphNode {
    Cost g = 0;
    NodeId parent = 0; ///< where the search began, the node itself
    std::uint16_t search = 0;
    bool closed = false;
};

/// Every node in one array, stamped with the search that wrote it, so that none has to clear it.
class PooledNodes {
public:
    void reserve(std::size_t count) {
        if (nodes_.size() < count) {
            nodes_.assign(count, {});
        }
    }

    void begin(std::size_t count) {
        reserve(count);
        if (++search_ == 0) {
            std::ranges::fill(nodes_, GraphNode{});
            search_ = 1;
        }
    }

    /// Null if this search has not reached it.
    GraphNode* find(NodeId id) { return nodes_[id].search == search_ ? &nodes_[id] : nullptr; }

    const GraphNode* placeOf(NodeId id) const { return &nodes_[id]; }

    GraphNode& add(NodeId id) {
        nodes_[id].search = search_;
        return nodes_[id];
    }

    std::size_t bytes() const { return bytesOf(nodes_); }

private:
    BigVector<GraphNode> nodes_;
    std::uint16_t search_ = 0;
};

} // namespace pathglass

#pragma once

#include "core/search/engine/graph_nodes.h"
#include "core/search/open/open_heap.h"

#include <memory>
#include <unordered_map>
#include <utility>

/// The slower ways to keep an open list and a search's nodes, as policies of GraphSearch. Each gives the
/// same order of expansion as the fastest.
namespace pathglass {

/// Unsorted, and searched from end to end for each step.
class ScannedOpen {
public:
    void reset(Ties ties, Cost /*firstKey*/, std::optional<Cost> /*reach*/) {
        entries_.clear();
        before_ = {ties};
    }

    void push(OpenEntry entry) {
        entry.arrival = arrivals_++;
        entries_.push_back(entry);
    }

    template <typename IsLive> bool pop(OpenEntry& entry, IsLive isLive) {
        while (!entries_.empty()) {
            entry = std::exchange(*std::ranges::min_element(entries_, before_), entries_.back());
            entries_.pop_back();
            if (isLive(entry)) {
                return true;
            }
        }
        return false;
    }

    std::size_t bytes() const { return bytesOf(entries_); }

private:
    std::vector<OpenEntry> entries_;
    PopsBefore before_;
    std::uint32_t arrivals_ = 0;
};

struct BinaryHeapOpen : OpenHeap {
    void reset(Ties ties, Cost /*firstKey*/, std::optional<Cost> /*reach*/) { OpenHeap::reset(ties); }
};

/// Each node is allocated, and found again by going through them all.
class ListedNodes {
public:
    void begin(std::size_t /*count*/) { nodes_.clear(); }

    GraphNode* find(NodeId id) {
        const auto found = std::ranges::find(nodes_, id, &Listed::first);
        return found != nodes_.end() ? found->second.get() : nullptr;
    }

    GraphNode& reached(NodeId id) { return *find(id); }
    GraphNode& add(NodeId id) { return *nodes_.emplace_back(id, std::make_unique<GraphNode>()).second; }
    std::size_t bytes() const { return bytesOf(nodes_) + nodes_.size() * sizeof(GraphNode); }

private:
    using Listed = std::pair<NodeId, std::unique_ptr<GraphNode>>;

    std::vector<Listed> nodes_;
};

/// Each node is allocated, and found again by its hash.
class HashedNodes {
public:
    void begin(std::size_t /*count*/) { nodes_.clear(); }

    GraphNode* find(NodeId id) {
        const auto found = nodes_.find(id);
        return found != nodes_.end() ? &found->second : nullptr;
    }

    GraphNode& reached(NodeId id) { return *find(id); }
    GraphNode& add(NodeId id) { return nodes_[id]; }

    std::size_t bytes() const {
        return (nodes_.bucket_count() + nodes_.size()) * sizeof(void*) +
               nodes_.size() * sizeof(decltype(nodes_)::value_type);
    }

private:
    std::unordered_map<NodeId, GraphNode> nodes_;
};

/// Each node is allocated, and found again through an array with a place for every cell.
class AllocatedNodes {
public:
    void begin(std::size_t count) {
        for (const NodeId id : added_) {
            nodes_[id].reset();
        }
        added_.clear();
        nodes_.resize(count);
    }

    GraphNode* find(NodeId id) { return nodes_[id].get(); }

    GraphNode& reached(NodeId id) { return *find(id); }
    GraphNode& add(NodeId id) {
        added_.push_back(id);
        return *(nodes_[id] = std::make_unique<GraphNode>());
    }

    std::size_t bytes() const { return bytesOf(nodes_, added_) + added_.size() * sizeof(GraphNode); }

private:
    std::vector<std::unique_ptr<GraphNode>> nodes_;
    std::vector<NodeId> added_;
};

} // namespace pathglass

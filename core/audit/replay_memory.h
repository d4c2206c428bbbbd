#pragma once

#include "core/audit/audit.h"
#include "core/search/engine/graph_search.h"

namespace pathglass {

/// A place in the open list; the lowest goes first.
struct ReplayRank {
    Cost key = 0;
    Cost guess = 0;
    std::uint32_t then = 0;

    friend auto operator<=>(const ReplayRank&, const ReplayRank&) = default;
};

struct ReplayNode : GraphNode {
    Cost key = 0;
    Cost queuedG = -1;
    Cost earlierG = -1; ///< before it was last improved, if it was
    std::uint32_t then = 0;
    NodeId opener = 0; ///< the parent that it had when it was given its place
    int step = 0;      ///< that last opened, improved or took it
};

/// Only the nodes that were reached take room, so a short log on a large map is cheap. Adding one may move the others.
class ReplayNodes {
public:
    void begin(std::size_t count) {
        for (const ReplayNode& node : reached_) {
            places_[node.tag] = 0;
        }
        reached_.clear();
        places_.resize(count);
    }
    void reserve(std::size_t count) { reached_.reserve(count); }

    ReplayNode* find(NodeId id) { return places_[id] != 0 ? &reached_[places_[id] - 1] : nullptr; }
    ReplayNode& reached(NodeId id) { return reached_[places_[id] - 1]; }
    ReplayNode& add(NodeId id) {
        ReplayNode& node = reached_.emplace_back();
        node.tag = id;
        places_[id] = static_cast<std::uint32_t>(reached_.size());
        return node;
    }

private:
    std::vector<std::uint32_t> places_;
    std::vector<ReplayNode> reached_;
};

/// An open list from which any node may be taken, and which says what a tie rule would take.
class ReplayQueue {
public:
    struct Order {
        TieHabit::Guess guess = TieHabit::Guess::Ignored;
        TieHabit::Then then = TieHabit::Then::Newest;
        bool deepestFirst = false;
        bool bySteps = false; ///< the nodes that one step opens are equally new
        bool keepsPlace = false;
    };

    explicit ReplayQueue(ReplayNodes& nodes) : nodes_(nodes) {}

    void follow(const Order& order, CellNumbers numbers, const Graph* graph) {
        order_ = order;
        numbers_ = numbers;
        graph_ = graph;
    }
    void reset(Ties /*ties*/, Cost /*firstKey*/, std::optional<Cost> /*reach*/) {
        heap_.clear();
        arrivals_ = 0;
        step = 0;
    }

    void push(const OpenEntry& entry) {
        const auto id = static_cast<NodeId>(entry.cell);
        ReplayNode& node = *nodes_.find(id);
        node.earlierG = std::exchange(node.queuedG, entry.g);
        node.key = entry.key;
        node.step = step;
        if (!order_.keepsPlace || node.earlierG < 0) {
            node.then = placeOf(id);
            node.opener = node.parent;
        }
        heap_.push_back({rankOf(node), id});
        std::push_heap(heap_.begin(), heap_.end(), GoesLater());
    }

    ReplayRank rankOf(const ReplayNode& node) const {
        // Of two equal keys, the one with more G in it has less H.
        const Cost guess = order_.guess == TieHabit::Guess::Low ? -node.g : node.g;
        return {order_.deepestFirst ? -node.key : node.key, order_.guess == TieHabit::Guess::Ignored ? 0 : guess,
                node.then};
    }

    /// Null if none is waiting.
    const ReplayNode* first() {
        for (; !heap_.empty(); heap_.pop_back()) {
            if (const ReplayNode* node = nodes_.find(heap_.front().id);
                !node->closed && rankOf(*node) == heap_.front().rank) {
                return node;
            }
            std::pop_heap(heap_.begin(), heap_.end(), GoesLater());
        }
        return nullptr;
    }

    int step = 0; ///< the one being taken

private:
    struct Queued {
        ReplayRank rank;
        NodeId id;
    };
    struct GoesLater {
        bool operator()(const Queued& a, const Queued& b) const {
            if (a.rank.key != b.rank.key) {
                return a.rank.key > b.rank.key;
            }
            return a.rank.guess != b.rank.guess ? a.rank.guess > b.rank.guess : a.rank.then > b.rank.then;
        }
    };

    std::uint32_t placeOf(NodeId id) {
        if (order_.then > TieHabit::Then::Oldest) {
            return rankByName(numbers_.cellOf(id), order_.then == TieHabit::Then::Name ? Ties::Name : Ties::Column,
                              graph_);
        }
        const std::uint32_t arrival = order_.bySteps ? static_cast<std::uint32_t>(step) : ++arrivals_;
        return order_.then == TieHabit::Then::Newest ? ~arrival : arrival;
    }

    ReplayNodes& nodes_;
    Order order_;
    CellNumbers numbers_;
    const Graph* graph_ = nullptr;
    std::vector<Queued> heap_;
    std::uint32_t arrivals_ = 0;
};

struct ReplayMemory {
    ReplayNodes nodes;
    ReplayQueue open{nodes};
};

} // namespace pathglass

#pragma once

#include "core/search/log/events.h"

#include <algorithm>
#include <mutex>
#include <vector>

namespace pathglass {

/// Spares a trace from walking a long route again. It keeps the last one, which several views ask for within a frame,
/// and the longest chain of closed cells, which other routes soon run into. None of this changes an answer.
class RouteMemo {
public:
    /// A closed cell. `order` says when it was closed, and so falls from each cell to its parent.
    struct ChainLink {
        Cell cell;
        std::uint32_t order = 0;
    };

    /// `walk` fills the empty route that it is given. Any thread may ask.
    template <typename Walk> std::vector<Cell> routeFrom(Cell cell, Moment moment, Walk walk) {
        const std::scoped_lock lock(mutex_);
        if (asked_ != std::pair(cell, moment)) {
            asked_.reset();
            route_.clear();
            walk(route_);
            asked_ = {cell, moment};
        }
        return route_;
    }

    /// Only within a walk. Adds the link's cell to the route, and those of the links that `parentOf` leads to.
    template <typename ParentOf> void addChain(ChainLink first, ParentOf parentOf) {
        const auto begin = std::ssize(route_);
        walked_.clear();
        auto shared = std::ranges::lower_bound(longestOrders_, first.order, std::greater());
        std::optional link = first;
        for (; link; link = parentOf(*link)) {
            shared = std::find_if(shared, longestOrders_.end(), [&](std::uint32_t old) { return old <= link->order; });
            if (shared != longestOrders_.end() && *shared == link->order) {
                break;
            }
            walked_.push_back(link->order);
            route_.push_back(link->cell);
        }
        const auto rest = link ? longestOrders_.end() - shared : 0;
        route_.insert(route_.end(), longestCells_.end() - rest, longestCells_.end());
        if (std::ssize(route_) - begin > std::ssize(longestCells_)) {
            walked_.insert(walked_.end(), longestOrders_.end() - rest, longestOrders_.end());
            longestCells_ = std::vector(route_.begin() + begin, route_.end());
            longestOrders_.swap(walked_);
        }
    }

private:
    std::mutex mutex_;
    std::optional<std::pair<Cell, Moment>> asked_;
    std::vector<Cell> route_;
    std::vector<std::uint32_t> walked_;
    std::vector<std::uint32_t> longestOrders_;
    std::vector<Cell> longestCells_;
};

} // namespace pathglass

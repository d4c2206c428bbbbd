#pragma once

#include "core/units/route.h"

namespace pathglass {

/// Cheapest routes by their two ends; the least recently used goes first. It is one flat array, because
/// every checkpoint copies it.
class PathCache {
public:
    explicit PathCache(int capacity = 0) : capacity_(capacity) {}

    /// Null if it is not there.
    RoutePtr find(Cell start, Cell goal);
    /// Of a route that reaches its goal.
    void add(RoutePtr route);
    /// New walls spoil only the routes that they block. An opening could better any route.
    void invalidate(const MoveMap& map, bool anyOpened);

    std::size_t size() const { return entries_.size(); }
    std::size_t bytes() const { return bytesOf(entries_); }

private:
    struct Entry {
        std::uint64_t ends;
        std::uint64_t lastUse;
        RoutePtr route;
    };

    int capacity_;
    std::uint64_t uses_ = 0;
    std::vector<Entry> entries_;
};

} // namespace pathglass

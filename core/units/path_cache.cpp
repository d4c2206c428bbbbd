#include "core/units/path_cache.h"

#include "core/search/open_entry.h"

namespace pathglass {
namespace {

std::uint64_t endsOf(Cell start, Cell goal) {
    return static_cast<std::uint64_t>(pack(start)) << 32U | static_cast<std::uint64_t>(pack(goal));
}

} // namespace

RoutePtr PathCache::find(Cell start, Cell goal) {
    const auto found = std::ranges::find(entries_, endsOf(start, goal), &Entry::ends);
    if (found == entries_.end()) {
        return nullptr;
    }
    found->lastUse = ++uses_;
    return found->route;
}

void PathCache::add(RoutePtr route) {
    if (capacity_ == 0 || find(route->cells.front(), route->goal)) {
        return;
    }
    Entry& entry = std::ssize(entries_) < capacity_ ? entries_.emplace_back()
                                                    : *std::ranges::min_element(entries_, {}, &Entry::lastUse);
    entry = {endsOf(route->cells.front(), route->goal), ++uses_, std::move(route)};
}

void PathCache::invalidate(const MoveMap& map, bool anyOpened) {
    std::erase_if(entries_, [&](const Entry& entry) { return anyOpened || entry.route->blockedAt(map); });
}

} // namespace pathglass

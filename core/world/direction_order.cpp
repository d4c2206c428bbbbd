#include "core/world/direction_order.h"

#include <numeric>

namespace pathglass {

DirectionOrder::DirectionOrder(const Lattice& lattice, int count, std::span<const std::uint8_t> first, bool reversed)
    : count_(count) {
    const std::span<std::uint8_t> used = std::span(directions_).first(count);
    std::iota(used.begin(), used.end(), 0);
    std::ranges::sort(used, {}, [&](std::uint8_t direction) {
        const auto points = [&](std::uint8_t named) { return kDirections[named] == lattice.heading(direction); };
        return std::pair(std::ranges::find_if(first, points), direction);
    });
    if (reversed) {
        std::ranges::reverse(used);
    }
    for (int place = 0; place < count; ++place) {
        places_[bitOf(directions_[place])] = bitOf(place);
    }
    for (unsigned directions = 1; directions < places_.size(); ++directions) {
        const unsigned rest = directions & (directions - 1);
        places_[directions] = places_[rest] | places_[directions ^ rest];
    }
}

} // namespace pathglass

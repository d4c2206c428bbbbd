#pragma once

#include "core/world/lattice.h"

#include <span>

namespace pathglass {

/// Some of a lattice's directions, in the order that a search looks in them.
class DirectionOrder {
public:
    DirectionOrder() = default;
    /// Of the first `count` directions, those that point as `first` says go first. Each is a place in kDirections.
    DirectionOrder(const Lattice& lattice, int count, std::span<const std::uint8_t> first, bool reversed);

    const std::uint8_t* begin() const { return directions_.data(); }
    const std::uint8_t* end() const { return begin() + count_; }
    int size() const { return count_; }
    int operator[](int place) const { return directions_[place]; }
    int placeOf(int direction) const { return std::countr_zero(placesOf(bitOf(direction))); }
    /// For a bit in each of some directions, a bit in each of their places.
    unsigned placesOf(unsigned directions) const { return places_[directions]; }

    template <typename Visit> void forEach(unsigned directions, Visit visit) const {
        forEachDirection(placesOf(directions), [&](int place) { visit((*this)[place]); });
    }

private:
    std::array<std::uint8_t, kDirectionCount> directions_{};
    std::array<std::uint8_t, 256> places_{};
    int count_ = 0;
};

} // namespace pathglass

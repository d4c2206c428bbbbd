#pragma once

#include "core/query/settings.h"

#include <concepts>
#include <cstdint>

namespace pathglass {

/// A cell in one word, x in the low half: adding two of them adds their coordinates.
enum class PackedCell : std::uint32_t {};

constexpr PackedCell pack(Cell cell) { return static_cast<PackedCell>(cell.y * 0x10000 + cell.x); }

constexpr Cell unpack(PackedCell packed) {
    const auto bits = static_cast<std::uint32_t>(packed);
    return {static_cast<int>(bits & 0xFFFFU), static_cast<int>(bits >> 16U)};
}

/// Under a tie rule that goes by name, the lower goes first. `graph` is null on a map.
inline std::uint32_t rankByName(Cell cell, Ties ties, const Graph* graph = nullptr) {
    if (graph != nullptr) {
        return graph->ranks()[Graph::indexOf(cell)];
    }
    return static_cast<std::uint32_t>(pack(ties == Ties::Column ? Cell{cell.y, cell.x} : cell));
}

struct OpenEntry {
    Cost key = 0;
    Cost g = 0;
    PackedCell cell{};
    /// Larger is newer, and the list sets it. Where ties go by name, whoever pushes the entry sets it to rankByName.
    std::uint32_t arrival = 0;
};

/// All but the arrival. Plain assignment reads two members at once, which stalls if they were only just written singly.
[[gnu::always_inline]] inline void copyMembers(const OpenEntry& from, OpenEntry& to) {
    to.key = from.key;
    to.cell = from.cell;
    to.g = from.g;
}

/// The one definition of pop order, which every open list and every trace follows.
struct PopsBefore {
    Ties ties = Ties::LowH;

    template <typename Entry> constexpr bool operator()(const Entry& a, const Entry& b) const {
        if (a.key != b.key) {
            return a.key < b.key;
        }
        // Of two equal keys, the one with more G in it has less H.
        if (ties == Ties::LowH && a.g != b.g) {
            return a.g > b.g;
        }
        if (ties == Ties::HighH && a.g != b.g) {
            return a.g < b.g;
        }
        return ties == Ties::Oldest || goesByName(ties) ? a.arrival < b.arrival : a.arrival > b.arrival;
    }
};

/// Whether the first pops before the second whatever their ages, given whether it would win a tie. It has no branch.
constexpr bool isAhead(Cost key, Cost otherKey, bool winsTie) { return key - static_cast<Cost>(winsTie) < otherKey; }

template <Ties Rule> struct PopsAfter {
    bool operator()(const OpenEntry& a, const OpenEntry& b) const { return PopsBefore{Rule}(b, a); }
};

/// Calls `work(popsAfter)`, so that the tie rule is looked at once and not at every comparison.
template <typename Work> void withTies(Ties ties, Work work) {
    switch (ties) {
    case Ties::LowH: work(PopsAfter<Ties::LowH>()); break;
    case Ties::HighH: work(PopsAfter<Ties::HighH>()); break;
    case Ties::Newest: work(PopsAfter<Ties::Newest>()); break;
    default: work(PopsAfter<Ties::Oldest>()); // a rank by name is compared as an age is
    }
}

/// Improving a cell pushes it again. The list drops the older entry when it finds that `isLive` fails.
template <typename List>
concept OpenList = requires(List list, OpenEntry entry, bool (*isLive)(const OpenEntry&)) {
    list.push(entry);
    { list.pop(entry, isLive) } -> std::same_as<bool>;
    list.forEach(isLive);
};

} // namespace pathglass

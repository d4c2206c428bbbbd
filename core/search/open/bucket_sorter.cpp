#include "core/search/open/bucket_sorter.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace pathglass {
namespace {

constexpr std::size_t kAtOnce = 16;

// A digest is the leading bits of an entry's key and tie, and then its place, so no two are equal.
constexpr int kPlaceBits = 7;
constexpr int kTieBits = 14;
constexpr int kKeyBits = 31 - kTieBits - kPlaceBits;
constexpr std::size_t kMostRanked = std::size_t{1} << kPlaceBits;
constexpr std::size_t kMostInserted = 4;

/// The shift that leaves so many bits of a value.
int shiftToFit(Cost value, int bits) {
    return std::max(0, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - bits);
}

/// Of two entries with equal keys, the one with less of this pops first.
template <Ties Rule> Cost tieOf(const OpenEntry& entry) {
    if constexpr (goesByName(Rule)) {
        return rankByName(unpack(entry.cell), Rule);
    }
    if constexpr (Rule == Ties::LowH) {
        return -entry.g;
    }
    return Rule == Ties::HighH ? entry.g : 0;
}

template <Ties Rule> bool beats(const OpenEntry& a, const OpenEntry& b) {
    return isAhead(a.key, b.key, tieOf<Rule>(a) < tieOf<Rule>(b));
}

/// Each entry's place is the number of those that pop after it. Counting them takes n² comparisons, but they are made
/// sixteen at a time.
template <Ties Rule>
void placeByRank(std::span<const OpenEntry> entries, OpenEntry* sorted, Cost endKey, int widthBits) {
    const int keyShift = std::max(0, widthBits - kKeyBits);
    // G is no more than the key, wherever ties go by it.
    const int tieShift =
        shiftToFit(goesByName(Rule) ? rankByName({kMaxSide - 1, kMaxSide - 1}, Rule) : endKey, kTieBits);
    const Cost startKey = endKey - (Cost{1} << widthBits);
    const std::size_t count = entries.size();

    std::array<std::int32_t, kMostRanked + kAtOnce> digests;
    std::array<std::int32_t, kMostRanked> places;
    for (std::size_t i = 0; i < count; ++i) {
        const auto key = static_cast<std::uint32_t>((entries[i].key - startKey) >> keyShift);
        const auto tie = static_cast<std::uint32_t>(tieOf<Rule>(entries[i]) >> tieShift) % (1U << kTieBits);
        const auto age = static_cast<std::uint32_t>(Rule == Ties::Oldest ? count - 1 - i : i);
        digests[i] = static_cast<std::int32_t>((key << kTieBits | tie) << kPlaceBits | age);
    }
    std::fill_n(&digests[count], kAtOnce, 0);
    for (std::size_t first = 0; first < count; first += kAtOnce) {
        std::array<std::int32_t, kAtOnce> later{};
        for (std::size_t other = 0; other < count; ++other) {
#pragma GCC unroll 4 // unrolled whole, it would not be vectorised
            for (std::size_t i = 0; i < kAtOnce; ++i) {
                later[i] += static_cast<std::int32_t>(digests[other] > digests[first + i]);
            }
        }
        std::ranges::copy(later, &places[first]);
    }
    for (std::size_t i = 0; i < count; ++i) {
        sorted[places[i]] = entries[i];
    }
}

/// An insertion sort, which keeps equals in their order. Gives up once it has moved `most` entries.
template <Ties Rule> bool mend(std::span<OpenEntry> entries, std::size_t most) {
    std::size_t moved = 0;
    for (std::size_t next = 1; next < entries.size(); ++next) {
        if (beats<Rule>(entries[next - 1], entries[next])) [[unlikely]] {
            const OpenEntry entry = entries[next];
            std::size_t place = next;
            for (; place > 0 && beats<Rule>(entries[place - 1], entry); --place) {
                entries[place] = entries[place - 1];
            }
            entries[place] = entry;
            moved += next - place;
            if (moved > most) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

void BucketSorter::sort(std::span<OpenEntry> entries, OpenEntry* sorted, Ties ties, Cost endKey, int widthBits) {
    switch (ties) {
    case Ties::LowH: sortBy<Ties::LowH>(entries, sorted, endKey, widthBits); break;
    case Ties::Oldest: sortBy<Ties::Oldest>(entries, sorted, endKey, widthBits); break;
    case Ties::Newest: sortBy<Ties::Newest>(entries, sorted, endKey, widthBits); break;
    case Ties::HighH: sortBy<Ties::HighH>(entries, sorted, endKey, widthBits); break;
    case Ties::Name: sortBy<Ties::Name>(entries, sorted, endKey, widthBits); break;
    case Ties::Column: sortBy<Ties::Column>(entries, sorted, endKey, widthBits); break;
    }
}

template <Ties Rule>
void BucketSorter::sortBy(std::span<OpenEntry> entries, OpenEntry* sorted, Cost endKey, int widthBits) {
    if (entries.size() <= kMostInserted) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            copyMembers(entries[Rule == Ties::Oldest ? i : entries.size() - 1 - i], sorted[i]);
        }
    } else if (entries.size() <= kMostRanked) {
        placeByRank<Rule>(entries, sorted, endKey, widthBits);
    } else {
        placeByDigits<Rule>(entries, sorted);
    }
    const std::span placed(sorted, entries.size());
    if (!mend<Rule>(placed, 8 * placed.size())) [[unlikely]] {
        for (std::size_t i = 0; i < placed.size(); ++i) {
            placed[i].arrival = static_cast<std::uint32_t>(i);
        }
        std::ranges::sort(placed, [](const OpenEntry& a, const OpenEntry& b) {
            return beats<Rule>(b, a) || (!beats<Rule>(a, b) && a.arrival < b.arrival);
        });
    }
}

/// A radix sort of two digits: the tie, and then the key.
template <Ties Rule> void BucketSorter::placeByDigits(std::span<OpenEntry> entries, OpenEntry* sorted) {
    const int digitBits = static_cast<int>(std::bit_width(entries.size())) + 1;
    std::span spare(sorted, entries.size());
    const auto pass = [&](auto valueOf) {
        Cost least = valueOf(entries.front());
        Cost most = least;
        for (const OpenEntry& entry : entries) {
            least = std::min(least, valueOf(entry));
            most = std::max(most, valueOf(entry));
        }
        if (least == most) {
            return;
        }
        const int shift = shiftToFit(most - least, digitBits);
        const auto digitOf = [=](const OpenEntry& entry) { return (most - valueOf(entry)) >> shift; };
        counts_.assign(static_cast<std::size_t>((most - least) >> shift) + 2, 0);
        for (const OpenEntry& entry : entries) {
            ++counts_[digitOf(entry) + 1];
        }
        std::partial_sum(counts_.begin(), counts_.end(), counts_.begin());
        for (const OpenEntry& entry : entries) {
            spare[counts_[digitOf(entry)]++] = entry;
        }
        std::swap(entries, spare);
    };
    if (Rule != Ties::Oldest) {
        std::ranges::reverse(entries);
    }
    pass([](const OpenEntry& entry) { return tieOf<Rule>(entry); });
    pass([](const OpenEntry& entry) { return entry.key; });
    if (entries.data() != sorted) {
        std::ranges::copy(entries, sorted);
    }
}

} // namespace pathglass

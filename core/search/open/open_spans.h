#pragma once

#include "core/search/open/open_heap.h"

#include <array>
#include <bit>

namespace pathglass {

/// The open list for a search that is often over in a few steps, and whose keys rise by any amount. A span of keys is
/// cut into buckets, of which only the front one is sorted, and the last takes every key beyond. When its turn comes,
/// it is dealt out over the next span. Starting afresh takes the same short time whatever was left waiting.
///
/// Under any tie rule but the low H, a heap takes every entry.
class OpenSpans {
public:
    /// Keys must never fall.
    void reset(Ties ties, Cost firstKey, std::optional<Cost> span) {
        bucketed_ = span && ties == Ties::LowH;
        heap_.reset(ties);
        shift_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(span.value_or(0)) / kBuckets));
        beginSpan(firstKey);
    }

    [[gnu::always_inline]] void push(const OpenEntry& entry) {
        if (!bucketed_) [[unlikely]] {
            pushOnHeap(entry);
        } else if (entry.key < frontEnd_) {
            insertInFront(entry);
        } else {
            pushBehind(entry);
        }
    }

    template <typename IsLive> [[gnu::always_inline]] bool pop(OpenEntry& entry, IsLive isLive) {
        do {
            if (frontSize_ == 0 && !refill()) [[unlikely]] {
                return false;
            }
            entry = front_[frontSize_--];
        } while (!isLive(entry));
        return true;
    }

    std::size_t bytes() const { return heap_.bytes() + bytesOf(front_, pool_, beyond_); }

private:
    /// A place in the pool. While an entry waits there, `arrival` links it to the next older one in its bucket.
    using Link = std::uint32_t;

    static constexpr Link kNone = 0;
    static constexpr unsigned kBuckets = 1024;
    static constexpr unsigned kWordBits = 64;
    static constexpr unsigned kFirstRoom = 256;
    static constexpr unsigned kInsertionSortLimit = 48;

    static bool beats(const OpenEntry& a, const OpenEntry& b) { return isAhead(a.key, b.key, a.g > b.g); }

    void beginSpan(Cost firstKey) {
        firstKey_ = firstKey;
        frontEnd_ = firstKey + (Cost{1} << shift_);
        occupied_ = {};
        occupiedWords_ = 0;
        frontSize_ = 0;
        poolUsed_ = 1;
    }

    [[gnu::noinline]] void pushOnHeap(OpenEntry entry) { heap_.push(entry); }
    [[gnu::noinline]] static unsigned grow(std::vector<OpenEntry>& entries) {
        entries.resize(2 * entries.size());
        return static_cast<unsigned>(entries.size());
    }

    /// It is the newest, which wins every full tie.
    [[gnu::always_inline]] void insertInFront(const OpenEntry& entry) {
        OpenEntry* place = &lengthenFront();
        for (; beats(place[-1], entry); --place) {
            *place = place[-1];
        }
        *place = entry;
    }

    OpenEntry& lengthenFront() {
        if (++frontSize_ == frontRoom_) [[unlikely]] {
            frontRoom_ = grow(front_);
        }
        return front_[frontSize_];
    }

    [[gnu::always_inline]] void pushBehind(const OpenEntry& entry) {
        const auto bucket = static_cast<unsigned>(std::min<Cost>((entry.key - firstKey_) >> shift_, kBuckets - 1));
        if (poolUsed_ == poolRoom_) [[unlikely]] {
            poolRoom_ = grow(pool_);
        }
        // The head of a bucket that is not occupied may be left from any earlier search.
        std::uint64_t& word = occupied_[bucket / kWordBits];
        const auto older = heads_[bucket] * static_cast<Link>(word >> bucket % kWordBits & 1U);
        pool_[poolUsed_] = {entry.key, entry.g, entry.cell, older};
        heads_[bucket] = poolUsed_++;
        word |= std::uint64_t{1} << bucket % kWordBits;
        occupiedWords_ |= 1U << bucket / kWordBits;
    }

    unsigned firstOccupied() const {
        const int word = std::countr_zero(occupiedWords_);
        return word * kWordBits + std::countr_zero(occupied_[word]);
    }

    /// Sorts the next bucket into the front, which is empty. False if there is none.
    [[gnu::always_inline]] bool refill() {
        if (occupiedWords_ == 0) [[unlikely]] {
            return refillFromHeap();
        }
        unsigned bucket = firstOccupied();
        if (bucket == kBuckets - 1) [[unlikely]] {
            dealOut();
            bucket = 0;
        }
        std::uint64_t& word = occupied_[bucket / kWordBits];
        word &= word - 1;
        occupiedWords_ ^= static_cast<unsigned>(word == 0) << bucket / kWordBits;
        frontEnd_ = firstKey_ + (Cost{bucket + 1} << shift_);
        front_[frontSize_ = 1] = pool_[heads_[bucket]];
        for (Link link = front_[1].arrival; link != kNone; link = pool_[link].arrival) {
            if (frontSize_ == kInsertionSortLimit) [[unlikely]] {
                sortIntoFront(link);
                break;
            }
            const OpenEntry& older = pool_[link];
            OpenEntry* slot = &front_[++frontSize_];
            for (; !beats(older, slot[-1]); --slot) {
                *slot = slot[-1];
            }
            *slot = older;
        }
        return true;
    }

    [[gnu::noinline]] bool refillFromHeap() {
        frontSize_ = static_cast<unsigned>(heap_.pop(front_[1], [](const OpenEntry&) { return true; }));
        return frontSize_ > 0;
    }

    /// The links of a bucket fall with age, so they can stand for the arrivals.
    [[gnu::noinline]] void sortIntoFront(Link link) {
        for (; link != kNone; link = pool_[link].arrival) {
            lengthenFront() = pool_[link];
        }
        std::ranges::sort(std::span(front_).subspan(1, frontSize_), PopsAfter<Ties::LowH>());
    }

    [[gnu::noinline]] void dealOut() {
        beyond_.clear();
        for (Link link = heads_.back(); link != kNone; link = pool_[link].arrival) {
            beyond_.push_back(pool_[link]);
        }
        beginSpan(std::ranges::min(beyond_, {}, &OpenEntry::key).key);
        std::for_each(beyond_.rbegin(), beyond_.rend(), [this](const OpenEntry& entry) { pushBehind(entry); });
    }

    /// From the last to pop to the first, after one that ends every insertion.
    std::vector<OpenEntry> front_ = std::vector<OpenEntry>(kFirstRoom, {.key = kInfinite});
    std::vector<OpenEntry> pool_ = std::vector<OpenEntry>(kFirstRoom);
    Cost firstKey_ = 0;
    Cost frontEnd_ = 0; ///< the lowest key behind the front
    unsigned frontSize_ = 0;
    unsigned frontRoom_ = kFirstRoom;
    Link poolUsed_ = 1;
    Link poolRoom_ = kFirstRoom;
    int shift_ = 0;
    unsigned occupiedWords_ = 0;
    bool bucketed_ = false;
    std::array<std::uint64_t, kBuckets / kWordBits> occupied_{};
    std::array<Link, kBuckets> heads_{};
    std::vector<OpenEntry> beyond_;
    OpenHeap heap_;
};

} // namespace pathglass

#pragma once

#include "core/memory/bytes.h"
#include "core/search/open/open_entry.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace pathglass {

/// A ring of narrow buckets, in which entries wait unsorted while their keys are above the front's. Keys may rise by a
/// bounded amount per move. An open list sorts each bucket as it becomes the front, and by then most entries that went
/// stale can be dropped without ever being compared.
class Buckets {
public:
    void reset(Cost firstKey, Cost largestRise) {
        for (std::size_t word = 0; word < kWords; ++word) {
            for (; occupied_[word] != 0; occupied_[word] &= occupied_[word] - 1) {
                heads_[word * kWordBits + std::countr_zero(occupied_[word])] = kNone;
            }
        }
        shift_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(largestRise) / (kBuckets - 2)));
        frontBucket_ = bucketOf(firstKey);
        poolUsed_ = 1;
        firstFree_ = kNone;
        if (pool_.empty()) {
            grow();
        }
    }

    bool isInFront(Cost key) const { return bucketOf(key) <= frontBucket_; }

    /// Only behind the front.
    [[gnu::always_inline]] void push(const OpenEntry& entry) {
        const std::size_t slot = bucketOf(entry.key) % kBuckets;
        const Link link = allocate();
        pool_[link] = {entry.key, entry.g, entry.cell, heads_[slot]};
        heads_[slot] = link;
        occupied_[slot / kWordBits] |= std::uint64_t{1} << (slot % kWordBits);
    }

    /// Makes the next bucket that holds anything the front. False if there is none.
    bool advance() {
        const std::size_t slot = frontBucket_ % kBuckets;
        std::size_t word = slot / kWordBits;
        std::uint64_t bits = occupied_[word] & (~std::uint64_t{0} << (slot % kWordBits));
        for (std::size_t tried = 0; bits == 0; ++tried) {
            if (tried == kWords) {
                return false;
            }
            word = (word + 1) % kWords;
            bits = occupied_[word];
        }
        const int bit = std::countr_zero(bits);
        occupied_[word] &= ~(std::uint64_t{1} << bit);
        frontBucket_ += (word * kWordBits + bit - slot) % kBuckets;
        return true;
    }

    /// After advance(): moves the front's live entries to the start of `front`, newest first, and returns their number.
    /// Their arrivals count down from kNewestDrained.
    template <typename IsLive> std::size_t drain(std::vector<OpenEntry>& front, IsLive isLive) {
        if (frontRoom_ < poolUsed_) [[unlikely]] {
            lengthen(front, poolUsed_);
            frontRoom_ = static_cast<Link>(front.size());
        }
        const Link head = std::exchange(heads_[frontBucket_ % kBuckets], kNone);
        std::size_t size = 0;
        Link last = head;
        for (Link link = head; link != kNone; link = pool_[link].arrival) {
            front[size] = pool_[link];
            front[size].arrival = kNewestDrained - static_cast<std::uint32_t>(size);
            size += static_cast<std::size_t>(isLive(pool_[link]));
            last = link;
        }
        pool_[last].arrival = std::exchange(firstFree_, head);
        return size;
    }

    template <typename Visit> void forEach(Visit visit) const {
        for (const Link head : heads_) {
            for (Link link = head; link != kNone; link = pool_[link].arrival) {
                visit(pool_[link]);
            }
        }
    }

    std::size_t bytes() const { return bytesOf(pool_); }

    [[gnu::noinline]] static void lengthen(std::vector<OpenEntry>& entries, std::size_t least) {
        entries.resize(std::max({std::size_t{256}, least, entries.size() * 2}));
    }

    static constexpr std::uint32_t kNewestDrained = 1U << 30U;

private:
    /// A place in the pool. While an entry waits there, `arrival` links it to the next older one.
    using Link = std::uint32_t;

    static constexpr Link kNone = 0;
    static constexpr std::size_t kBuckets = 1024;
    static constexpr std::size_t kWordBits = 64;
    static constexpr std::size_t kWords = kBuckets / kWordBits;

    /// 64 bits wide on every machine, as the keys are.
    std::uint64_t bucketOf(Cost key) const { return static_cast<std::uint64_t>(key) >> shift_; }

    void grow() { lengthen(pool_, 0); }

    [[gnu::always_inline]] Link allocate() {
        if (firstFree_ != kNone) [[likely]] {
            return std::exchange(firstFree_, pool_[firstFree_].arrival);
        }
        if (poolUsed_ == pool_.size()) {
            grow();
        }
        return poolUsed_++;
    }

    std::vector<OpenEntry> pool_;
    std::array<Link, kBuckets> heads_{};
    std::array<std::uint64_t, kWords> occupied_{};
    std::uint64_t frontBucket_ = 0;
    Link poolUsed_ = 1;
    Link frontRoom_ = 0; ///< the size of the one front that is drained to
    Link firstFree_ = kNone;
    int shift_ = 0;
};

} // namespace pathglass

#pragma once

#include "core/memory/bytes.h"
#include "core/search/open/bucket_sorter.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

namespace pathglass {

/// How keys go up over one move.
struct Rises {
    Cost largest = 0;
    /// Few lie between zero and this. While buckets are no wider, what joins the front mostly belongs on top of it.
    Cost small = 0;
    bool mayFall = false;
};

/// A ring of buckets, in which entries wait unsorted while their keys are above the front's. An open list takes each
/// bucket as it becomes the front, and by then most entries that went stale can be dropped without ever being compared.
///
/// The width of the buckets follows the search, so that each holds a few dozen entries: enough to share the cost of
/// taking a bucket, and few enough to sort without a branch.
class Buckets {
public:
    void reset(Cost firstKey, Rises rises);

    bool isInFront(Cost key) const { return key < frontEnd_; }

    /// The least key that the ring may not be able to hold.
    Cost horizon() const { return frontEnd_ + largestRise_; }
    std::size_t size() const;

    /// Only behind the front.
    [[gnu::always_inline]] void push(const OpenEntry& entry) {
        Place& end = ends_[bucketOf(entry.key) & slotMask_];
        const Place place = end;
        end = place + 1;
        copyMembers(entry, pool_[place]);
        if ((place + 1) % kChunkSize == 0) [[unlikely]] {
            addChunk(end);
        }
    }

    /// Makes the next bucket that holds a live entry the front. Puts those entries at the start of `front`, with the
    /// next to pop last and room for one more, and returns their number: 0 if no live entry is left.
    template <typename IsLive>
    [[gnu::noinline]] std::size_t advance(std::vector<OpenEntry>& front, Ties ties, const IsLive& isLive) {
        if (std::max(crowding_, waste_) > kPatience * static_cast<int>(slotMask_)) [[unlikely]] {
            changeWidth(crowding_ > waste_ ? shift_ - 1 : shift_ + 1);
        }
        const std::uint64_t first = bucketOf(frontEnd_);
        std::uint64_t next = first;
        std::size_t count = 0;
        for (; count == 0; ++next) {
            if (next - first > slotMask_) {
                return 0;
            }
            count = isEmpty(next & slotMask_) ? 0 : drain(next & slotMask_, 0, isLive);
        }
        frontEnd_ = static_cast<Cost>(next << shift_);
        lengthen(front, count + 1);
        if (count == 1) {
            copyMembers(drained_[0], front[0]);
        } else {
            sorter_.sort({drained_.data(), count}, front.data(), ties, frontEnd_, shift_);
        }
        judgeWidth({front.data(), count}, static_cast<int>(next - first));
        return count;
    }

    /// For a sorted front that has grown too long: halves the width if it can, and takes back the entries that are then
    /// behind the front. Returns how many are left.
    std::size_t takeBack(std::span<OpenEntry> front);

    template <typename Visit> void forEach(Visit visit) const {
        for (std::size_t slot = 0; slot <= slotMask_; ++slot) {
            forEachChunk(slot, [&](Place start, Place end) { std::for_each_n(&pool_[start], end - start, visit); });
        }
    }

    std::size_t bytes() const { return bytesOf(pool_, older_, drained_) + sorter_.bytes(); }

    static void lengthen(std::vector<OpenEntry>& entries, std::size_t least) {
        if (entries.size() < least) [[unlikely]] {
            grow(entries, least);
        }
    }

private:
    /// In the pool, which is cut into chunks. A bucket is a chain of them, and all but its newest are full.
    using Place = std::uint32_t;

    static constexpr Place kChunkSize = 64;
    static constexpr Place kNone = ~Place{0};
    static constexpr std::size_t kMostBuckets = 1024;
    /// A change of width moves every entry, so it waits until this much crowding or waste has built up for each bucket.
    static constexpr int kPatience = 12;

    /// 64 bits wide on every machine, as the keys are.
    std::uint64_t bucketOf(Cost key) const { return static_cast<std::uint64_t>(key) >> shift_; }

    /// Calls `visit(start, end)`, newest first.
    template <typename Visit> void forEachChunk(std::size_t slot, Visit visit) const {
        Place end = ends_[slot];
        for (Place start = end - end % kChunkSize; start != kNone; end = start + kChunkSize) {
            const Place older = older_[start / kChunkSize];
            visit(start, end);
            start = older;
        }
    }

    bool isEmpty(std::size_t slot) const {
        return ends_[slot] % kChunkSize == 0 && older_[ends_[slot] / kChunkSize] == kNone;
    }

    /// Empties a bucket. Its live entries follow the first `count` of drained_, newest first; returns the new count.
    template <typename IsLive> std::size_t drain(std::size_t slot, std::size_t count, const IsLive isLive) {
        forEachChunk(slot, [&](Place start, Place end) {
            lengthen(drained_, count + kChunkSize);
            OpenEntry* const kept = drained_.data();
            const OpenEntry* const oldest = &pool_[start];
            for (const OpenEntry* entry = oldest + (end - start); entry != oldest;) {
                copyMembers(*--entry, kept[count]);
                count += static_cast<std::size_t>(isLive(*entry));
            }
            if (end - start == kChunkSize) {
                older_[start / kChunkSize] = std::exchange(firstFree_, start);
            }
        });
        ends_[slot] -= ends_[slot] % kChunkSize;
        older_[ends_[slot] / kChunkSize] = kNone;
        return count;
    }

    /// After so many buckets gave this front.
    void judgeWidth(std::span<const OpenEntry> front, int buckets) {
        const int count = static_cast<int>(front.size());
        // Narrow buckets are not made narrower for the sake of equal keys, which no width parts.
        const Cost middle = front[front.size() / 2].key;
        const int mixed = static_cast<int>(front.front().key != middle) & static_cast<int>(front.back().key != middle);
        const int wouldHelp = (mixed & static_cast<int>(shift_ > leastShift_)) | static_cast<int>(shift_ > smallShift_);
        crowding_ = std::max(0, crowding_ + count * wouldHelp - buckets * manyEntries_);
        waste_ = std::max(0, waste_ + buckets * fewEntries_ - count);
    }

    static void grow(std::vector<OpenEntry>& entries, std::size_t least);
    void addChunk(Place& end);
    void useChunks(std::size_t count);
    void layOut(int shift);
    void changeWidth(int shift);

    std::vector<OpenEntry> pool_;
    std::vector<Place> older_; ///< for each chunk, the start of the next in its bucket, or among the free ones
    std::vector<OpenEntry> drained_;
    BucketSorter sorter_;
    Cost frontEnd_ = 0; ///< the least key that is behind the front
    Cost largestRise_ = 0;
    std::size_t slotMask_ = 0;
    std::size_t chunksUsed_ = 0;
    Place firstFree_ = kNone;
    int shift_ = 0;      ///< a bucket is 2 to this power wide
    int leastShift_ = 0; ///< at which the ring still spans the largest rise
    int smallShift_ = 0;
    int fewEntries_ = 0; ///< for a bucket of the present width
    int manyEntries_ = 0;
    int crowding_ = 0;                       ///< by how many entries the latest buckets have had too many, in all
    int waste_ = 0;                          ///< or too few
    std::array<Place, kMostBuckets> ends_{}; ///< where each bucket's next entry goes
};

} // namespace pathglass

#include "core/search/open/buckets.h"

#include <bit>

namespace pathglass {
namespace {

/// Keys may end part of the way into a bucket, and after a change of width the front may too.
constexpr std::size_t kSpareBuckets = 2;

/// Of entries in a bucket. Halving or doubling one that is out of bounds brings it within them.
struct Occupancy {
    int few;
    int many;
};
constexpr Occupancy kWhenNarrow{16, 44};
/// For buckets wider than a small rise, into which new entries must sink. Those pay only on an almost empty list.
constexpr Occupancy kWhenWide{3, 9};

int bitsOf(Cost cost) { return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(cost))); }

} // namespace

void Buckets::reset(Cost firstKey, Rises rises) {
    largestRise_ = rises.largest;
    leastShift_ = bitsOf(rises.largest / static_cast<Cost>(kMostBuckets - kSpareBuckets));
    smallShift_ = std::max(leastShift_, bitsOf(rises.small) - 1);
    layOut(smallShift_);
    frontEnd_ = static_cast<Cost>((bucketOf(firstKey) + 1) << shift_);
}

std::size_t Buckets::takeBack(std::span<OpenEntry> front) {
    if (shift_ == leastShift_) {
        return front.size();
    }
    const Cost half = Cost{1} << (shift_ - 1);
    changeWidth(shift_ - 1);
    // It must still hold its least key, or the ring would not reach as far as keys can rise.
    frontEnd_ -= front.back().key < frontEnd_ - half ? half : 0;
    const auto kept = std::ranges::find_if(front, [this](const OpenEntry& entry) { return isInFront(entry.key); });
    std::for_each(front.begin(), kept, [this](const OpenEntry& entry) { push(entry); });
    return std::shift_left(front.begin(), front.end(), kept - front.begin()) - front.begin();
}

std::size_t Buckets::size() const {
    std::size_t count = 0;
    for (std::size_t slot = 0; slot <= slotMask_; ++slot) {
        forEachChunk(slot, [&](Place start, Place end) { count += end - start; });
    }
    return count;
}

void Buckets::grow(std::vector<OpenEntry>& entries, std::size_t least) {
    entries.resize(std::max({std::size_t{2} * kChunkSize, least, entries.size() * 2}));
}

void Buckets::addChunk(Place& end) {
    Place start = firstFree_;
    if (start == kNone) {
        start = static_cast<Place>(chunksUsed_) * kChunkSize;
        useChunks(chunksUsed_ + 1);
    } else {
        firstFree_ = older_[start / kChunkSize];
    }
    older_[start / kChunkSize] = std::exchange(end, start) - kChunkSize;
}

void Buckets::useChunks(std::size_t count) {
    lengthen(pool_, count * kChunkSize);
    older_.resize(pool_.size() / kChunkSize);
    chunksUsed_ = count;
}

void Buckets::layOut(int shift) {
    const std::size_t slots = std::bit_ceil(static_cast<std::size_t>(largestRise_ >> shift) + kSpareBuckets);
    useChunks(slots);
    for (std::size_t slot = 0; slot < slots; ++slot) {
        ends_[slot] = static_cast<Place>(slot) * kChunkSize;
        older_[slot] = kNone;
    }
    shift_ = shift;
    slotMask_ = slots - 1;
    firstFree_ = kNone;
    crowding_ = waste_ = 0;
    // Once a bucket or two span every rise, there is no point in wider ones.
    fewEntries_ = slots <= 2 * kSpareBuckets ? 0 : (shift < smallShift_ ? kWhenNarrow : kWhenWide).few;
    manyEntries_ = (shift <= smallShift_ ? kWhenNarrow : kWhenWide).many;
}

void Buckets::changeWidth(int shift) {
    std::size_t count = 0;
    for (std::size_t slot = 0; slot <= slotMask_; ++slot) {
        count = drain(slot, count, [](const OpenEntry& /*entry*/) { return true; });
    }
    layOut(shift);
    frontEnd_ = static_cast<Cost>(bucketOf(frontEnd_) << shift_);
    while (count > 0) {
        push(drained_[--count]);
    }
}

} // namespace pathglass

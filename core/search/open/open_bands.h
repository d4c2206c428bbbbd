#pragma once

#include "core/search/open/buckets.h"

#include <optional>

namespace pathglass {

/// The tuned loop's open list for any key and any tie rule. Where keys rise by a bounded amount, only the front bucket
/// is in order; otherwise everything is in the front.
///
/// The front is a sorted stack, a sorted queue and a heap. An entry goes on the stack or the queue if that keeps it
/// sorted, as nearly every entry does under the tie rules that go by age.
///
/// Keys that fall go into the front too. Once its heap has cost as much as starting again would, every entry is put
/// aside in order, and the buckets begin anew at the lowest key. They take the entries back as they come within reach.
class OpenBands {
public:
    void reset(Ties ties, Cost firstKey, std::optional<Rises> rises) {
        ties_ = ties;
        banded_ = rises.has_value();
        rises_ = rises.value_or(Rises{});
        aside_.clear();
        beginAt(firstKey);
    }

    [[gnu::always_inline]] void push(const OpenEntry& entry) {
        if (banded_ && !buckets_.isInFront(entry.key)) {
            buckets_.push(entry);
        } else {
            pushAny(entry.key, entry.g, entry.cell);
        }
    }

    template <typename IsLive> [[gnu::always_inline]] bool pop(OpenEntry& entry, const IsLive& isLive) {
        for (;;) {
            if (const OpenEntry* next = offStack_ == 0 && stackSize_ > 0 ? &stack_[--stackSize_] : popAny()) {
                copyMembers(*next, entry);
                if (isLive(entry)) {
                    return true;
                }
            } else if (!banded_ || !(rises_.mayFall ? refill(IsLive(isLive)) : advance(isLive))) {
                return false;
            }
        }
    }

    template <typename Visit> void forEach(Visit visit) const {
        std::for_each_n(stack_.begin(), stackSize_, visit);
        std::ranges::for_each(std::span(queue_).subspan(queueTaken_), visit);
        std::ranges::for_each(wave_, visit);
        std::ranges::for_each(heap_, visit);
        std::ranges::for_each(aside_, visit);
        buckets_.forEach(visit);
    }

    std::size_t bytes() const { return buckets_.bytes() + bytesOf(stack_, queue_, wave_, heap_, aside_); }

private:
    static constexpr std::size_t kEndless = ~std::size_t{0};
    static constexpr std::size_t kSmallHeap = 8;
    static constexpr std::size_t kLeastPatience = 32;

    template <typename IsLive> bool advance(const IsLive& isLive) {
        return takeFront(buckets_.advance(stack_, ties_, IsLive(isLive)));
    }

    /// Where keys may fall, after popAny() gave nothing. False if no entry is left.
    template <typename IsLive> [[gnu::noinline]] bool refill(const IsLive isLive) {
        if (offStack_ > 0) {
            const std::size_t first = aside_.size();
            patience_ = kEndless;
            do {
                while (const OpenEntry* entry = popAny()) {
                    if (isLive(*entry)) {
                        aside_.push_back(*entry);
                    }
                }
            } while (advance(isLive));
            std::reverse(aside_.begin() + static_cast<std::ptrdiff_t>(first), aside_.end());
        } else if (advance(isLive)) {
            takeBackNear();
            return true;
        }
        if (aside_.empty()) {
            return false;
        }
        beginAt(aside_.back().key);
        takeBackNear();
        return true;
    }

    void beginAt(Cost key);
    void takeBackNear();
    bool isOutOfPatience();

    // Out of line, because the tuned loop is compiled many times over.
    void pushAny(Cost key, Cost g, PackedCell cell);
    /// Null if the front is empty, or if it is time to start again. The entry stays where it is until the next change.
    const OpenEntry* popAny();
    /// After so many entries were put on the stack. False if there were none.
    bool takeFront(std::size_t count);

    template <typename After> [[gnu::always_inline]] inline void pushInFront(OpenEntry entry, After after);
    template <typename After> [[gnu::always_inline]] inline const OpenEntry* popFront(After after);

    Buckets buckets_;
    std::vector<OpenEntry> stack_;
    std::vector<OpenEntry> queue_;
    std::vector<OpenEntry> wave_; ///< a second stack, for the next G while ties go to the higher H
    std::vector<OpenEntry> heap_;
    std::vector<OpenEntry> aside_; ///< beyond the buckets' reach, with the next to pop last
    Rises rises_;
    std::size_t dearPops_ = 0; ///< from a heap that was not small, since the buckets began
    std::size_t patience_ = 0;
    std::size_t stackSize_ = 0;
    std::size_t queueTaken_ = 0;
    std::size_t offStack_ = 0; ///< how many of the front's entries are elsewhere
    OpenEntry popped_;
    std::uint32_t arrivals_ = 0;
    Ties ties_ = Ties::LowH;
    bool banded_ = false;
};

} // namespace pathglass

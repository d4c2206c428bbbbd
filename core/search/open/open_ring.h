#pragma once

#include "core/search/open/buckets.h"

namespace pathglass {

/// The open list for keys that rise by a bounded amount per move, with ties going to the low H. A new entry then nearly
/// always goes first among its equals, so the front is a sorted stack.
class OpenRing {
public:
    void reset(Cost firstKey, Cost largestRise) {
        buckets_.reset(firstKey, largestRise);
        frontSize_ = 0;
    }

    [[gnu::always_inline]] void push(const OpenEntry& entry) {
        if (buckets_.isInFront(entry.key)) {
            insertInFront(entry);
        } else {
            buckets_.push(entry);
        }
    }

    template <typename IsLive> bool pop(OpenEntry& entry, IsLive isLive) {
        do {
            while (frontSize_ == 0) {
                if (!buckets_.advance()) {
                    return false;
                }
                frontSize_ = buckets_.drain(front_, isLive);
                sortFront();
            }
            entry = front_[--frontSize_];
        } while (!isLive(entry));
        return true;
    }

    template <typename Visit> void forEach(Visit visit) const {
        std::for_each_n(front_.begin(), frontSize_, visit);
        buckets_.forEach(visit);
    }

    std::size_t bytes() const { return buckets_.bytes() + bytesOf(front_); }

private:
    static constexpr std::size_t kInsertionSortLimit = 48;

    /// The newest entry wins every full tie, so it sinks only below those that are strictly ahead.
    void insertInFront(const OpenEntry& entry) {
        if (frontSize_ == front_.size()) [[unlikely]] {
            Buckets::lengthen(front_, 0);
        }
        std::size_t place = frontSize_++;
        for (; place > 0 && isAhead(front_[place - 1], entry); --place) {
            front_[place] = front_[place - 1];
        }
        front_[place] = entry;
    }

    static bool isAhead(const OpenEntry& a, const OpenEntry& b) { return a.key - static_cast<Cost>(a.g > b.g) < b.key; }

    /// Leaves the next to pop at the back.
    void sortFront() {
        if (frontSize_ > kInsertionSortLimit) {
            std::sort(front_.begin(), front_.begin() + static_cast<std::ptrdiff_t>(frontSize_),
                      [](const OpenEntry& a, const OpenEntry& b) { return PopsBefore{}(b, a); });
            return;
        }
        for (std::size_t next = 1; next < frontSize_; ++next) {
            const OpenEntry older = front_[next];
            std::size_t place = next;
            for (; place > 0 && !isAhead(older, front_[place - 1]); --place) {
                front_[place] = front_[place - 1];
            }
            front_[place] = older;
        }
    }

    Buckets buckets_;
    std::vector<OpenEntry> front_;
    std::size_t frontSize_ = 0;
};

} // namespace pathglass

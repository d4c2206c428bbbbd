#pragma once

#include "core/search/open/buckets.h"

#include <optional>

namespace pathglass {

/// The tuned loop's open list for any key and any tie rule. Where keys rise by a bounded amount, only the front bucket
/// is in order; otherwise everything is in the front.
///
/// The front is a sorted stack, a sorted queue and a heap. An entry goes on the stack or the queue if that keeps it
/// sorted, as nearly every entry does under the tie rules that go by age.
class OpenBands {
public:
    void reset(Ties ties, Cost firstKey, std::optional<Cost> largestRise) {
        ties_ = ties;
        banded_ = largestRise.has_value();
        buckets_.reset(firstKey, largestRise.value_or(0));
        heap_.clear();
        wave_.clear();
        queue_.clear();
        queueTaken_ = stackSize_ = 0;
        arrivals_ = Buckets::kNewestDrained;
    }

    void push(const OpenEntry& entry) {
        if (banded_ && !buckets_.isInFront(entry.key)) {
            buckets_.push(entry);
        } else {
            pushAny(entry);
        }
    }

    template <typename IsLive> bool pop(OpenEntry& entry, IsLive isLive) {
        for (;;) {
            const bool popped = popAny(entry);
            if (popped && isLive(entry)) {
                return true;
            }
            if (!popped && !refill(isLive)) {
                return false;
            }
        }
    }

    template <typename Visit> void forEach(Visit visit) const {
        std::for_each_n(stack_.begin(), stackSize_, visit);
        std::ranges::for_each(std::span(queue_).subspan(queueTaken_), visit);
        std::ranges::for_each(wave_, visit);
        std::ranges::for_each(heap_, visit);
        buckets_.forEach(visit);
    }

    std::size_t bytes() const { return buckets_.bytes() + bytesOf(stack_, queue_, wave_, heap_); }

private:
    // Out of line, because the tuned loop is compiled many times over and must leave room to inline the ring.
    [[gnu::noinline, gnu::flatten]] bool popAny(OpenEntry& entry) {
        bool popped = false;
        withTies(ties_, [&](auto after) { popped = banded_ ? popFront(entry, after) : popHeap(entry, after); });
        return popped;
    }

    [[gnu::noinline, gnu::flatten]] void pushAny(OpenEntry entry) {
        entry.arrival = goesByName(ties_) ? rankByName(unpack(entry.cell), ties_) : ++arrivals_;
        withTies(ties_, [&](auto after) { pushInFront(entry, after); });
    }

    template <typename After> void pushInFront(const OpenEntry& entry, After after) {
        if (banded_ && (stackSize_ == 0 || after(stack_[stackSize_ - 1], entry))) {
            if (stackSize_ == stack_.size()) [[unlikely]] {
                Buckets::lengthen(stack_, 0);
            }
            stack_[stackSize_++] = entry;
        } else if (banded_ && ties_ == Ties::HighH && (wave_.empty() || after(wave_.back(), entry))) {
            wave_.push_back(entry);
        } else if (banded_ && (queueTaken_ == queue_.size() || after(entry, queue_.back()))) {
            queue_.push_back(entry);
        } else {
            heap_.push_back(entry);
            std::push_heap(heap_.begin(), heap_.end(), after);
        }
    }

    template <typename After> bool popHeap(OpenEntry& entry, After after) {
        if (heap_.empty()) {
            return false;
        }
        std::pop_heap(heap_.begin(), heap_.end(), after);
        entry = heap_.back();
        heap_.pop_back();
        return true;
    }

    template <typename After> bool popFront(OpenEntry& entry, After after) {
        const OpenEntry* best = stackSize_ > 0 ? &stack_[stackSize_ - 1] : nullptr;
        const auto beats = [&](const OpenEntry& other) { return best == nullptr || after(*best, other); };
        const bool queued = queueTaken_ < queue_.size() && beats(queue_[queueTaken_]);
        best = queued ? &queue_[queueTaken_] : best;
        const bool waved = !wave_.empty() && beats(wave_.back());
        best = waved ? &wave_.back() : best;
        if (!heap_.empty() && beats(heap_.front())) {
            return popHeap(entry, after);
        }
        if (best == nullptr) {
            return false;
        }
        entry = *best;
        if (waved) {
            wave_.pop_back();
        } else {
            queued ? ++queueTaken_ : --stackSize_;
        }
        return true;
    }

    /// False if nothing live is left.
    template <typename IsLive> bool refill(IsLive isLive) {
        queue_.clear();
        queueTaken_ = 0;
        arrivals_ = Buckets::kNewestDrained;
        while (stackSize_ == 0) {
            if (!buckets_.advance()) {
                return false;
            }
            stackSize_ = buckets_.drain(stack_, isLive);
        }
        sortStack();
        return true;
    }

    [[gnu::noinline]] void sortStack() {
        const std::span<OpenEntry> drained = std::span(stack_).first(stackSize_);
        for (std::size_t i = 0; goesByName(ties_) && i < stackSize_; ++i) {
            drained[i].arrival = rankByName(unpack(drained[i].cell), ties_);
        }
        if (ties_ != Ties::Oldest) {
            std::ranges::reverse(drained);
        }
        withTies(ties_, [&](auto after) {
            if (!std::is_sorted(drained.begin(), drained.end(), after)) {
                std::sort(drained.begin(), drained.end(), after);
            }
        });
    }

    Buckets buckets_;
    std::vector<OpenEntry> stack_;
    std::vector<OpenEntry> queue_;
    std::vector<OpenEntry> wave_; ///< a second stack, for the next G while ties go to the higher H
    std::vector<OpenEntry> heap_;
    std::size_t stackSize_ = 0;
    std::size_t queueTaken_ = 0;
    std::uint32_t arrivals_ = 0;
    Ties ties_ = Ties::LowH;
    bool banded_ = false;
};

} // namespace pathglass

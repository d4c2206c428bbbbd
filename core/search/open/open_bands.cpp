#include "core/search/open/open_bands.h"

namespace pathglass {

void OpenBands::beginAt(Cost key) {
    buckets_.reset(key, rises_);
    heap_.clear();
    wave_.clear();
    queue_.clear();
    queueTaken_ = stackSize_ = offStack_ = dearPops_ = 0;
    arrivals_ = 0;
    patience_ = rises_.mayFall ? kLeastPatience : kEndless;
}

void OpenBands::takeBackNear() {
    const Cost horizon = buckets_.horizon();
    auto near = aside_.end();
    while (near != aside_.begin() && near[-1].key < horizon) {
        --near;
    }
    // Of two that tie, the older must be pushed first.
    if (ties_ == Ties::Oldest) {
        std::reverse(near, aside_.end());
    }
    std::for_each(near, aside_.end(), [this](const OpenEntry& entry) { push(entry); });
    aside_.erase(near, aside_.end());
}

bool OpenBands::isOutOfPatience() {
    constexpr std::size_t kMovedForOnePop = 4; // about as dear
    patience_ = (stackSize_ + offStack_ + buckets_.size()) / kMovedForOnePop;
    return dearPops_ >= patience_;
}

void OpenBands::pushAny(Cost key, Cost g, PackedCell cell) {
    const std::uint32_t arrival = goesByName(ties_) ? rankByName(unpack(cell), ties_) : ++arrivals_;
    withTies(ties_, [&](auto after) { pushInFront({key, g, cell, arrival}, after); });
}

const OpenEntry* OpenBands::popAny() {
    const OpenEntry* next = nullptr;
    withTies(ties_, [&](auto after) { next = popFront(after); });
    return next;
}

bool OpenBands::takeFront(std::size_t count) {
    queue_.clear();
    queueTaken_ = 0;
    stackSize_ = count;
    arrivals_ = static_cast<std::uint32_t>(count);
    const Ties ties = ties_;
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t byAge = ties == Ties::Oldest ? static_cast<std::uint32_t>(count) - i : i;
        stack_[i].arrival = goesByName(ties) ? rankByName(unpack(stack_[i].cell), ties) : byAge;
    }
    return count > 0;
}

template <typename After> void OpenBands::pushInFront(const OpenEntry entry, After after) {
    const auto append = [&](std::vector<OpenEntry>& entries) {
        entries.emplace_back();
        copyMembers(entry, entries.back());
        entries.back().arrival = entry.arrival;
        ++offStack_;
    };
    if (banded_ && (stackSize_ == 0 || after(stack_[stackSize_ - 1], entry))) {
        Buckets::lengthen(stack_, stackSize_ + 1);
        copyMembers(entry, stack_[stackSize_]);
        stack_[stackSize_++].arrival = entry.arrival;
    } else if (banded_ && ties_ == Ties::HighH && (wave_.empty() || after(wave_.back(), entry))) {
        append(wave_);
    } else if (banded_ && (queueTaken_ == queue_.size() || after(entry, queue_.back()))) {
        append(queue_);
    } else {
        append(heap_);
        std::push_heap(heap_.begin(), heap_.end(), after);
    }
}

template <typename After> const OpenEntry* OpenBands::popFront(After after) {
    const OpenEntry* best = stackSize_ > 0 ? &stack_[stackSize_ - 1] : nullptr;
    const auto beats = [&](const OpenEntry& other) { return best == nullptr || after(*best, other); };
    const bool queued = queueTaken_ < queue_.size() && beats(queue_[queueTaken_]);
    best = queued ? &queue_[queueTaken_] : best;
    const bool waved = !wave_.empty() && beats(wave_.back());
    best = waved ? &wave_.back() : best;
    if (!heap_.empty() && beats(heap_.front())) {
        dearPops_ += static_cast<std::size_t>(heap_.size() > kSmallHeap);
        if (dearPops_ > patience_ && isOutOfPatience()) [[unlikely]] {
            return nullptr;
        }
        popped_ = heap_.front();
        std::pop_heap(heap_.begin(), heap_.end(), after);
        heap_.pop_back();
    } else if (waved) {
        copyMembers(*best, popped_);
        wave_.pop_back();
    } else if (queued) {
        ++queueTaken_;
        --offStack_;
        return best;
    } else {
        stackSize_ -= static_cast<std::size_t>(best != nullptr);
        return best;
    }
    --offStack_;
    return &popped_;
}

} // namespace pathglass

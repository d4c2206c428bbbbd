#pragma once

#include "core/memory/bytes.h"
#include "core/search/open/open_entry.h"

#include <algorithm>
#include <vector>

namespace pathglass {

/// The open list for any key and any tie rule.
class OpenHeap {
public:
    void reset(Ties ties) {
        entries_.clear();
        ties_ = ties;
        arrivals_ = 0;
    }

    void push(OpenEntry entry) {
        entry.arrival = goesByName(ties_) ? entry.arrival : arrivals_++;
        entries_.push_back(entry);
        withTies(ties_, [this](auto popsAfter) { std::push_heap(entries_.begin(), entries_.end(), popsAfter); });
    }

    template <typename IsLive> bool pop(OpenEntry& entry, IsLive isLive) {
        while (!entries_.empty()) {
            withTies(ties_, [this](auto popsAfter) { std::pop_heap(entries_.begin(), entries_.end(), popsAfter); });
            entry = entries_.back();
            entries_.pop_back();
            if (isLive(entry)) {
                return true;
            }
        }
        return false;
    }

    template <typename Visit> void forEach(Visit visit) const { std::ranges::for_each(entries_, visit); }

    bool empty() const { return entries_.empty(); }
    /// Of any entry, live or not.
    Cost lowestKey() const { return entries_.front().key; }
    std::size_t bytes() const { return bytesOf(entries_); }

private:
    std::vector<OpenEntry> entries_;
    Ties ties_ = Ties::LowH;
    std::uint32_t arrivals_ = 0;
};

} // namespace pathglass

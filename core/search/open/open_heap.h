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
        withOrder([this](auto popsAfter) { std::push_heap(entries_.begin(), entries_.end(), popsAfter); });
    }

    template <typename IsLive> bool pop(OpenEntry& entry, IsLive isLive) {
        while (!entries_.empty()) {
            withOrder([this](auto popsAfter) { std::pop_heap(entries_.begin(), entries_.end(), popsAfter); });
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
    template <Ties Rule> struct PopsAfter {
        bool operator()(const OpenEntry& a, const OpenEntry& b) const { return PopsBefore{Rule}(b, a); }
    };

    /// The tie rule is looked at once, and not at every comparison.
    template <typename Sift> void withOrder(Sift sift) const {
        switch (ties_) {
        case Ties::LowH: sift(PopsAfter<Ties::LowH>()); break;
        case Ties::HighH: sift(PopsAfter<Ties::HighH>()); break;
        case Ties::Name:
        case Ties::Column:
        case Ties::Oldest: sift(PopsAfter<Ties::Oldest>()); break;
        case Ties::Newest: sift(PopsAfter<Ties::Newest>()); break;
        }
    }

    std::vector<OpenEntry> entries_;
    Ties ties_ = Ties::LowH;
    std::uint32_t arrivals_ = 0;
};

} // namespace pathglass

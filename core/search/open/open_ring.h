#pragma once

#include "core/search/open/buckets.h"

namespace pathglass {

/// The open list for keys that rise by a bounded amount per move, with ties going to the low H or the newest. A new
/// entry then nearly always goes first among its equals, so the front is a sorted stack.
class OpenRing {
public:
    static bool serves(Ties ties) { return ties == Ties::LowH || ties == Ties::Newest; }

    void reset(Ties ties, Cost firstKey, Rises rises) {
        ties_ = ties;
        byG_ = static_cast<Cost>(ties == Ties::LowH);
        buckets_.reset(firstKey, rises);
        setFrontSize(0);
    }

    [[gnu::always_inline]] void push(const OpenEntry& entry) {
        if (!buckets_.isInFront(entry.key)) {
            buckets_.push(entry);
            return;
        }
        OpenEntry* const top = end_++;
        copyMembers(entry, *top);
        if ((top != front_.data() && beats(top[-1], entry)) || end_ == std::to_address(front_.end())) {
            sinkTop();
        }
    }

    template <typename IsLive> [[gnu::always_inline]] bool pop(OpenEntry& entry, const IsLive& isLive) {
        do {
            if (end_ == front_.data()) [[unlikely]] {
                const std::size_t count = buckets_.advance(front_, ties_, IsLive(isLive));
                end_ = front_.data() + count;
                if (count == 0) {
                    return false;
                }
            }
            copyMembers(*--end_, entry);
        } while (!isLive(entry));
        return true;
    }

    template <typename Visit> void forEach(Visit visit) const {
        std::for_each_n(front_.data(), end_ - front_.data(), visit);
        buckets_.forEach(visit);
    }

    std::size_t bytes() const { return buckets_.bytes() + bytesOf(front_); }

private:
    static constexpr std::ptrdiff_t kLongSink = 32;

    bool beats(const OpenEntry& a, const OpenEntry& b) const {
        return isAhead(a.key, b.key, (static_cast<Cost>(a.g > b.g) & byG_) != 0);
    }

    /// The newest entry wins every full tie, so it sinks only below those that are strictly ahead. This also makes room
    /// for the next.
    [[gnu::noinline]] void sinkTop() {
        OpenEntry* const top = end_ - 1;
        OpenEntry entry;
        copyMembers(*top, entry);
        OpenEntry* place = top;
        for (; place != front_.data() && beats(place[-1], entry); --place) {
            *place = place[-1];
        }
        *place = entry;
        const std::span front(front_.data(), end_);
        setFrontSize(top - place > kLongSink ? buckets_.takeBack(front) : front.size());
    }

    /// With room for one more.
    void setFrontSize(std::size_t size) {
        Buckets::lengthen(front_, size + 1);
        end_ = front_.data() + size;
    }

    Buckets buckets_;
    std::vector<OpenEntry> front_;
    OpenEntry* end_ = nullptr; ///< of the front; reset() sets it, so a copy is of use only after that
    Cost byG_ = 1;
    Ties ties_ = Ties::LowH;
};

} // namespace pathglass

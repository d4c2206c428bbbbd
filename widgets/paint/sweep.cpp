#include "widgets/paint/sweep.h"

#include "widgets/paint/per_thread.h"

namespace pathglass {
namespace {

struct SweepKey {
    std::weak_ptr<const Recording> recording; ///< a later one may get the same address
    Sweep::Subject subject;

    bool expired() const { return recording.expired(); }
    bool operator==(const SweepKey& other) const { return subject == other.subject; }
};

} // namespace

void Sweep::fill(int step, std::span<QRgb> pixels) const {
    const auto now = static_cast<float>(step);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        pixels[i] = before[i] ^ ((before[i] ^ after[i]) & -static_cast<QRgb>(closedAt[i] <= now));
    }
}

Sweep* keptSweep(const RecordingPtr& recording, Sweep::Subject subject) {
    // Every search side by side, and the minimap.
    constexpr std::size_t kMostKept = kMaxComparisons + 2;
    bool isNew = false;
    Sweep& sweep = remembered<kMostKept>(SweepKey{recording, std::move(subject)}, [&] {
        isNew = true;
        return Sweep();
    });
    return isNew ? nullptr : &sweep;
}

} // namespace pathglass

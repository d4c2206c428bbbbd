#include "core/search/open/open_bands.h"
#include "core/search/open/open_queue.h"
#include "tests/support/test_program.h"

#include <random>
#include <set>

using namespace pathglass;

namespace {

constexpr Rises kTrialRises{.largest = 4 * kUnitCost, .small = kUnitCost / 2};

constexpr Cost kFirstTrialKey = 50'000 * kUnitCost;

/// How the keys of a made-up search rise. Between them they take every way of sorting a bucket.
enum class RiseKind : std::uint8_t { FewValues, Any, Tiny, Clustered, PastTheRing, Falling, FallingToTies };

Cost anyRise(RiseKind kind, std::mt19937& random) {
    const auto upTo = [&](Cost most) { return static_cast<Cost>(random()) % (most + 1); };
    switch (kind) {
    case RiseKind::FewValues: return upTo(2) * kTrialRises.largest / 2;
    case RiseKind::Any: return upTo(kTrialRises.largest);
    case RiseKind::Tiny: return upTo(kTrialRises.largest) >> upTo(24);
    case RiseKind::Clustered: return upTo(3) * kUnitCost + upTo(3);
    case RiseKind::Falling: return upTo(kTrialRises.largest) - (upTo(400) == 0 ? 300 : upTo(3)) * kUnitCost;
    case RiseKind::FallingToTies: return (upTo(6) - (upTo(400) == 0 ? 300 : 2)) * kUnitCost;
    default: return upTo(5 * kTrialRises.largest) >> upTo(6);
    }
}

/// The list swells to many entries and shrinks to a few, twice, so that the buckets change width both ways.
std::size_t wantedAfter(int pops) {
    if (pops >= 8000) {
        return 0;
    }
    return pops % 4000 < 1500 ? 1500 : 4;
}

/// Returns the number of the first pop or listing that differs from a sorted set's, or -1.
template <typename List> int firstWrongPop(List& list, Ties ties, RiseKind kind) {
    std::mt19937 random(static_cast<unsigned>(ties) * 8 + static_cast<unsigned>(kind));
    std::set<OpenEntry, PopsBefore> expected(PopsBefore{ties});
    const auto isLive = [](const OpenEntry& entry) { return unpack(entry.cell).x % 4 != 3; };
    std::uint32_t pushes = 0;
    const auto push = [&](Cost key) {
        const auto scattered = static_cast<int>(pushes * 40503 % 0x40000);
        const Cell cell{scattered % 512, scattered / 512};
        const OpenEntry entry{key, std::max<Cost>(0, key - static_cast<Cost>(random() % 64) * kUnitCost), pack(cell),
                              goesByName(ties) ? rankByName(cell, ties) : pushes};
        ++pushes;
        list.push(entry);
        if (isLive(entry)) {
            expected.insert(entry);
        }
    };
    push(kFirstTrialKey);
    for (int pop = 0; !expected.empty(); ++pop) {
        OpenEntry entry;
        const OpenEntry next = expected.extract(expected.begin()).value();
        if (!list.pop(entry, isLive) || entry.cell != next.cell || entry.key != next.key || entry.g != next.g) {
            return pop;
        }
        const std::size_t wanted = wantedAfter(pop);
        for (int child = 0; child < 4 && expected.size() < wanted; ++child) {
            push(entry.key + anyRise(kind, random));
        }
        while (expected.empty() && wanted > 0) {
            push(entry.key + anyRise(kind, random));
        }
        if constexpr (OpenList<List>) {
            std::size_t listed = expected.size();
            if (pop % 200 == 0) {
                listed = 0;
                list.forEach([&](const OpenEntry& waiting) { listed += static_cast<std::size_t>(isLive(waiting)); });
            }
            if (listed != expected.size()) {
                return pop;
            }
        }
    }
    OpenEntry extra;
    return list.pop(extra, isLive) ? static_cast<int>(pushes) : -1;
}

constexpr std::array kBoundedRises{RiseKind::FewValues, RiseKind::Any, RiseKind::Tiny, RiseKind::Clustered};

} // namespace

class OpenListsTest : public QObject {
    Q_OBJECT

private slots:
    void theRingPopsInTheOneOrder() {
        OpenRing ring;
        for (const Ties ties : {Ties::LowH, Ties::Newest}) {
            for (const RiseKind kind : kBoundedRises) {
                ring.reset(ties, kFirstTrialKey, kTrialRises);
                QCOMPARE(firstWrongPop(ring, ties, kind), -1);
            }
        }
    }

    void theBandsPopInTheOneOrder() {
        OpenBands bands;
        for (const Ties ties : {Ties::LowH, Ties::Oldest, Ties::Newest, Ties::HighH, Ties::Name, Ties::Column}) {
            for (const RiseKind kind : kBoundedRises) {
                bands.reset(ties, kFirstTrialKey, kTrialRises);
                QCOMPARE(firstWrongPop(bands, ties, kind), -1);
            }
            bands.reset(ties, kFirstTrialKey, std::nullopt);
            QCOMPARE(firstWrongPop(bands, ties, RiseKind::PastTheRing), -1);
        }
    }

    void theBandsPopInTheOneOrderHoweverFarKeysFall() {
        OpenBands bands;
        for (const Ties ties : {Ties::LowH, Ties::Oldest, Ties::Newest, Ties::HighH, Ties::Name}) {
            for (const RiseKind kind : {RiseKind::Falling, RiseKind::FallingToTies, RiseKind::Any}) {
                bands.reset(ties, kFirstTrialKey, {{kTrialRises.largest, kTrialRises.small, true}});
                QCOMPARE(firstWrongPop(bands, ties, kind), -1);
            }
        }
    }

    void theQueuePopsInTheOneOrderHoweverFarKeysRise() {
        OpenQueue queue;
        for (const RiseKind kind : {RiseKind::Tiny, RiseKind::PastTheRing}) {
            queue.reset(Ties::LowH, kFirstTrialKey, kTrialRises.largest);
            QCOMPARE(firstWrongPop(queue, Ties::LowH, kind), -1);
        }
    }
};

PATHGLASS_TEST(OpenListsTest, QCoreApplication)
#include "open_lists_test.moc"

#include "core/check/passages.h"

namespace pathglass {
namespace {

/// For each cell, the region of some place from which the agent covers it, or 0.
std::vector<int> coveredBy(const Regions& places, CellRect bounds, int agentSize) {
    struct Spread {
        int region = 0;
        int cellsLeft = 0;
    };
    const auto advance = [agentSize](Spread& spread, int region) {
        spread = region != 0 ? Spread{region, agentSize} : spread;
        return spread.cellsLeft-- > 0 ? spread.region : 0;
    };
    std::vector<int> covered(places.size());
    std::vector<Spread> downwards(bounds.width);
    for (int y = 0; y < bounds.height; ++y) {
        Spread rightwards;
        for (int x = 0; x < bounds.width; ++x) {
            covered[places.indexOf({x, y})] = advance(downwards[x], advance(rightwards, places.at({x, y})));
        }
    }
    return covered;
}

/// Which tight regions open on roomy ground in two places or more, unlike a nook in a wall.
std::vector<bool> leadThrough(const Regions& tight, const Regions& mouths) {
    std::vector<int> firstMouth(tight.count() + 1);
    std::vector<bool> through(tight.count() + 1);
    for (int index = 0; index < tight.size(); ++index) {
        const int region = tight.at(index);
        for (int direction = 0; region != 0 && direction < kStraightCount; ++direction) {
            if (const int mouth = mouths.at(tight.neighbour(index, direction)); mouth != 0) {
                through[region] = through[region] || (firstMouth[region] != 0 && firstMouth[region] != mouth);
                firstMouth[region] = mouth;
            }
        }
    }
    return through;
}

/// Tarjan's search for cut vertices, on a stack of its own.
class CutFinder {
public:
    CutFinder(const Regions& regions, int directions)
        : regions_(regions), directions_(directions), order_(regions.size()), cutOff_(regions.size()) {}

    bool visited(int index) const { return order_[index] != 0; }
    int cutOff(int index) const { return cutOff_[index]; }

    void search(int root, const std::stop_token& stop) {
        const int others = regions_.sizeOf(regions_.at(root)) - 1;
        enter(root);
        while (!stack_.empty() && !stop.stop_requested()) {
            Visit& visit = stack_.back();
            if (visit.direction == directions_) {
                leave(others);
            } else if (const int next = regions_.neighbour(visit.index, visit.direction++); visited(next)) {
                visit.low = std::min(visit.low, order_[next]);
            } else if (regions_.at(next) != 0) {
                enter(next);
            }
        }
    }

private:
    struct Visit {
        int index = 0;
        int low = 0;
        int direction = 0;
        int parted = 0; ///< cells in the subtrees that hang on this cell alone
        int largestPart = 0;
    };

    void enter(int index) {
        order_[index] = ++visits_;
        stack_.push_back({index, visits_});
    }

    void leave(int others) {
        const Visit done = stack_.back();
        stack_.pop_back();
        cutOff_[done.index] = others - std::max(done.largestPart, others - done.parted);
        if (stack_.empty()) {
            return;
        }
        Visit& parent = stack_.back();
        parent.low = std::min(parent.low, done.low);
        if (done.low >= order_[parent.index]) {
            const int subtree = visits_ - order_[done.index] + 1;
            parent.parted += subtree;
            parent.largestPart = std::max(parent.largestPart, subtree);
        }
    }

    const Regions& regions_;
    int directions_;
    int visits_ = 0;
    std::vector<int> order_;
    std::vector<int> cutOff_;
    std::vector<Visit> stack_;
};

} // namespace

std::vector<Finding> findingsOf(const Regions& regions, const std::vector<bool>& wanted, FindingKind kind) {
    std::vector<Finding> findings;
    std::vector<int> placeOf(regions.count() + 1, -1);
    for (int region = 1; region <= regions.count(); ++region) {
        if (wanted[region]) {
            placeOf[region] = static_cast<int>(findings.size());
            findings.push_back({kind});
            findings.back().cells.reserve(regions.sizeOf(region));
        }
    }
    for (int index = 0; index < regions.size() && !findings.empty(); ++index) {
        if (const int place = placeOf[regions.at(index)]; place >= 0) {
            findings[place].cells.push_back(regions.cellAt(index));
        }
    }
    return findings;
}

std::vector<Finding> findDiagonalGaps(const Grid& walkable) {
    std::vector<Finding> findings;
    for (int y = 0; y + 1 < walkable.height(); ++y) {
        const std::span<const TerrainId> upper = walkable.row(y);
        const std::span<const TerrainId> lower = walkable.row(y + 1);
        for (int x = 0; x + 1 < walkable.width(); ++x) {
            const bool wall = upper[x] == kWall;
            if (wall != (upper[x + 1] == kWall) && wall != (lower[x] == kWall) && wall == (lower[x + 1] == kWall)) {
                findings.push_back({FindingKind::DiagonalGap, {{wall ? x + 1 : x, y}, {wall ? x : x + 1, y + 1}}});
            }
        }
    }
    return findings;
}

std::vector<Finding> findNarrowPassages(const Grid& grid, const Regions& places, int agentSize,
                                        const std::stop_token& stop) {
    const std::vector<int> covered = coveredBy(places, grid.bounds(), agentSize);
    const CellMask free = CellMask::freeCells(grid);
    CellMask tight{CellIndex(places)};
    CellMask rims = tight;
    // Two rooms can also meet at an opening whose every cell the agent covers from one side or the other.
    CellMask narrow = tight;
    for (int index = 0; index < free.size(); ++index) {
        tight.set(index, free.has(index) && covered[index] == 0);
        for (int direction = 0; covered[index] != 0 && direction < kStraightCount; ++direction) {
            if (const int next = free.neighbour(index, direction); free.has(next) && covered[next] != covered[index]) {
                (covered[next] == 0 ? rims : narrow).set(index, true);
            }
        }
    }
    const Regions tightRegions(tight, kStraightCount, stop);
    const std::vector<bool> through = leadThrough(tightRegions, Regions(rims, kDirectionCount, stop));
    for (int index = 0; index < free.size(); ++index) {
        narrow.set(index, narrow.has(index) || through[tightRegions.at(index)]);
    }
    const Regions passages(narrow, kStraightCount, stop);
    return findingsOf(passages, std::vector<bool>(passages.count() + 1, true), FindingKind::NarrowPassage);
}

std::vector<Finding> findChokePoints(const Regions& regions, const std::vector<bool>& reached, int directions,
                                     const std::stop_token& stop) {
    CutFinder finder(regions, directions);
    CellMask chokes{CellIndex(regions)};
    for (int index = 0; index < regions.size(); ++index) {
        if (reached[regions.at(index)] && !finder.visited(index)) {
            finder.search(index, stop);
            if (stop.stop_requested()) {
                return {};
            }
        }
        chokes.set(index, finder.cutOff(index) >= kLeastCutOff);
    }
    const Regions groups(chokes, directions, stop);
    std::vector<Finding> findings =
        findingsOf(groups, std::vector<bool>(groups.count() + 1, true), FindingKind::ChokePoint);
    for (Finding& finding : findings) {
        for (const Cell cell : finding.cells) {
            finding.cutOff = std::max(finding.cutOff, finder.cutOff(groups.indexOf(cell)));
        }
    }
    std::ranges::sort(findings, {}, [&](const Finding& finding) {
        return std::pair(-finding.cutOff, groups.indexOf(finding.cells.front()));
    });
    return findings;
}

} // namespace pathglass

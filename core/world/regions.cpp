#include "core/world/regions.h"

namespace pathglass {
namespace {

/// Cells side by side in the set, as a node of a union-find forest.
struct MaskRun {
    int first = 0;
    int end = 0;
    int leader = 0; ///< an earlier run of its region, or itself
};

int leaderOf(std::vector<MaskRun>& runs, int run) {
    while (runs[run].leader != run) {
        run = runs[run].leader = runs[runs[run].leader].leader;
    }
    return run;
}

template <typename Visit> void forEachJoinedNode(const MoveMap& map, Cell node, Regions::Join join, Visit visit) {
    for (const bool backward : {false, true}) {
        map.forEachMove(node, backward, [&](Cell other, Cost /*cost*/) {
            if (join == Regions::Join::EitherWay || (!backward && map.topology().move(other, node).legal())) {
                visit(other);
            }
        });
    }
}

} // namespace

Regions::Regions(const CellMask& mask, int directions, const std::stop_token& stop) : CellIndex(mask), labels_(size()) {
    joinRuns(mask, directions, stop);
}

Regions::Regions(const MoveMap& map, const CellMask& mask, Join join, const std::stop_token& stop)
    : CellIndex(mask), labels_(size()) {
    if (map.walkable().isPlain()) {
        // A diagonal with a free side cell joins nothing that two straight moves do not.
        joinRuns(mask, map.rules().squeezes() ? kDirectionCount : kStraightCount, stop);
        return;
    }
    for (int index = 0; index < size() && !stop.stop_requested(); ++index) {
        if (mask.has(index) && labels_[index] == 0) {
            spread(map, mask, join, cellAt(index));
        }
    }
}

void Regions::spread(const MoveMap& map, const CellMask& mask, Join join, Cell seed) {
    sizes_.push_back(0);
    std::vector<Cell> waiting;
    const auto add = [&](Cell cell) {
        if (const int index = indexOf(cell); labels_[index] == 0 && mask.has(index)) {
            labels_[index] = count();
            ++sizes_.back();
            waiting.push_back(cell);
        }
    };
    for (add(seed); !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        if (map.lattice().isGraph()) {
            forEachJoinedNode(map, cell, join, add);
            continue;
        }
        const unsigned out = map.movesAt(cell);
        const unsigned in = map.movesAt(cell, true);
        forEachDirection(join == Join::EitherWay ? out | in : out & in,
                         [&](int direction) { add(map.lattice().neighbour(cell, direction)); });
        for (const bool backward : {false, true}) {
            for (const Link& link : map.linksAt(cell, backward)) {
                if (join == Join::EitherWay || map.topology().move(link.to, link.from).legal()) {
                    add(backward ? link.from : link.to);
                }
            }
        }
    }
}

std::optional<Cell> Regions::firstOfLargest() const {
    if (count() == 0) {
        return std::nullopt;
    }
    return cellAt(static_cast<int>(std::ranges::find(labels_, largest()) - labels_.begin()));
}

void Regions::joinRuns(const CellMask& mask, int directions, const std::stop_token& stop) {
    const int reach = static_cast<int>(directions > kStraightCount);
    std::vector<MaskRun> runs;
    // `above` is the first run that may still touch this one from the row above.
    for (int first = mask.next(0, true), above = 0; first < size(); first = mask.next(runs.back().end, true)) {
        if (stop.stop_requested()) {
            return;
        }
        const auto run = static_cast<int>(runs.size());
        const int end = runs.emplace_back(MaskRun{first, mask.next(first, false), run}).end;
        while (runs[above].end <= neighbour(first, 0) - reach) {
            ++above;
        }
        for (int other = above; runs[other].first < neighbour(end, 0) + reach; ++other) {
            const int one = leaderOf(runs, run);
            const int another = leaderOf(runs, other);
            runs[std::max(one, another)].leader = std::min(one, another);
        }
    }
    for (int number = 0; const MaskRun& run : runs) {
        if (run.leader == number++) {
            sizes_.push_back(0);
            labels_[run.first] = count();
        }
        const int label = labels_[runs[run.leader].first];
        std::fill(labels_.begin() + run.first, labels_.begin() + run.end, label);
        sizes_[label] += run.end - run.first;
    }
}

} // namespace pathglass

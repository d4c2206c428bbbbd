#include "core/search/engine/targets.h"

#include "core/search/engine/cell_search.h"

namespace pathglass {

Targets::Basis::Basis(const Topology& topology, const Settings& settings, std::span<const Cell> goalCells,
                      bool isBackward)
    : bounds(topology.walkable().bounds()), lattice(topology.lattice()),
      links(settings.allowsForLinks() ? topology.walkable().links() : Links()), distance(distanceOf(settings, lattice)),
      costs(settings.rules.costs), cheapest(topology.costRange().cheapest), goals(goalCells.begin(), goalCells.end()),
      backward(isBackward) {}

Targets::Targets(Basis basis, const Settings& settings, const std::stop_token& stop) : basis_(std::move(basis)) {
    const auto [left, right] = std::ranges::minmax(basis_.goals, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(basis_.goals);
    goalBox_ = CellRect::spanning({left.x, top.y}, {right.x, bottom.y});
    isGoal_.resize(static_cast<std::size_t>(goalBox_.width) * goalBox_.height);
    for (const Cell goal : basis_.goals) {
        isGoal_[placeOf(goal)] = true;
    }
    if (basis_.distance == Distance::Zero) {
        beacons_ = {{basis_.goals.front()}};
        return;
    }
    for (const Cell goal : basis_.goals) {
        beacons_.push_back({goal});
    }
    // Only a distance that is some rules' own can be flooded, and in a single line a staggered map has no way along.
    const bool canFlood =
        (basis_.distance == Distance::Manhattan || basis_.distance == Distance::Octile ||
         basis_.distance == Distance::Hex) &&
        (basis_.lattice.tiling != Tiling::Staggered || std::min(basis_.bounds.width, basis_.bounds.height) > 1);
    constexpr std::size_t kMostPairs = 250'000;
    const bool fewPairs = basis_.links.size() * (basis_.links.size() + beacons_.size()) <= kMostPairs;
    if (canFlood && !fewPairs) {
        floodOpenGround(stop);
        return;
    }
    const Metric metric(settings, basis_.lattice, basis_.cheapest);
    addShortcuts(metric);
    if (beacons_.size() > kMostMeasured && metric.isLinear() && basis_.lattice.isSquare()) {
        spreadOverSquares(metric.linear());
    } else if (beacons_.size() > kMostMeasured && canFlood) {
        floodOpenGround(stop);
    }
}

std::pair<Cost, const Beacon*> Targets::measure(Cell cell, const Metric& metric) const {
    const auto leastBy = [&](auto distanceTo) {
        std::pair<Cost, const Beacon*> best{kInfinite, nullptr};
        for (const Beacon& beacon : beacons_) {
            if (const Cost cost = distanceTo(beacon.cell) + beacon.beyond; cost < best.first) {
                best = {cost, &beacon};
            }
        }
        return best;
    };
    if (metric.isLinear() && basis_.lattice.isSquare()) {
        return leastBy([cell, linear = metric.linear()](Cell other) { return linear(other - cell); });
    }
    return leastBy([&](Cell other) { return metric(cell, other); });
}

Beacon Targets::beaconOf(const Link& link, Cost onwards) const {
    return {basis_.backward ? link.to : link.from,
            Rules{.costs = basis_.costs}.lengths().straight * link.cost + onwards, link};
}

// Dijkstra's algorithm over the links: the one that leads to a goal most cheaply is settled, and may shorten the rest.
void Targets::addShortcuts(const Metric& metric) {
    std::vector<Beacon> waiting;
    for (const Link& link : basis_.links) {
        waiting.push_back(beaconOf(link, guess(farEndOf(link), metric)));
    }
    while (!waiting.empty()) {
        std::swap(*std::ranges::min_element(waiting, {}, &Beacon::beyond), waiting.back());
        const Beacon settled = waiting.back();
        waiting.pop_back();
        if (settled.beyond >= guess(settled.cell, metric)) {
            continue;
        }
        beacons_.push_back(settled);
        for (Beacon& other : waiting) {
            const Cost onwards = metric(farEndOf(*other.link), settled.cell) + settled.beyond;
            other.beyond = std::min(other.beyond, beaconOf(*other.link, onwards).beyond);
        }
    }
}

// A distance transform: on open ground, a cheapest way can make all of its moves down or right, and then the others.
void Targets::spreadOverSquares(LinearGuess linear) {
    const Cost straight = linear({1, 0});
    const Cost diagonal = linear({1, 1});
    const int width = basis_.bounds.width;
    const int height = basis_.bounds.height;
    field_ = CostField(basis_.bounds, kInfinite);
    for (const Beacon& beacon : beacons_) {
        field_[beacon.cell] = std::min(field_[beacon.cell], beacon.beyond);
    }
    for (const int step : {1, -1}) {
        const Cell first = step > 0 ? Cell{} : Cell{width - 1, height - 1};
        for (int y = first.y; y >= 0 && y < height; y += step) {
            Cost* const row = &field_[{0, y}];
            const Cost* const before = y == first.y ? row : row - step * width;
            Cost beside = kInfinite;
            for (int x = first.x; x >= 0 && x < width; x += step) {
                const Cost slanting = std::min(before[std::max(x - 1, 0)], before[std::min(x + 1, width - 1)]);
                beside = row[x] = std::min({row[x], before[x] + straight, slanting + diagonal, beside + straight});
            }
        }
    }
}

void Targets::floodOpenGround(const std::stop_token& stop) {
    Grid open(basis_.bounds.width, basis_.bounds.height);
    open.setLattice(basis_.lattice);
    open.setPalette({{.name = {}, .cellCost = basis_.cheapest}, open.palette()[kWall]});
    open.setLinks({basis_.links.begin(), basis_.links.end()});
    const MoveMap map(open, {.moves = basis_.distance == Distance::Manhattan ? Moves::Four : Moves::Eight,
                             .corners = Corners::Always,
                             .costs = basis_.costs});
    field_ = CellSearch().costs(map, {.sources = basis_.goals, .backward = !basis_.backward, .stop = stop});
    beacons_.resize(basis_.goals.size());
    for (const Link& link : basis_.links) {
        beacons_.push_back(beaconOf(link, field_[farEndOf(link)]));
    }
}

std::size_t Targets::bytes() const {
    return bytesOf(basis_.goals, beacons_) + isGoal_.size() / 8 + field_.values().size_bytes();
}

bool needsTargets(const Settings& settings, const Topology& topology, std::size_t goalCount) {
    return goalCount > 1 || (goalCount == 1 && !topology.walkable().links().empty() && settings.allowsForLinks());
}

std::unique_ptr<const Targets> targetsFor(const Settings& settings, const Topology& topology,
                                          std::span<const Cell> goals) {
    if (!needsTargets(settings, topology, goals.size())) {
        return nullptr;
    }
    return std::make_unique<const Targets>(Targets::Basis(topology, settings, goals, false), settings);
}

} // namespace pathglass

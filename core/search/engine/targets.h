#pragma once

#include "core/memory/prefetch.h"
#include "core/search/engine/metric.h"
#include "core/world/cost_field.h"
#include "core/world/topology.h"

#include <stop_token>

namespace pathglass {

/// A cell that H may measure to: a goal, or the near end of a link.
struct Beacon {
    Cell cell;
    Cost beyond = 0; ///< the link's cost, and H at its far end
    std::optional<Link> link{};
};

/// What H measures to, where that is more than one cell. H is then the cost of the cheapest way to any goal if there
/// were no walls, by links too if the heuristic allows for them. It never changes, so any thread may read it.
class Targets {
public:
    /// All that the targets depend on. Walls matter only where they take a link away.
    struct Basis {
        /// A `backward` search has the start as its goal, and follows links against their direction.
        Basis(const Topology& topology, const Settings& settings, std::span<const Cell> goalCells, bool isBackward);

        CellRect bounds;
        Lattice lattice;
        Links links;
        Distance distance;
        Costs costs;
        CellCost cheapest;
        std::vector<Cell> goals;
        bool backward;

        friend bool operator==(const Basis&, const Basis&) = default;
    };

    /// Past this many beacons, H is worked out for every cell beforehand.
    static constexpr std::size_t kMostMeasured = 32;

    /// Once stopped, it is of no use.
    Targets(Basis basis, const Settings& settings, const std::stop_token& stop = {});

    const Basis& basis() const { return basis_; }

    bool isGoal(Cell cell) const { return goalBox_.contains(cell) && isGoal_[placeOf(cell)]; }

    /// The cell must be on the map.
    Cost guess(Cell cell, const Metric& metric) const {
        if (!field_.values().empty()) {
            return field_[cell];
        }
        return beacons_.empty() ? 0 : measure(cell, metric).first;
    }
    /// The one that gives the guess; a goal rather than a link, if they tie.
    const Beacon& nearest(Cell cell, const Metric& metric) const { return *measure(cell, metric).second; }

    [[gnu::always_inline]] void prefetchAround(Cell cell) const {
        if (!field_.values().empty()) {
            prefetchCorners(&field_[cell], 2 * basis_.bounds.width, 3);
        }
    }

    std::size_t bytes() const;

private:
    std::size_t placeOf(Cell cell) const { return (cell.y - goalBox_.y) * goalBox_.width + cell.x - goalBox_.x; }
    std::pair<Cost, const Beacon*> measure(Cell cell, const Metric& metric) const;
    Beacon beaconOf(const Link& link, Cost onwards) const;
    Cell farEndOf(const Link& link) const { return basis_.backward ? link.from : link.to; }
    void addShortcuts(const Metric& metric);
    void spreadOverSquares(LinearGuess linear);
    void floodOpenGround(const std::stop_token& stop);

    Basis basis_;
    CellRect goalBox_;
    std::vector<bool> isGoal_;
    std::vector<Beacon> beacons_;
    CostField field_;
};

/// Whether H has more to measure to than one cell.
bool needsTargets(const Settings& settings, const Topology& topology, std::size_t goalCount);
/// For a forward search; null unless they are needed.
std::unique_ptr<const Targets> targetsFor(const Settings& settings, const Topology& topology,
                                          std::span<const Cell> goals);

} // namespace pathglass

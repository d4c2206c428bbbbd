#pragma once

#include "core/world/field.h"
#include "core/world/layout.h"
#include "core/world/topology.h"

namespace pathglass {

constexpr int kUsualSight = 2;
constexpr int kMaxSight = 50;

/// What an agent knows of a map. It takes all that it has not seen to be open ground of the cheapest kind, so whatever
/// it learns, but for a link, can only make a route dearer.
class FogMap {
public:
    static constexpr int kUnseen = std::numeric_limits<int>::max();

    /// `truth` is the world as the agent can walk it.
    explicit FogMap(Grid truth);

    /// Sees the cells within so many moves that no wall hides, and says whether any was not as it had assumed.
    bool look(Cell from, int sight, int move);

    const Grid& truth() const { return truth_; }
    const Grid& known() const { return known_; }
    /// The move after which each cell was first seen.
    const Field<int>& seenAt() const { return seenAt_; }
    /// What was known after an earlier move.
    Grid knownAt(int move) const;

private:
    bool isHidden(Cell from, Cell cell) const;
    /// Copies the barred moves over the cell's sides, and says whether there are any.
    bool copySides(Cell cell, Grid& onto) const;
    std::vector<Link> linksSeenBy(int move) const;

    Grid truth_;
    Layout layout_;
    TerrainId assumed_;
    Grid known_;
    Field<int> seenAt_;
};

} // namespace pathglass

#pragma once

#include "core/search/big_vector.h"
#include "core/search/cost_field.h"

#include <functional>

namespace pathglass {

/// The true costs between every cell and a few far-flung ones. By the triangle inequality, the
/// difference between two cells' costs is never more than the cost between them.
class Landmarks {
public:
    static constexpr int kMost = 8;

    /// Gives the costs from a cell or, `backward`, to it.
    using Flood = std::function<CostField(Cell, bool backward)>;

    /// Places them in the region of `seed`. Unless `directed`, every move costs the same both ways.
    Landmarks(CellRect bounds, Cell seed, bool directed, const Flood& flood);

    std::span<const Cell> cells() const { return cells_; }
    bool covers(Cell cell) const { return bounds_.contains(cell) && *costsAt(cell) != kUnreachable; }
    bool directed() const { return toOffset_ != 0; }
    std::size_t bytes() const { return costs_.size() * sizeof(Cost); }

    /// A cell's cost from each landmark and then, if directed, to each.
    const Cost* costsAt(Cell cell) const {
        return costs_.data() + static_cast<std::size_t>(cell.y * bounds_.width + cell.x) * stride_;
    }

    /// A cell's costs fill a cache line, so those of the rows above and below are asked for in good time.
    void prefetchAround(Cell cell) const {
        __builtin_prefetch(costsAt({cell.x, std::max(cell.y - 1, 0)}));
        __builtin_prefetch(costsAt({cell.x, std::min(cell.y + 1, bounds_.height - 1)}));
    }

    /// What one landmark proves of the cost between two covered cells: it is at least larger − smaller.
    struct Proof {
        Cell landmark;
        bool towardsLandmark = false; ///< the two costs are those of going to it
        Cost larger = 0;
        Cost smaller = 0;
    };

    Proof bestProof(Cell from, Cell to) const;

    /// The same bound as bestProof gives, quickly.
    Cost bound(const Cost* from, const Cost* to) const {
        Cost best = 0;
        if (stride_ == kMost && !directed()) {
#pragma GCC unroll 8
            for (int i = 0; i < kMost; ++i) {
                best = std::max(best, std::abs(to[i] - from[i]));
            }
            return best;
        }
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            best = std::max({best, to[i] - from[i], from[toOffset_ + i] - to[toOffset_ + i]});
        }
        return best;
    }

private:
    void store(const CostField& field, std::size_t column);

    CellRect bounds_;
    std::vector<Cell> cells_;
    std::size_t stride_ = 0;
    std::size_t toOffset_ = 0;
    BigVector<Cost> costs_;
};

} // namespace pathglass

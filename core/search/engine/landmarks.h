#pragma once

#include "core/memory/big_vector.h"
#include "core/memory/bytes.h"
#include "core/memory/prefetch.h"
#include "core/world/cost_field.h"
#include "core/world/topology.h"

#include <functional>

namespace pathglass {

/// The true costs between every cell and a few far-flung ones. By the triangle inequality, the
/// difference between two cells' costs is never more than the cost between them.
class Landmarks {
public:
    static constexpr int kUsual = 8;
    static constexpr int kMost = 2 * kUsual; ///< for a search that asks for few guesses, and so can afford dearer ones

    /// Gives the costs from a cell or, `backward`, to it.
    using CostsOf = std::function<CostField(Cell, bool backward)>;

    /// Places kUsual or kMost among the cells that `seed` reaches, or fewer on the largest maps.
    Landmarks(const Topology& topology, Cell seed, int wanted, const CostsOf& flood);

    std::span<const Cell> cells() const { return cells_; }
    bool covers(Cell cell) const { return bounds_.contains(cell) && costAt(placeOf(cell)) >= 0; }
    std::size_t bytes() const { return bytesOf(costs_, packed_); }

    /// Asks for the cells two moves away, whose bounds the search may soon want.
    [[gnu::always_inline]] void prefetchAround(Cell cell) const {
        if (packed_.empty()) {
            prefetchRing(&costs_[placeOf(cell)]);
        } else {
            prefetchRing(&packed_[placeOf(cell)]);
        }
    }

    /// What one landmark proves of the cost between two covered cells: it is at least larger − smaller.
    struct Proof {
        Cell landmark;
        bool towardsLandmark = false; ///< the two costs are those of going to it
        Cost larger = 0;
        Cost smaller = 0;
        bool cutOff = false; ///< there is no such way, so `larger` is only a stand-in, and the two cells have no path
    };

    Proof bestProof(Cell from, Cell to) const;

    /// A cell's cost from each landmark, in units; −1 if they do not cover it.
    using Row = std::array<std::int32_t, kMost>;

    /// Whether a row holds all that is known of a cell. It does not if costs are very high, or moves are directed.
    bool hasRows() const { return !packed_.empty() && toOffset_ == 0; }
    [[gnu::always_inline]] void prefetchRowOf(Cell cell) const {
        if (!packed_.empty()) {
            prefetch(&packed_[placeOf(cell)]);
        }
    }
    Row rowOf(Cell cell) const {
        Row row;
        const std::int32_t* costs = &packed_[placeOf(cell)];
        std::copy_n(costs, kUsual, row.begin());
        std::copy_n(costs + stride_ - kUsual, kUsual, row.begin() + kUsual); // the same again, if there are no more
        return row;
    }
    /// Of two covered cells, for a search that keeps their rows nearer to hand.
    Cost bound(const Row& from, const Row& to) const {
        std::int32_t best = 0;
#pragma GCC unroll 1 // so that it is vectorised instead
        for (int i = 0; i < kMost; ++i) {
            const std::int32_t proven = std::abs(to[i] - from[i]);
            best = std::max(best, proven);
        }
        return best * unit_;
    }

    /// The same bound as bestProof gives, quickly; 0 unless both cells are covered.
    Cost bound(Cell from, Cell to) const {
        if (packed_.empty()) {
            return wideBound(placeOf(from), placeOf(to));
        }
        const std::int32_t* first = &packed_[placeOf(from)];
        const std::int32_t* second = &packed_[placeOf(to)];
        std::int32_t best = packedBound(first, second);
        if (cells_.size() == kMost) [[unlikely]] {
            best = std::max(best, packedBound(first + kUsual, second + kUsual));
        }
        return std::min(*first, *second) < 0 ? 0 : best * unit_;
    }

private:
    /// Of a cell's cost from each landmark and then, if moves are directed, to each.
    std::size_t placeOf(Cell cell) const { return static_cast<std::size_t>(cell.y * bounds_.width + cell.x) * stride_; }
    Cost costAt(std::size_t place) const { return packed_.empty() ? costs_[place] : packed_[place] * unit_; }
    template <typename Value> [[gnu::always_inline]] void prefetchRing(const Value* place) const {
        const auto column = static_cast<std::ptrdiff_t>(stride_);
        const std::ptrdiff_t row = column * bounds_.width;
        prefetchCorners(place, 2 * row, 2 * column);
        prefetchCorners(place, row, 2 * column);
        prefetchCorners(place, 2 * row, 0);
        prefetchCorners(place, 0, 2 * column);
    }
    /// By kUsual of them.
    std::int32_t packedBound(const std::int32_t* from, const std::int32_t* to) const {
        const std::size_t back = toOffset_;
        std::int32_t best = 0;
#pragma GCC unroll 1 // so that it is vectorised instead
        for (int i = 0; i < kUsual; ++i) {
            const std::int32_t proven = std::max(to[i] - from[i], from[back + i] - to[back + i]);
            best = std::max(best, proven);
        }
        return best;
    }
    Cost wideBound(std::size_t from, std::size_t to) const;
    void store(const CostField& field, std::size_t column, bool oneWay);
    void widen();

    CellRect bounds_;
    std::vector<Cell> cells_;
    std::size_t stride_ = 0;
    std::size_t toOffset_ = 0;
    BigVector<Cost> costs_;
    BigVector<std::int32_t> packed_; ///< in their place, where they fit: reading memory is most of a guess
    Cost unit_;                      ///< every move costs a multiple of it
    std::vector<Cost> standIns_;     ///< for each column, what stands for no way at all
};

} // namespace pathglass

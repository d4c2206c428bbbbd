#pragma once

#include "core/memory/bytes.h"
#include "core/world/move_rule.h"
#include "core/world/topology.h"

#include <cstddef>
#include <vector>

namespace pathglass {

/// A topology laid out for searching: flat, with a border, and with each cell's legal moves as bits.
class MoveMap {
public:
    MoveMap() = default;
    MoveMap(const Grid& grid, const Rules& rules) { update(grid, rules); }
    /// Redoes only the rows that differ from the last grid, where it can.
    void update(const Grid& grid, const Rules& rules);

    const Topology& topology() const { return topology_; }
    const Grid& walkable() const { return topology_.walkable(); }
    const Lattice& lattice() const { return topology_.lattice(); }
    const Rules& rules() const { return topology_.rules(); }
    CostRange costRange() const { return topology_.costRange(); }

    std::size_t size() const { return moves_.size(); }
    std::ptrdiff_t stride() const { return stride_; }
    std::ptrdiff_t indexOf(Cell cell) const { return (cell.y + kReach) * stride_ + cell.x + 1; }

    /// Bit d is set if the move in the lattice's direction d is legal or, `backward`, the move from there to here.
    const std::uint8_t* moves(bool backward = false) const {
        return backward && !movesInto_.empty() ? movesInto_.data() : moves_.data();
    }
    unsigned movesAt(Cell cell, bool backward = false) const { return moves(backward)[indexOf(cell)]; }
    bool allows(Cell from, int direction) const { return (movesAt(from) & bitOf(direction)) != 0; }

    /// Calls `visit(other end, cost)` for each legal move from a free cell or, `backward`, into it, links and edges
    /// included.
    template <typename Visit> void forEachMove(Cell cell, bool backward, Visit visit) const {
        if (const Graph* graph = topology_.graph()) [[unlikely]] {
            for (const Graph::Arc& arc : backward ? graph->arcsInto(cell) : graph->arcsFrom(cell)) {
                visit(backward ? arc.from : arc.to, arc.cost);
            }
            return;
        }
        const Steps& steps = lattice().steps(lattice().isShifted(cell));
        topology_.orderAt(cell).forEach(movesAt(cell, backward), [&](int direction) {
            const Cell other = cell + steps[direction];
            visit(other, costInto(backward ? cell : other, direction));
        });
        for (const Link& link : linksAt(cell, backward)) {
            visit(backward ? link.from : link.to, topology_.costOf(link));
        }
    }
    std::span<const Link> linksAt(Cell cell, bool backward) const {
        if (linked_.empty() || !linked_[indexOf(cell)]) [[likely]] {
            return {};
        }
        return backward ? walkable().links().into(cell) : walkable().links().from(cell);
    }

    /// On squares: whether this diagonal is legal although both cells beside it are walls.
    bool squeezes(Cell from, int diagonal) const {
        const Cell to = from + kDirections[diagonal];
        return allows(from, diagonal) && !isFree({from.x, to.y}) && !isFree({to.x, from.y});
    }
    /// Of the map or its border.
    bool isFree(Cell cell) const { return has(cells_[indexOf(cell)], kFreeBit) != 0; }
    CellCost cellCostAt(Cell cell) const {
        return costRange().uniform() ? costRange().cheapest : cellCosts_[indexOf(cell)];
    }
    /// Of a move in this direction that ends in `to`.
    Cost costInto(Cell to, int direction) const { return lengths_[direction] * cellCostAt(to); }
    /// Not filled in when the range of costs is uniform.
    const CellCost* cellCosts() const { return cellCosts_.data(); }

    std::size_t bytes() const { return bytesOf(cells_, moves_, movesInto_, cellCosts_) + linked_.size() / 8; }

private:
    /// A diagonal of a staggered map spans two rows or columns. Two columns off the side is the next row's border.
    static constexpr int kReach = 2;

    void layOut();
    void updateCells(int y);
    void updateMoves(int y);
    void updateMovesInto(int y);
    /// Calls `visit(first index, end index, gap, offset to each neighbour)` for the row's cells that are shifted
    /// alike.
    template <typename Visit> void forEachStrand(int y, Visit visit) const;

    Topology topology_;
    std::ptrdiff_t stride_ = 0;
    std::array<Cost, kDirectionCount> lengths_{};
    std::vector<CellBits> cells_;
    std::vector<std::uint8_t> moves_;
    std::vector<std::uint8_t> movesInto_; ///< only if the topology is directed
    std::vector<bool> linked_;            ///< only if there are links
    std::vector<CellCost> cellCosts_;
};

} // namespace pathglass

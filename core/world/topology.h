#pragma once

#include "core/world/direction_order.h"
#include "core/world/rules.h"

namespace pathglass {

enum class MoveKind : std::uint8_t { Straight, Diagonal, Link, Edge };

struct Move {
    Cell from;
    Cell to;
    MoveKind kind = MoveKind::Straight;
    Passage passage = Passage::Clear;
    Cost cost = 0; ///< if it is legal
    /// The straight move that is barred, at a thin wall or a ledge. For a diagonal, it is part of one of its routes.
    BarredMove barred{};

    bool legal() const { return passage == Passage::Clear; }

    friend bool operator==(const Move&, const Move&) = default;
};

/// A world under some rules, and so the owner of what a move is. At most one move leads from a cell to another: where
/// a link joins two neighbours, it is the cheaper.
class Topology {
public:
    Topology() = default;
    /// Takes time in proportion to the cells if the agent is large or some terrain blocks it, and else next to none.
    /// A unit type that the world lacks counts as none; refusalOf says so.
    Topology(const Grid& grid, Rules rules);

    /// The world as an agent of one cell would have to meet it to move as this one does: its own costs in the palette,
    /// walls wherever it may not stand, the moves barred to it, and the links that it can use.
    const Grid& walkable() const { return walkable_; }
    const Lattice& lattice() const { return walkable_.lattice(); }
    /// With the size that the agent really has, and its unit type's name as the world spells it.
    const Rules& rules() const { return rules_; }
    /// Of the whole map, including cells too narrow for the agent.
    CostRange costRange() const { return costRange_; }

    bool isFree(Cell cell) const { return walkable_.isFree(cell); }
    /// How many of the lattice's directions the rules allow.
    int directionCount() const { return rules_.directionCount(lattice()); }
    /// Those directions, in the order that a search looks from a cell.
    const DirectionOrder& orderAt(Cell cell) const { return orders_[static_cast<unsigned>(cell.x + cell.y) % 2]; }
    bool hasUsualOrder() const { return !rules_.alternate && std::ranges::is_sorted(orders_[0]); }
    /// Null on a map.
    const Graph* graph() const { return walkable_.graph(); }
    /// Add costs and guesses by this wherever the sum is compared: on a graph it keeps their four decimals exact.
    Cost sum(Cost a, Cost b) const { return lattice().isGraph() ? onDecimals(a + b) : a + b; }
    /// Whether some move may have no like move back.
    bool isDirected() const { return walkable_.barredCount() > 0 || !walkable_.links().empty() || lattice().isGraph(); }

    /// The move to a neighbour, whatever links there are.
    Move step(Cell from, int direction) const;
    Move along(const Link& link) const { return {link.from, link.to, MoveKind::Link, Passage::Clear, costOf(link)}; }
    static Move along(const Graph::Arc& arc) { return {arc.from, arc.to, MoveKind::Edge, Passage::Clear, arc.cost}; }
    Move move(Cell from, Cell to) const;
    /// In the order that a search looks: the neighbours on the map, legal or not, and then the links or edges.
    std::vector<Move> movesFrom(Cell cell) const;
    /// The same, of the moves that end in the cell from the free cells.
    std::vector<Move> movesInto(Cell cell) const;

    Cost costOf(const Link& link) const { return rules_.lengths().straight * link.cost; }
    /// Of a move in this direction that ends in `to`.
    Cost costInto(Cell to, int direction) const {
        return rules_.lengths().of(lattice().isDiagonal(direction)) * walkable_.cellCost(to);
    }

private:
    void explainDiagonal(Move& move, int direction) const;
    void markBarred(Move& move, BarredMove barred) const;

    Grid walkable_;
    Rules rules_;
    CostRange costRange_;
    std::array<DirectionOrder, 2> orders_; ///< on even cells, and on odd ones
};

/// The world with a unit type's costs for everyone's, and with walls for what blocks it.
Grid groundFor(const Grid& world, const std::string& unit);

/// The larger of the rules' own and their unit type's.
int agentSizeOn(const Grid& grid, const Rules& rules);

} // namespace pathglass

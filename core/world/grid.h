#pragma once

#include "core/world/graph.h"
#include "core/world/lattice.h"
#include "core/world/links.h"
#include "core/world/shared_rows.h"
#include "core/world/terrain.h"

#include <map>

namespace pathglass {

constexpr std::size_t kMaxTypedGuesses = 100'000;

/// The H that was typed on some cells of a map, each from decimalCost.
using TypedGuesses = std::map<Cell, Cost>;

struct CostRange {
    CellCost cheapest = kPlainToll;
    CellCost dearest = kPlainToll;

    bool uniform() const { return cheapest == dearest; }
};

/// A move between two cells that share a side, forbidden in that direction. A ledge is one, and a thin wall two.
struct BarredMove {
    Cell from;
    Cell to;

    friend auto operator<=>(const BarredMove&, const BarredMove&) = default;
};

/// A world: a map of terrains on a lattice, with its barred moves, links and unit types, or else a graph. It does not
/// know what a move is; Topology does. Copies share rows until one of them writes, so a revision costs what changed.
class Grid {
public:
    Grid() : Grid(1, 1) {}
    /// Throws std::length_error unless both sides are from 1 to kMaxSide.
    Grid(int width, int height, TerrainId fill = kGround);
    /// The cells that no node stands on are walls. Such a world is changed only by making another.
    explicit Grid(Graph graph);
    /// A map of another size with this one's lattice, palette and unit types, and nothing drawn on it.
    Grid blank(int width, int height, TerrainId fill = kGround) const;

    int width() const { return width_; }
    int height() const { return height_; }
    CellRect bounds() const { return {0, 0, width(), height()}; }
    bool contains(Cell cell) const { return bounds().contains(cell); }

    TerrainId at(Cell cell) const { return row(cell.y)[cell.x]; }
    std::span<const TerrainId> row(int y) const { return cells_.row(y); }
    CellCost cellCost(Cell cell) const { return palette_[at(cell)].cellCost; }
    bool isFree(Cell cell) const { return contains(cell) && at(cell) != kWall; }

    void set(Cell cell, TerrainId terrain) { fill(cell, 1, terrain); }
    /// Sets `length` cells of one row, rightwards from `first`.
    void fill(Cell first, int length, TerrainId terrain);
    void write(Cell first, std::span<const TerrainId> terrains);

    /// Starts with kGround and kWall. Only kWall blocks everyone.
    const std::vector<Terrain>& palette() const { return palette_; }
    /// Every terrain in use must keep a place.
    void setPalette(std::vector<Terrain> palette);
    /// Throws std::length_error past kMaxTerrains.
    TerrainId addTerrain(Terrain terrain);
    /// The first terrain from this place on that is the same in every way, added if there is none.
    TerrainId terrainLike(const Terrain& terrain, TerrainId from = kGround);
    /// The first terrain that costs this for everyone, added if there is none.
    TerrainId terrainCosting(CellCost cellCost);

    int count(TerrainId terrain) const { return counts_[terrain]; }
    /// Over the cells that a unit type, or else anyone, may enter; plain if there are none.
    CostRange costRange(const std::string& unit = {}) const;

    const Lattice& lattice() const { return lattice_; }
    /// Drops each barred move whose cells no longer share a side.
    void setLattice(const Lattice& lattice);

    int barredCount() const { return barredCount_; }
    /// For each cell, a bit for each of the lattice's directions in which it may not be left. Empty if no move on
    /// the map is barred.
    std::span<const std::uint8_t> barredRow(int y) const {
        return barred_.empty() ? std::span<const std::uint8_t>() : barred_.row(y);
    }
    unsigned barredAt(Cell cell) const { return barred_.empty() || !contains(cell) ? 0 : barred_.row(cell.y)[cell.x]; }
    bool bars(Cell from, Cell to) const;
    /// Whether both cells are on the map and share a side.
    bool canBar(Cell from, Cell to) const { return contains(from) && contains(to) && lattice_.shareSide(from, to); }
    /// Throws std::invalid_argument unless canBar.
    void setBarred(Cell from, Cell to, bool barred = true);
    /// Those that leave the cells of an area, in reading order.
    std::vector<BarredMove> barredMoves(CellRect area) const;
    std::vector<BarredMove> barredMoves() const { return barredMoves(bounds()); }

    const Links& links() const { return links_; }
    /// Throws std::length_error past kMaxLinks, and std::invalid_argument if one does not join two different cells
    /// of the map at a cost from 0 to kMaxLinkCost.
    void setLinks(const std::vector<Link>& links);

    /// Null on a map.
    const Graph* graph() const { return graph_ ? &*graph_ : nullptr; }

    const TypedGuesses& typedGuesses() const;
    /// Throws std::length_error past kMaxTypedGuesses, and std::invalid_argument unless each is on the map and from 0
    /// to kMaxGuess.
    void setTypedGuesses(TypedGuesses guesses);
    /// An empty guess removes the cell's.
    void setTypedGuess(Cell cell, std::optional<Cost> guess);

    /// Whether it is squares with nothing but walls and costs.
    bool isPlain() const { return lattice_.isSquare() && barredCount_ == 0 && links_.empty(); }

    const std::vector<UnitType>& unitTypes() const { return unitTypes_; }
    /// Letter case is ignored, unless two names differ only by it. Null if there is none.
    const UnitType* findUnitType(const std::string& name) const;
    /// The palette forgets the costs of those that are gone. Throws std::invalid_argument on a name that is empty or
    /// repeated or on a size out of range.
    void setUnitTypes(std::vector<UnitType> types);
    /// It keeps its costs. Throws as setUnitTypes does.
    void renameUnitType(std::size_t index, const std::string& name);

    /// True proves the rows' terrains and barred moves equal without reading them; false proves nothing.
    bool sharesRow(const Grid& other, int y) const {
        return cells_.sharesRow(other.cells_, y) && barred_.sharesRow(other.barred_, y);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    struct SharedGuesses {
        std::shared_ptr<const TypedGuesses> all; ///< null if there are none

        friend bool operator==(const SharedGuesses& a, const SharedGuesses& b) {
            return a.all == b.all || (a.all && b.all && *a.all == *b.all);
        }
    };

    void tally(std::span<const TerrainId> cells, int sign);

    int width_;
    int height_;
    Lattice lattice_;
    std::vector<Terrain> palette_;
    std::vector<int> counts_;
    std::vector<UnitType> unitTypes_;
    Links links_;
    std::optional<Graph> graph_;
    SharedGuesses guesses_;
    int barredCount_ = 0;
    SharedRows<std::uint8_t> barred_; ///< empty while none is
    SharedRows<TerrainId> cells_;
};

} // namespace pathglass

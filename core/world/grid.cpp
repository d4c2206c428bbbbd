#include "core/world/grid.h"

#include "core/world/field.h"

#include <algorithm>
#include <locale>
#include <set>
#include <stdexcept>
#include <utility>

namespace pathglass {

Grid::Grid(int width, int height, TerrainId fill)
    : width_(width), height_(height), palette_{{.name = {}, .colour = 0xFFFFFF, .cellCost = kPlainToll},
                                               {.name = {}, .colour = 0x2A303B, .cellCost = kWallCost}},
      counts_(palette_.size()) {
    if (width < 1 || height < 1 || width > kMaxSide || height > kMaxSide) {
        throw std::length_error("a map's sides must be from 1 to " + std::to_string(kMaxSide) + " cells");
    }
    cells_ = {width, height, fill};
    counts_.at(fill) = width * height;
}

Grid::Grid(Graph graph)
    : Grid(std::clamp(graph.size(), 1, kMaxSide), std::max(graph.size() - 1, 0) / kMaxSide + 1, kWall) {
    for (int first = 0; first < graph.size(); first += kMaxSide) {
        fill(Graph::cellOf(first), std::min(kMaxSide, graph.size() - first), kGround);
    }
    lattice_ = {Tiling::None};
    graph_ = std::move(graph);
}

Grid Grid::blank(int width, int height, TerrainId fill) const {
    Grid grid(width, height);
    grid.lattice_ = graph_ ? Lattice{} : lattice_;
    grid.unitTypes_ = unitTypes_;
    grid.setPalette(palette_);
    grid.cells_ = {width, height, fill};
    std::swap(grid.counts_[kGround], grid.counts_.at(fill));
    return grid;
}

void Grid::tally(std::span<const TerrainId> cells, int sign) {
    if (constexpr std::size_t kFew = 4; cells.size() <= kFew) {
        std::ranges::for_each(cells, [&](TerrainId terrain) { counts_[terrain] += sign; });
        return;
    }
    // Nearly every cell is one of these two, and counting them vectorises.
    const auto ground = std::ranges::count(cells, kGround);
    const auto walls = std::ranges::count(cells, kWall);
    counts_[kGround] += sign * static_cast<int>(ground);
    counts_[kWall] += sign * static_cast<int>(walls);
    if (ground + walls < std::ssize(cells)) {
        for (const TerrainId terrain : cells) {
            counts_[terrain] += terrain > kWall ? sign : 0;
        }
    }
}

void Grid::fill(Cell first, int length, TerrainId terrain) {
    const std::span<TerrainId> cells = cells_.write(first, length);
    tally(cells, -1);
    std::ranges::fill(cells, terrain);
    counts_[terrain] += length;
}

void Grid::write(Cell first, std::span<const TerrainId> terrains) {
    const std::span<TerrainId> cells = cells_.write(first, terrains.size());
    tally(cells, -1);
    std::ranges::copy(terrains, cells.begin());
    tally(cells, 1);
}

void Grid::setPalette(std::vector<Terrain> palette) {
    if (palette.size() > kMaxTerrains) {
        throw std::length_error("a map holds at most " + std::to_string(kMaxTerrains) + " kinds of terrain");
    }
    palette_ = std::move(palette);
    counts_.resize(palette_.size());
}

TerrainId Grid::addTerrain(Terrain terrain) {
    std::vector<Terrain> longer = palette_;
    longer.push_back(std::move(terrain));
    setPalette(std::move(longer));
    return static_cast<TerrainId>(palette_.size() - 1);
}

TerrainId Grid::terrainLike(const Terrain& terrain, TerrainId from) {
    const auto found = std::find(palette_.begin() + from, palette_.end(), terrain);
    return found != palette_.end() ? static_cast<TerrainId>(found - palette_.begin()) : addTerrain(terrain);
}

TerrainId Grid::terrainCosting(CellCost cellCost) {
    const auto found = std::ranges::find_if(
        palette_, [&](const Terrain& terrain) { return terrain.cellCost == cellCost && terrain.unitCosts.empty(); });
    return found != palette_.end() ? static_cast<TerrainId>(found - palette_.begin())
                                   : addTerrain(Terrain::costing(cellCost));
}

CostRange Grid::costRange(const std::string& unit) const {
    const UnitType* type = findUnitType(unit);
    CostRange range{.cheapest = kMaxCellCost, .dearest = 0};
    for (std::size_t id = 0; id < palette_.size(); ++id) {
        const CellCost cost = type != nullptr ? palette_[id].costFor(type->name) : palette_[id].cellCost;
        if (id != kWall && cost != kWallCost && counts_[id] > 0) {
            range.cheapest = std::min(range.cheapest, cost);
            range.dearest = std::max(range.dearest, cost);
        }
    }
    return range.dearest == 0 ? CostRange{} : range;
}

void Grid::setLattice(const Lattice& lattice) {
    if (lattice == lattice_ || graph_ || lattice.isGraph()) {
        return;
    }
    const std::vector<BarredMove> barred = barredMoves();
    lattice_ = lattice.isSquare() ? Lattice{} : lattice;
    barred_ = {};
    barredCount_ = 0;
    for (const BarredMove& move : barred) {
        if (canBar(move.from, move.to)) {
            setBarred(move.from, move.to);
        }
    }
}

bool Grid::bars(Cell from, Cell to) const {
    const unsigned barred = barredAt(from);
    return barred != 0 && (barred & bitOf(lattice_.directionBetween(from, to).value_or(kDirectionCount))) != 0;
}

void Grid::setBarred(Cell from, Cell to, bool barred) {
    if (!canBar(from, to)) {
        throw std::invalid_argument("a barred move is between two cells of the map that share a side");
    }
    if (barred == bars(from, to)) {
        return;
    }
    if (barred_.empty()) {
        barred_ = {width_, height_, 0};
    }
    barred_.write(from, 1).front() ^= bitOf(*lattice_.directionBetween(from, to));
    barredCount_ += barred ? 1 : -1;
    if (barredCount_ == 0) {
        barred_ = {};
    }
}

std::vector<BarredMove> Grid::barredMoves(CellRect area) const {
    std::vector<BarredMove> moves;
    forEachCell(barred_.empty() ? CellRect{} : area.intersected(bounds()), [&](Cell cell) {
        forEachDirection(barredAt(cell),
                         [&](int direction) { moves.push_back({cell, lattice_.neighbour(cell, direction)}); });
    });
    return moves;
}

void Grid::setLinks(const std::vector<Link>& links) {
    if (links.size() > kMaxLinks) {
        throw std::length_error("a map holds at most " + std::to_string(kMaxLinks) + " links");
    }
    for (const Link& link : links) {
        if (!contains(link.from) || !contains(link.to) || link.from == link.to || link.cost < 0 ||
            link.cost > kMaxLinkCost) {
            throw std::invalid_argument("a link joins two different cells of the map, at a cost from 0 to " +
                                        std::to_string(kMaxLinkCost / kPlainToll));
        }
    }
    links_ = Links(links);
}

const TypedGuesses& Grid::typedGuesses() const {
    static const TypedGuesses none;
    return guesses_.all ? *guesses_.all : none;
}

void Grid::setTypedGuesses(TypedGuesses guesses) {
    if (guesses.size() > kMaxTypedGuesses) {
        throw std::length_error("a map holds at most " + std::to_string(kMaxTypedGuesses) + " typed guesses");
    }
    for (const auto& [cell, guess] : guesses) {
        if (!contains(cell) || guess < 0 || guess > kMaxGuess) {
            throw std::invalid_argument("a typed guess is on a cell of the map, and from 0 to " +
                                        std::to_string(kMaxGuess / kUnitCost));
        }
    }
    guesses_.all = guesses.empty() ? nullptr : std::make_shared<const TypedGuesses>(std::move(guesses));
}

void Grid::setTypedGuess(Cell cell, std::optional<Cost> guess) {
    TypedGuesses guesses = typedGuesses();
    guesses.erase(cell);
    if (guess) {
        guesses.emplace(cell, *guess);
    }
    setTypedGuesses(std::move(guesses));
}

const UnitType* Grid::findUnitType(const std::string& name) const {
    const auto lower = [](char letter) { return std::tolower(letter, std::locale::classic()); };
    auto found = std::ranges::find(unitTypes_, name, &UnitType::name);
    if (found == unitTypes_.end()) {
        found = std::ranges::find_if(
            unitTypes_, [&](const UnitType& type) { return std::ranges::equal(type.name, name, {}, lower, lower); });
    }
    return found != unitTypes_.end() ? &*found : nullptr;
}

void Grid::setUnitTypes(std::vector<UnitType> types) {
    std::set<std::string> names;
    for (const UnitType& type : types) {
        if (type.name.empty() || !names.insert(type.name).second || type.size < 1 || type.size > kMaxAgentSize) {
            throw std::invalid_argument("a unit type has a name of its own, and a size from 1 to " +
                                        std::to_string(kMaxAgentSize));
        }
    }
    unitTypes_ = std::move(types);
    for (Terrain& terrain : palette_) {
        std::erase_if(terrain.unitCosts, [&](const auto& entry) { return !names.contains(entry.first); });
    }
}

void Grid::renameUnitType(std::size_t index, const std::string& name) {
    std::vector<UnitType> types = unitTypes_;
    std::vector<Terrain> palette = palette_;
    const std::string old = std::exchange(types.at(index).name, name);
    setUnitTypes(std::move(types));
    for (Terrain& terrain : palette) {
        if (const auto entry = terrain.unitCosts.extract(old)) {
            terrain.unitCosts[name] = entry.mapped();
        }
    }
    palette_ = std::move(palette);
}

} // namespace pathglass

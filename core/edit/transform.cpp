#include "core/edit/transform.h"

namespace pathglass {
namespace {

/// Rows that come out the same are not written, so they stay shared with earlier revisions.
template <typename TerrainAt> void writeCells(Grid& grid, CellRect area, TerrainAt terrainAt) {
    area = area.intersected(grid.bounds());
    std::vector<TerrainId> cells(area.width);
    for (int y = area.y; y < area.endY() && !area.empty(); ++y) {
        for (int x = 0; x < area.width; ++x) {
            cells[x] = terrainAt(Cell{area.x + x, y});
        }
        if (!std::ranges::equal(cells, grid.row(y).subspan(area.x, area.width))) {
            grid.write({area.x, y}, cells);
        }
    }
}

std::vector<BarredMove> barredTouching(const Grid& grid, CellRect area) {
    std::vector<BarredMove> moves = grid.barredMoves({area.x - 1, area.y - 1, area.width + 2, area.height + 2});
    std::erase_if(moves, [&](BarredMove move) { return !area.contains(move.from) && !area.contains(move.to); });
    return moves;
}

template <typename Move> void addBarred(Grid& grid, std::span<const BarredMove> moves, Move move) {
    for (const BarredMove& barred : moves) {
        if (grid.canBar(move(barred.from), move(barred.to))) {
            grid.setBarred(move(barred.from), move(barred.to));
        }
    }
}

std::vector<Link> movedLinks(const Grid& grid, std::span<const Link> links, const std::function<Cell(Cell)>& move) {
    std::vector<Link> moved;
    for (const Link& link : links) {
        if (const Link next{move(link.from), move(link.to), link.cost};
            grid.contains(next.from) && grid.contains(next.to) && next.from != next.to) {
            moved.push_back(next);
        }
    }
    return moved;
}

/// Those that land on the grid replace its own.
void addGuesses(Grid& grid, const TypedGuesses& guesses, const std::function<Cell(Cell)>& move) {
    TypedGuesses all = grid.typedGuesses();
    for (const auto& [cell, guess] : guesses) {
        if (grid.contains(move(cell))) {
            all[move(cell)] = guess;
        }
    }
    grid.setTypedGuesses(std::move(all));
}

void dropGuesses(Grid& grid, const std::function<bool(Cell)>& dropped) {
    TypedGuesses all = grid.typedGuesses();
    if (std::erase_if(all, [&](const auto& typed) { return dropped(typed.first); }) > 0) {
        grid.setTypedGuesses(std::move(all));
    }
}

Lattice turnedLattice(const Grid& grid, Turn turn) {
    Lattice lattice = grid.lattice();
    const bool byRows = lattice.axis == StaggerAxis::Y;
    // Seen from the other end of the rows, it is the others that are shifted.
    const bool mirrored = (turn == Turn::FlipHorizontal || turn == Turn::RotateLeft) == byRows;
    const bool firstIsShifted = lattice.isShifted({}) != mirrored;
    lattice.axis = byRows == rotates(turn) ? StaggerAxis::X : StaggerAxis::Y;
    lattice.shiftsEven = lattice.shiftsEven != (lattice.isShifted(turned({}, grid.bounds(), turn)) != firstIsShifted);
    return lattice;
}

/// The terrain's place in the grid's palette. The grid gains it, and the unit types that it names, if need be.
TerrainId adopt(Grid& grid, const Grid& source, const Terrain& terrain) {
    std::vector<UnitType> types = grid.unitTypes();
    std::ranges::copy_if(source.unitTypes(), std::back_inserter(types), [&](const UnitType& type) {
        return terrain.unitCosts.contains(type.name) &&
               std::ranges::count(grid.unitTypes(), type.name, &UnitType::name) == 0;
    });
    grid.setUnitTypes(std::move(types));
    return grid.terrainLike(terrain);
}

} // namespace

Cell turned(Cell cell, CellRect bounds, Turn turn) {
    const Cell mirrored{bounds.width - 1 - cell.x, bounds.height - 1 - cell.y};
    switch (turn) {
    case Turn::FlipHorizontal: return {mirrored.x, cell.y};
    case Turn::FlipVertical: return {cell.x, mirrored.y};
    case Turn::RotateRight: return {mirrored.y, cell.x};
    case Turn::RotateLeft: break;
    }
    return {cell.y, mirrored.x};
}

Grid turned(const Grid& grid, Turn turn) {
    Grid result = rotates(turn) ? grid.blank(grid.height(), grid.width()) : grid.blank(grid.width(), grid.height());
    result.setLattice(turnedLattice(grid, turn));
    Turn back = turn;
    if (rotates(turn)) {
        back = turn == Turn::RotateRight ? Turn::RotateLeft : Turn::RotateRight;
    }
    writeCells(result, result.bounds(),
               [&, bounds = result.bounds()](Cell cell) { return grid.at(turned(cell, bounds, back)); });
    const auto move = [&](Cell cell) { return turned(cell, grid.bounds(), turn); };
    addBarred(result, grid.barredMoves(), move);
    moveLinks(result, grid.links().all(), move);
    addGuesses(result, grid.typedGuesses(), move);
    return result;
}

Grid cropped(const Grid& grid, CellRect window) {
    Grid result = grid.blank(window.width, window.height);
    result.setLattice(grid.lattice().startingAt(window.corner()));
    writeCells(result, {-window.x, -window.y, grid.width(), grid.height()},
               [&](Cell cell) { return grid.at(cell + window.corner()); });
    const auto move = [&](Cell cell) { return cell - window.corner(); };
    addBarred(result, grid.barredMoves(window), move);
    moveLinks(result, grid.links().all(), move);
    addGuesses(result, grid.typedGuesses(), move);
    return result;
}

Translation::Translation(const Lattice& source, Cell from, const Lattice& target, Cell to) : source_(source) {
    for (const Cell cell : {from, from + Cell{1, 1}}) {
        offsets_[source.isShifted(cell) ? 1 : 0] =
            target.fromPlanar(target.planar(to) + source.planar(cell) - source.planar(from)) - cell;
    }
}

CellRect Translation::operator()(CellRect cells) const {
    // Only a single row or column is all of one kind.
    const Cell second = cells.corner() + Cell{std::min(cells.width - 1, 1), std::min(cells.height - 1, 1)};
    const CellRect by = CellRect::spanning((*this)(cells.corner()) - cells.corner(), (*this)(second)-second);
    return {cells.x + by.x, cells.y + by.y, cells.width + by.width - 1, cells.height + by.height - 1};
}

void paste(Grid& grid, const Grid& source, CellRect area, Cell corner) {
    const Translation forth(source.lattice(), area.corner(), grid.lattice(), corner);
    const Translation back(grid.lattice(), corner, source.lattice(), area.corner());
    std::vector<std::optional<TerrainId>> places(source.palette().size());
    places[kGround] = kGround;
    places[kWall] = kWall;
    writeCells(grid, forth(area), [&](Cell cell) {
        if (!area.contains(back(cell))) {
            return grid.at(cell);
        }
        const TerrainId id = source.at(back(cell));
        if (!places[id]) {
            places[id] = adopt(grid, source, source.palette()[id]);
        }
        return *places[id];
    });
    for (const BarredMove& covered : grid.barredMoves(forth(area))) {
        if (area.contains(back(covered.from)) && area.contains(back(covered.to))) {
            grid.setBarred(covered.from, covered.to, false);
        }
    }
    const std::vector<BarredMove> barred = barredTouching(source, area);
    // A ledge round the piece replaces what stood on its side, and does not make a thin wall with it.
    for (const BarredMove& move : barred) {
        if (grid.canBar(forth(move.to), forth(move.from))) {
            grid.setBarred(forth(move.to), forth(move.from), false);
        }
    }
    addBarred(grid, barred, forth);
    const auto moveInArea = [&](Cell cell) { return area.contains(cell) ? forth(cell) : kNowhere; };
    dropGuesses(grid, [&](Cell cell) { return area.contains(back(cell)); });
    addGuesses(grid, source.typedGuesses(), moveInArea);
    std::vector<Link> links = movedLinks(grid, source.links().all(), moveInArea);
    if (!links.empty()) {
        links.insert(links.begin(), grid.links().begin(), grid.links().end());
        grid.setLinks(links);
    }
}

void clearCells(Grid& grid, CellRect area) {
    writeCells(grid, area, [](Cell /*cell*/) { return kGround; });
    dropGuesses(grid, [&](Cell cell) { return area.contains(cell); });
    for (const BarredMove& move : barredTouching(grid, area)) {
        grid.setBarred(move.from, move.to, false);
    }
}

void moveLinks(Grid& grid, std::span<const Link> links, const std::function<Cell(Cell)>& move) {
    grid.setLinks(movedLinks(grid, links, move));
}

void removeTerrain(Grid& grid, TerrainId terrain) {
    writeCells(grid, grid.bounds(), [&](Cell cell) {
        const TerrainId id = grid.at(cell);
        return id == terrain ? kGround : static_cast<TerrainId>(id - static_cast<int>(id > terrain));
    });
    std::vector<Terrain> palette = grid.palette();
    palette.erase(palette.begin() + terrain);
    grid.setPalette(std::move(palette));
}

} // namespace pathglass

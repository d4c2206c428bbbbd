#include "widgets/model/reshape.h"

#include "core/document/pins.h"
#include "core/formats/input_error.h"
#include "widgets/model/query_edits.h"
#include "widgets/text/numbers.h"

namespace pathglass {
namespace {

/// `inPiece` says where a cell of the area lies in the piece.
CellRect replaceArea(Project& project, CellRect area, Piece piece, Cell corner, const CellMove& inPiece) {
    Grid& grid = project.grid;
    const Translation place(piece.map.grid.lattice(), piece.area.corner(), grid.lattice(), corner);
    const auto move = [&](Cell cell) { return area.contains(cell) ? place(inPiece(cell)) : cell; };
    piece.map.grid.setLinks({}); // they move with their ends, even if only one is in the area
    clearCells(grid, area);
    paste(grid, piece.map.grid, piece.area, corner);
    moveLinks(grid, grid.links().all(), move);
    movePins(project, move);
    return place(piece.area).intersected(grid.bounds());
}

/// Thin walls, ledges, links, goals and typed H.
std::array<qint64, 5> countsOf(const Project& project) {
    const Grid& grid = project.grid;
    const qint64 paired =
        std::ranges::count_if(grid.barredMoves(), [&](BarredMove move) { return grid.bars(move.to, move.from); });
    // A way there and back is one link to the user.
    const qint64 links = std::ranges::count_if(grid.links(), [&](const Link& link) {
        return link.from < link.to || grid.links().between(link.to, link.from) == nullptr;
    });
    qint64 goals = 0;
    for (const Query& query : project.queries) {
        goals += std::ssize(query.goals());
    }
    return {paired / 2, grid.barredCount() - paired, links, goals, std::ssize(grid.typedGuesses())};
}

} // namespace

Piece pieceOf(const Project& project, CellRect area) {
    const CellRect window =
        CellRect{area.x - 1, area.y - 1, area.width + 2, area.height + 2}.intersected(project.grid.bounds());
    Query ends;
    if (const std::optional<Cell> start = project.query().start; start && area.contains(*start)) {
        ends.start = *start - window.corner();
    }
    std::vector<Cell> goals;
    for (const Cell goal : project.query().goals()) {
        if (area.contains(goal)) {
            goals.push_back(goal - window.corner());
        }
    }
    setGoals(ends, goals);
    return {{.grid = cropped(project.grid, window),
             .placement = {.origin = {}, .isometric = project.placement.isometric, .tile = project.placement.tile},
             .queries = {ends}},
            {area.x - window.x, area.y - window.y, area.width, area.height},
            !project.query().moreGoals.isEmpty()};
}

Project mapOf(const Piece& piece) {
    Project map = piece.map;
    cropProject(map, piece.area);
    map.placement.origin = piece.map.placement.origin;
    return map;
}

void checkFits(const Piece& piece, const Lattice& lattice) {
    if (!sameShape(piece.map.grid.lattice(), lattice)) {
        throw InputError(Text::tr("The cells on the clipboard are of another shape than this map's, so they would not "
                                  "keep their neighbours. Edit › Paste as a new map opens them."));
    }
}

void turnPiece(Piece& piece, Turn turn) {
    if (rotates(turn) && !piece.map.grid.lattice().isSquare()) {
        throw InputError(Text::tr("A quarter turn makes shifted rows into shifted columns, so here only the whole map "
                                  "can be rotated. A part of it can be flipped."));
    }
    const CellRect bounds = piece.map.grid.bounds();
    piece.area = CellRect::spanning(turned(piece.area.corner(), bounds, turn),
                                    turned({piece.area.endX() - 1, piece.area.endY() - 1}, bounds, turn));
    turnProject(piece.map, turn);
}

void pastePiece(Project& project, const Piece& piece, Cell corner) {
    checkFits(piece, project.grid.lattice());
    paste(project.grid, piece.map.grid, piece.area, corner);
    const Translation place(piece.map.grid.lattice(), piece.area.corner(), project.grid.lattice(), corner);
    if (const std::optional<Cell> start = piece.map.query().start; start && project.grid.contains(place(*start))) {
        project.query().start = place(*start);
    }
    std::vector<Cell> goals = piece.map.query().goals();
    std::ranges::transform(goals, goals.begin(), place);
    std::erase_if(goals, [&](Cell goal) { return !project.grid.contains(goal); });
    if (goals.empty()) {
        return;
    }
    if (const std::vector<Cell> own = project.query().goals(); piece.addsGoals || own.size() > 1) {
        goals.insert(goals.begin(), own.begin(), own.end());
    }
    setGoals(project.query(), goals);
}

void clearArea(Project& project, CellRect area) {
    clearCells(project.grid, area);
    moveLinks(project.grid, project.grid.links().all(),
              [&](Cell cell) { return area.contains(cell) ? kNowhere : cell; });
    if (std::vector<Cell> goals = project.query().goals(); goals.size() > 1) {
        std::erase_if(goals, [&](Cell goal) { return area.contains(goal); });
        setGoals(project.query(), goals);
    }
}

void cropProject(Project& project, CellRect window) {
    project.grid = cropped(project.grid, window);
    if (project.level) {
        project.level->corner = project.level->corner - window.corner();
    }
    project.placement = project.placement.startingAt(window.corner());
    moveEverything(project, [&](Cell cell) { return cell - window.corner(); });
    for (Query& query : project.queries) {
        std::vector<Cell> goals = query.goals();
        if (std::erase_if(goals, [&](Cell goal) { return !project.grid.contains(goal); }) > 0 && !goals.empty()) {
            setGoals(query, goals);
        }
    }
}

void turnProject(Project& project, Turn turn) {
    const CellRect bounds = std::exchange(project.grid, turned(project.grid, turn)).bounds();
    moveEverything(project, [&](Cell cell) { return turned(cell, bounds, turn); });
    project.level.reset(); // its cells no longer lie where the level has them
    if (Placement& placement = project.placement; rotates(turn) && !project.grid.lattice().isSquare()) {
        std::swap(placement.cellWidth, placement.cellHeight);
        if (placement.tile) {
            std::swap(placement.tile->width, placement.tile->height);
        }
    }
}

CellRect moveArea(Project& project, CellRect area, Cell offset) {
    const Piece piece = pieceOf(project, area);
    return replaceArea(project, area, piece, area.corner() + offset,
                       [&](Cell cell) { return cell - area.corner() + piece.area.corner(); });
}

CellRect turnArea(Project& project, CellRect area, Turn turn) {
    if (area == project.grid.bounds() && !project.grid.lattice().isSquare()) {
        turnProject(project, turn); // which changes the stagger, and so loses no cell over the edge
        return project.grid.bounds();
    }
    Piece piece = pieceOf(project, area);
    turnPiece(piece, turn);
    // About its centre, but pushed back onto the map where it fits.
    const auto placed = [](int first, int before, int after, int room) {
        return std::max(0, std::min(first + (before - after) / 2, room - after));
    };
    const Cell corner{placed(area.x, area.width, piece.area.width, project.grid.width()),
                      placed(area.y, area.height, piece.area.height, project.grid.height())};
    return replaceArea(project, area, piece, corner,
                       [&](Cell cell) { return turned(cell - area.corner(), area, turn) + piece.area.corner(); });
}

QStringList lossesBetween(const Project& before, const Project& after) {
    const std::array<std::pair<QString, QString>, 5> words{
        {{Text::tr("1 thin wall"), Text::tr("%1 thin walls")},
         {Text::tr("1 ledge"), Text::tr("%1 ledges")},
         {Text::tr("1 link"), Text::tr("%1 links")},
         {Text::tr("1 goal"), Text::tr("%1 goals")},
         {Text::tr("the typed H of 1 cell"), Text::tr("the typed H of %1 cells")}}};
    const std::array<qint64, 5> had = countsOf(before);
    const std::array<qint64, 5> has = countsOf(after);
    QStringList losses;
    for (std::size_t kind = 0; kind < words.size(); ++kind) {
        if (const qint64 lost = had[kind] - has[kind]; lost > 0) {
            losses.append(lost == 1 ? words[kind].first : words[kind].second.arg(countText(lost)));
        }
    }
    return losses;
}

} // namespace pathglass

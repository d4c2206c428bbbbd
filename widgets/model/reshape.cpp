#include "widgets/model/reshape.h"

namespace pathglass {
namespace {

template <typename Move> void movePins(Project& project, Move move) {
    const auto moveIfSet = [&](std::optional<Cell>& cell) {
        if (cell) {
            cell = move(*cell);
        }
    };
    const auto moveAnchor = [&](Anchor& anchor) {
        anchor.cell = anchor.kind == Anchor::Kind::CellTaken ? move(anchor.cell) : anchor.cell;
    };
    for (Query& query : project.queries) {
        moveIfSet(query.start);
        moveIfSet(query.goal);
    }
    for (Note& note : project.notes) {
        note.cell = move(note.cell);
    }
    for (Annotation& annotation : project.annotations) {
        annotation.from = move(annotation.from);
        annotation.to = move(annotation.to);
    }
    for (Bookmark& bookmark : project.bookmarks) {
        moveAnchor(bookmark.moment);
    }
    for (Frame& frame : project.frames) {
        moveAnchor(frame.moment);
        moveIfSet(frame.look.chosen);
    }
    project.play.moveCells(move);
}

/// For a change to the whole map, under which a frame's view and route keep their shape.
template <typename Move> void moveEverything(Project& project, Move move) {
    movePins(project, move);
    for (Frame& frame : project.frames) {
        std::ranges::transform(frame.look.asked, frame.look.asked.begin(), move);
        if (frame.view) {
            frame.view =
                CellRect::spanning(move(frame.view->corner()), move({frame.view->endX() - 1, frame.view->endY() - 1}));
        }
    }
}

template <typename Move>
CellRect replaceArea(Project& project, CellRect area, const Grid& piece, Cell corner, Move move) {
    clearArea(project, area);
    paste(project.grid, piece, corner);
    movePins(project, [&](Cell cell) { return area.contains(cell) ? corner + move(cell - area.corner()) : cell; });
    return CellRect{corner.x, corner.y, piece.width(), piece.height()}.intersected(project.grid.bounds());
}

} // namespace

Project pieceOf(const Project& project, CellRect area) {
    const auto within = [&](std::optional<Cell> end) {
        return end && area.contains(*end) ? std::optional(*end - area.corner()) : std::nullopt;
    };
    return {.grid = cropped(project.grid, area),
            .queries = {{.start = within(project.query().start), .goal = within(project.query().goal)}}};
}

void pastePiece(Project& project, const Project& piece, Cell corner) {
    paste(project.grid, piece.grid, corner);
    for (const auto end : {&Query::start, &Query::goal}) {
        if (const std::optional<Cell> cell = piece.query().*end; cell && project.grid.contains(corner + *cell)) {
            project.query().*end = corner + *cell;
        }
    }
}

void clearArea(Project& project, CellRect area) { paste(project.grid, Grid(area.width, area.height), area.corner()); }

void cropProject(Project& project, CellRect window) {
    project.grid = cropped(project.grid, window);
    if (project.level) {
        project.level->corner = project.level->corner - window.corner();
    }
    project.placement = project.placement.startingAt(window.corner());
    moveEverything(project, [&](Cell cell) { return cell - window.corner(); });
}

void turnProject(Project& project, Turn turn) {
    moveEverything(project, [bounds = project.grid.bounds(), turn](Cell cell) { return turned(cell, bounds, turn); });
    project.grid = turned(project.grid, turn);
    project.level.reset(); // its cells no longer lie where the level has them
}

CellRect moveArea(Project& project, CellRect area, Cell offset) {
    return replaceArea(project, area, cropped(project.grid, area), area.corner() + offset, std::identity{});
}

CellRect turnArea(Project& project, CellRect area, Turn turn) {
    const Grid piece = turned(cropped(project.grid, area), turn);
    // About its centre, but pushed back onto the map where it fits.
    const auto placed = [](int first, int before, int after, int room) {
        return std::max(0, std::min(first + (before - after) / 2, room - after));
    };
    const Cell corner{placed(area.x, area.width, piece.width(), project.grid.width()),
                      placed(area.y, area.height, piece.height(), project.grid.height())};
    return replaceArea(project, area, piece, corner, [&](Cell cell) { return turned(cell, area, turn); });
}

} // namespace pathglass

#include "core/formats/pins.h"

namespace pathglass {

void movePins(Project& project, const CellMove& move) {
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
    const auto moveMark = [&](Annotation& mark) {
        mark.from = move(mark.from);
        mark.to = move(mark.to);
    };
    std::ranges::for_each(project.annotations, moveMark);
    for (Bookmark& bookmark : project.bookmarks) {
        moveAnchor(bookmark.moment);
    }
    for (Frame& frame : project.frames) {
        moveAnchor(frame.moment);
        moveIfSet(frame.look.chosen);
        std::ranges::for_each(frame.annotations, moveMark);
    }
    project.play.moveCells(move);
}

void moveEverything(Project& project, const CellMove& move) {
    movePins(project, move);
    for (Frame& frame : project.frames) {
        std::ranges::transform(frame.look.asked, frame.look.asked.begin(), move);
        if (frame.view) {
            frame.view =
                CellRect::spanning(move(frame.view->corner()), move({frame.view->endX() - 1, frame.view->endY() - 1}));
        }
    }
}

} // namespace pathglass

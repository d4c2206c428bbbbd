#include "widgets/tools/side_tools.h"

#include "core/edit/sides.h"
#include "core/formats/input_error.h"
#include "widgets/paint/glyphs.h"

namespace pathglass {
namespace {

CellSide nearestSide(const Lattice& lattice, const Pointer& pointer) {
    return {pointer.cell,
            lattice.directionBetween(pointer.cell, pointer.view.acrossNearestSide(*pointer.point)).value_or(0)};
}

CellSide nearestCorner(const Pointer& pointer) {
    const QPolygonF corners = pointer.view.outlineOf(pointer.cell);
    const auto nearest =
        std::ranges::min_element(corners, {}, [&](QPointF corner) { return QLineF(corner, *pointer.point).length(); });
    return {pointer.cell, static_cast<int>(nearest - corners.begin())};
}

/// A drag draws along the sides that it follows, and a click changes the nearest one. Without a mouse, the two
/// cells are named in turn.
class SideTool : public Tool {
public:
    using Tool::Tool;

    bool followsPoint() const override { return true; }
    bool inHand() const override { return first_.has_value(); }

    void press(const Pointer& pointer) override {
        if (pointer.point) {
            first_.reset();
            trail_.emplace(grid().lattice(), nearestCorner(pointer));
            dragged_ = false;
        }
    }

    void drag(const Pointer& pointer) override {
        if (trail_ && pointer.point) {
            trail_->extendTo(nearestCorner(pointer));
            dragged_ = dragged_ || !trail_->sides().empty();
        }
    }

    void release(const Pointer& pointer) override {
        drag(pointer);
        const auto [sides, barrier] = intended(pointer);
        const Patch patch = barriers(grid(), sides, barrier);
        const bool begins = !pointer.point && !first_;
        first_ = begins ? std::optional(pointer.cell) : std::nullopt;
        trail_.reset();
        if (begins) {
            emit workspace().remark(Text::tr("Now move to the cell on the other side, and press Enter."));
        } else if (patch.empty()) {
            emit workspace().remark(Text::tr("Thin walls and ledges lie between two cells that share a side."));
        }
        const QStringList names{Text::tr("Erase thin walls and ledges"), Text::tr("Draw a thin wall"),
                                Text::tr("Draw a ledge")};
        workspace().document.paint(names[static_cast<int>(barrier)], patch);
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        if (first_) {
            surface.ring(*first_, surface.theme.accent, 2, Qt::DashLine);
        }
        const auto [sides, barrier] = intended(hovered);
        const QColor colour = barrier == Barrier::None ? tints::kBad : surface.theme.accent;
        const double width = std::clamp(surface.view.cell * 0.12, 2.0, 6.0);
        surface.painter.setRenderHint(QPainter::Antialiasing);
        for (const CellSide side : sides) {
            const Cell other = side.across(grid().lattice());
            if (!grid().canBar(side.cell, other)) {
                continue;
            }
            const QLineF line = surface.view.sideBetween(side.cell, other);
            surface.painter.setPen(roundPen(colour, width));
            surface.line(line);
            if (barrier == Barrier::Ledge) {
                const QLineF drop(line.center(), surface.view.centreOf(side.cell));
                drawArrow(surface.painter, {drop.p1(), drop.pointAt(0.7)}, colour, width / 2, surface.view.cell * 0.2);
            }
        }
    }

    QString dragSize() const override {
        const auto count = trail_ && dragged_ ? std::ssize(trail_->sides()) : 0;
        if (count == 0) {
            return {};
        }
        return count == 1 ? Text::tr("1 side") : Text::tr("%1 sides").arg(count);
    }

private:
    /// What letting go here would do.
    std::pair<std::vector<CellSide>, Barrier> intended(const Pointer& pointer) const {
        const Lattice& lattice = grid().lattice();
        Barrier barrier = choice().kind == ToolKind::Ledge ? Barrier::Ledge : Barrier::ThinWall;
        if (choice().kind == ToolKind::Eraser || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            barrier = Barrier::None;
        }
        if (trail_ && dragged_) {
            return {trail_->sides(), barrier};
        }
        if (!pointer.point && !(first_ && lattice.shareSide(*first_, pointer.cell))) {
            return {{}, barrier};
        }
        CellSide side = pointer.point ? nearestSide(lattice, pointer)
                                      : CellSide{pointer.cell, *lattice.directionBetween(pointer.cell, *first_)};
        const Cell other = side.across(lattice);
        const bool barsOut = grid().bars(side.cell, other);
        const bool barsIn = grid().bars(other, side.cell);
        if (barrier == Barrier::ThinWall && barsOut && barsIn) {
            barrier = Barrier::None;
        } else if (barrier == Barrier::Ledge && pointer.point) {
            // A click flips a ledge, and a new one drops down the screen, or else to the right.
            const QPointF toOther = pointer.view.centreOf(other) - pointer.view.centreOf(side.cell);
            const bool intoOther = barsOut != barsIn ? barsOut : 100 * toOther.y() + toOther.x() > 0;
            side = intoOther ? side.reversed(lattice) : side;
        }
        return {{side}, barrier};
    }

    std::optional<SideTrail> trail_;
    bool dragged_ = false;
    std::optional<Cell> first_;
};

} // namespace

std::unique_ptr<Tool> makeSideTool(Workspace& workspace, const ToolChoice& choice) {
    return std::make_unique<SideTool>(workspace, choice);
}

bool isOnBarrier(const Grid& grid, const Pointer& pointer) {
    if (!pointer.point) {
        return false;
    }
    const Cell other = nearestSide(grid.lattice(), pointer).across(grid.lattice());
    const QLineF side = pointer.view.sideBetween(pointer.cell, other);
    const QLineF normal = side.normalVector().unitVector();
    return (grid.bars(pointer.cell, other) || grid.bars(other, pointer.cell)) &&
           std::abs(QPointF::dotProduct(*pointer.point - side.p1(), {normal.dx(), normal.dy()})) <
               0.2 * pointer.view.cell;
}

} // namespace pathglass

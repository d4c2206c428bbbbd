#include "widgets/paint/surface.h"

#include "widgets/paint/clip.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/lettering.h"

#include <QPainterPath>

namespace pathglass {
namespace {

/// The outline of those of the cells that are in or near the view. Among tiny cells it leaves out the zigzags.
QPolygonF outlineInView(const Viewport& view, CellRect cells) {
    constexpr double kSmallestZigzagCell = 3;
    if (view.layout.graph() != nullptr) {
        return view.outlineOf(cells);
    }
    const CellRect seen = view.visible(view.layout.bounds());
    const CellRect near = cells.intersected({seen.x - 2, seen.y - 2, seen.width + 4, seen.height + 4});
    if (near.empty()) {
        return {};
    }
    return view.cell >= kSmallestZigzagCell
               ? view.outlineOf(near)
               : view.fromPlaces().map(QPolygonF(QRectF(near.x, near.y, near.width, near.height)));
}

/// The parts of a line that are near the view, and clear of its text.
template <typename Visit> void forEachPart(const Surface& surface, const QLineF& whole, double width, Visit visit) {
    if (const std::optional<QLineF> part = clipped(whole, grown(surface.view.area, width))) {
        if (surface.lettering == nullptr || surface.lettering->empty()) {
            visit(*part);
        } else {
            std::ranges::for_each(surface.lettering->clearParts(*part, width), visit);
        }
    }
}

} // namespace

void Surface::fill(CellRect cells, const QColor& colour) const {
    if (!view.layout.isOrthogonal()) {
        QPainterPath shape;
        shape.addPolygon(outlineInView(view, cells));
        painter.fillPath(shape, colour);
    } else if (const QRectF rect = view.rectOf(cells) & view.area; !rect.isEmpty()) {
        painter.fillRect(snapped(rect), colour);
    }
}

void Surface::ring(CellRect cells, const QColor& colour, double width, Qt::PenStyle style) const {
    const QRectF rect = view.rectOf(cells);
    if (!rect.intersects(view.area.adjusted(0.01, 0.01, -0.01, -0.01))) {
        return;
    }
    if (view.layout.isOrthogonal()) {
        // A side that is out of view is moved no nearer than where it still cannot be seen.
        const double reach = width + 16;
        drawRing(painter, grown(rect, 0.5) & grown(view.area, reach), colour, width, style);
        return;
    }
    QPolygonF outline = outlineInView(view, cells);
    if (cells.width == 1 && cells.height == 1) {
        outline = inset(outline, width / 4);
    }
    if (!outline.isEmpty()) {
        Surface{painter, view, theme}.lines(outline << outline.first(), roundPen(colour, width, style));
    }
}

void Surface::line(const QLineF& whole) const {
    forEachPart(*this, whole, painter.pen().widthF(), [this](const QLineF& part) { painter.drawLine(part); });
}

void Surface::lines(const QPolygonF& corners, const QPen& pen) const {
    QPainterPath path;
    for (qsizetype i = 1; i < corners.size(); ++i) {
        forEachPart(*this, {corners[i - 1], corners[i]}, pen.widthF(), [&](const QLineF& part) {
            if (path.elementCount() == 0 || path.currentPosition() != part.p1()) {
                path.moveTo(part.p1());
            }
            path.lineTo(part.p2());
        });
    }
    drawLines(painter, path, pen);
}

} // namespace pathglass

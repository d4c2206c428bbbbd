#include "widgets/paint/rulers.h"

#include "widgets/paint/curves.h"
#include "widgets/paint/stamp.h"

namespace pathglass {
namespace {

template <typename Visit> void forEachMultiple(int first, int end, double leastInterval, Visit visit) {
    const int interval = roundInterval(leastInterval);
    for (int number = (first + interval - 1) / interval * interval; number < end; number += interval) {
        visit(number);
    }
}

/// An isometric map's columns and rows slant, so their numbers stand along its two upper sides.
void addAlongSides(NumberBatch& labels, const Viewport& view, const Wording& wording, CellRect cells, double typeSize) {
    const double interval = typeSize * 1.2 / (view.rectOf(Cell{}).height() / 2);
    const auto add = [&](const QString& text, QPointF place, double outwards) {
        const QPointF anchor = view.pointOf(place) + QPointF(outwards * 0.3, -0.75) * typeSize;
        if (view.area.contains(view.pointOf(place)) &&
            anchor.x() + outwards * labels.widthOf(text) < view.area.right() + typeSize) {
            labels.add(text, anchor, outwards > 0 ? 0 : 1);
        }
    };
    forEachMultiple(cells.x, cells.endX(), interval, [&](int x) { add(columnText(wording, x), {x + 0.5, 0}, 1); });
    forEachMultiple(cells.y, cells.endY(), interval, [&](int y) { add(rowText(wording, y), {0, y + 0.5}, -1); });
}

void addInMargins(NumberBatch& labels, const Viewport& view, const Wording& wording, CellRect cells, double typeSize) {
    const QRectF shown = view.rectOf(cells) & view.area;
    const QTransform pitch = view.fromPlaces();
    // Where lines are shifted, the numbers go by the first column and row whose centres show.
    Cell first = cells.corner();
    while (first.x + 1 < cells.endX() && view.centreOf({first.x, 0}).x() < shown.left()) {
        ++first.x;
    }
    while (first.y + 1 < cells.endY() && view.centreOf({0, first.y}).y() < shown.top()) {
        ++first.y;
    }
    forEachMultiple(cells.x, cells.endX(),
                    (labels.widthOf(columnText(wording, cells.endX() - 1)) + typeSize) / pitch.m11(), [&](int x) {
                        if (const double centre = view.centreOf({x, first.y}).x();
                            centre >= shown.left() && centre <= shown.right()) {
                            labels.add(columnText(wording, x), {centre, shown.top() - typeSize * 0.9}, 0.5);
                        }
                    });
    forEachMultiple(cells.y, cells.endY(), typeSize * 1.7 / pitch.m22(), [&](int y) {
        if (const double centre = view.centreOf({first.x, y}).y(); centre >= shown.top() && centre <= shown.bottom()) {
            labels.add(rowText(wording, y), {shown.left() - typeSize * 0.65, centre}, 1);
        }
    });
}

} // namespace

QSizeF rulerMargins(const Wording& wording, double typeSize) {
    if (wording.grid.graph() != nullptr) {
        return {0, 0};
    }
    const qsizetype digits = std::max(rowText(wording, 0).size(), rowText(wording, wording.grid.height() - 1).size());
    return {typeSize * (0.65 * static_cast<double>(digits) + 1.1), typeSize * 1.9};
}

void paintRulers(const Surface& surface, const Wording& wording, double typeSize) {
    const Grid& grid = wording.grid;
    const Viewport& view = surface.view;
    const CellRect cells = view.visible(grid.bounds());
    if (cells.empty() || grid.graph() != nullptr) {
        return;
    }
    NumberBatch labels(surface, textFont(typeSize), surface.theme.faintInk);
    (grid.lattice().isSquare() && !view.layout.isOrthogonal() ? addAlongSides : addInMargins)(labels, view, wording,
                                                                                              cells, typeSize);
    labels.draw();
}

} // namespace pathglass

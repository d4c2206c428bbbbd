#include "widgets/paint/viewport.h"

#include "core/document/project.h"

#include <cmath>

namespace pathglass {
namespace {

/// A cell's contents are laid out in a square whose corners they leave empty, so that it fills a hex or a diamond.
double contentsSide(const Layout& layout) {
    constexpr MapPoint kFarthestText{0.36, 0.38};
    double side = std::min(layout.cellSize().x, layout.cellSize().y);
    for (MapPoint from = layout.corners().back(); const MapPoint to : layout.corners()) {
        const double reach = std::abs(to.y - from.y) * kFarthestText.x + std::abs(to.x - from.x) * kFarthestText.y;
        side = reach > 0 ? std::min(side, (from.x * to.y - from.y * to.x) / reach) : side;
        from = to;
    }
    return side;
}

QRectF boxOf(const Layout& layout, CellRect cells) {
    const auto [first, last] = layout.boxOf(cells);
    return {toPoint(first), toPoint(last)};
}

/// A graph's badges, loops and bowed edges reach past its nodes, and a few nodes need not be huge.
QRectF boxToFit(const Layout& layout, CellRect cells) {
    const QRectF nodes = boxOf(layout, cells);
    if (layout.graph() == nullptr) {
        return nodes;
    }
    const bool loops =
        std::ranges::any_of(layout.graph()->edges(), [](const Graph::Edge& edge) { return edge.from == edge.to; });
    const double margin = std::max(nodes.width(), nodes.height()) * 0.01;
    QRectF box = nodes.adjusted(-0.3 - margin, (loops ? -0.9 : -0.35) - margin, 0.3 + margin, 0.45 + margin);
    const QPointF centre = box.center();
    box.setSize(box.size().expandedTo({7, 4}));
    box.moveCenter(centre);
    return box;
}

/// The next side round the outside of `cells`, clockwise.
std::pair<Cell, int> sideAfter(const Lattice& lattice, CellRect cells, Cell cell, int side) {
    const int count = lattice.sideCount();
    const int before = (side + count - 1) % count;
    // The diamonds of one row meet only at their corners.
    if (const Cell across = lattice.neighbour(cell, lattice.isHex() ? side : count + side); cells.contains(across)) {
        return {across, before};
    }
    if (const Cell next = lattice.neighbour(cell, (side + 1) % count); cells.contains(next)) {
        return {next, lattice.isHex() ? before : side};
    }
    return {cell, (side + 1) % count};
}

} // namespace

Viewport Viewport::fitting(const Layout& layout, CellRect cells, const QRectF& room) {
    const QRectF box = boxToFit(layout, cells);
    const double scale = std::max(1e-3, std::min(room.width() / box.width(), room.height() / box.height()));
    QRectF area({}, box.size() * scale);
    area.moveCenter(room.center());
    const double side = contentsSide(layout);
    return {area, area.topLeft() - box.topLeft() * scale, scale * side, layout, side};
}

Viewport Viewport::fitting(const Project& map, CellRect cells, const QRectF& room) {
    return fitting(Layout(map.grid, map.placement), cells, room);
}

QRectF Viewport::rectOf(CellRect cells) const {
    const QRectF box =
        layout.isOrthogonal() ? QRectF(cells.x, cells.y, cells.width, cells.height) : boxOf(layout, cells);
    return {origin + box.topLeft() * scale(), box.size() * scale()};
}

QRectF Viewport::rectOf(Cell one) const {
    const QPointF half = toPoint(layout.cellSize()) * (scale() / 2);
    return {centreOf(one) - half, centreOf(one) + half};
}

QPointF Viewport::centreOf(Cell one) const { return origin + toPoint(layout.centre(one)) * scale(); }

QPolygonF Viewport::shape() const {
    QPolygonF corners;
    for (const MapPoint corner : layout.corners()) {
        corners.append(toPoint(corner) * scale());
    }
    return corners;
}

QPolygonF Viewport::outlineOf(CellRect cells) const {
    const Lattice& lattice = layout.lattice();
    if (lattice.isGraph()) {
        return QPolygonF(rectOf(cells)).first(4);
    }
    if (lattice.isSquare() || cells.empty()) {
        return fromPlaces().map(QPolygonF(QRectF(cells.x, cells.y, cells.width, cells.height))).first(4);
    }
    std::pair first(cells.corner(), 0);
    while (cells.contains(lattice.neighbour(first.first, first.second))) {
        ++first.second;
    }
    const QPolygonF corners = shape();
    QPolygonF outline;
    for (auto side = first; outline.isEmpty() || side != first;
         side = sideAfter(lattice, cells, side.first, side.second)) {
        outline.append(centreOf(side.first) + corners[side.second]);
    }
    return outline;
}

QLineF Viewport::sideBetween(Cell one, Cell other) const {
    const Lattice& lattice = layout.lattice();
    const auto [from, to] = layout.side(one, lattice.directionBetween(one, other).value_or(0) % lattice.sideCount());
    return {origin + toPoint(from) * scale(), origin + toPoint(to) * scale()};
}

Cell Viewport::cellAt(QPointF point) const { return layout.cellAt(toMapPoint((point - origin) / scale())); }

Cell Viewport::acrossNearestSide(QPointF point) const {
    const Cell here = cellAt(point);
    return layout.lattice().neighbour(here, layout.sideAt(here, toMapPoint((point - origin) / scale())));
}

CellRect Viewport::visible(CellRect bounds) const {
    const QPointF hair(1e-6, 1e-6);
    return layout
        .cellsIn(toMapPoint((area.topLeft() - origin) / scale() + hair),
                 toMapPoint((area.bottomRight() - origin) / scale() - hair))
        .intersected(bounds);
}

QTransform Viewport::fromPlaces() const {
    if (layout.lattice().isGraph()) {
        return {scale(), 0, 0, scale(), origin.x(), origin.y()};
    }
    // Cells two apart are shifted alike, and of 0,0 and 1,1 just one is shifted.
    const QPointF column = (centreOf({2, 0}) - centreOf({})) / 2;
    const QPointF row = (centreOf({0, 2}) - centreOf({})) / 2;
    const QPointF corner = (centreOf({}) + centreOf({1, 1})) / 2 - column - row;
    return {column.x(), column.y(), row.x(), row.y(), corner.x(), corner.y()};
}

QPointF Viewport::pointOf(QPointF place) const {
    return layout.isOrthogonal() ? origin + place * cell : fromPlaces().map(place);
}

QPointF Viewport::placeAt(QPointF point) const {
    return layout.isOrthogonal() ? (point - origin) / cell : fromPlaces().inverted().map(point);
}

QRectF Viewport::placesInView() const {
    if (layout.isOrthogonal() || !layout.lattice().isSquare()) {
        return {placeAt(area.topLeft()), placeAt(area.bottomRight())};
    }
    const QSizeF diamond = rectOf(Cell{}).size();
    const double half = std::max(area.width() / diamond.width(), area.height() / diamond.height()) / 2;
    return QRectF(placeAt(area.center()), QSizeF(0, 0)).adjusted(-half, -half, half, half);
}

Viewport Viewport::zoomed(double size, QPointF fixed) const {
    Viewport view = *this;
    view.origin = fixed + (origin - fixed) * (size / cell);
    view.cell = size;
    return view;
}

QPolygonF inset(const QPolygonF& outline, double by) {
    QPolygonF corners = outline;
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.size() > 1 && corners.first() == corners.last()) {
        corners.removeLast();
    }
    const qsizetype count = corners.size();
    const auto inwards = [&](qsizetype side) {
        const QLineF along = QLineF(corners[side % count], corners[(side + 1) % count]).unitVector();
        return QPointF(-along.dy(), along.dx());
    };
    QPolygonF moved;
    for (qsizetype i = 0; i < count; ++i) {
        const QPointF before = inwards(i + count - 1);
        const QPointF after = inwards(i);
        moved.append(corners[i] + (before + after) * (by / std::max(0.1, 1 + QPointF::dotProduct(before, after))));
    }
    return moved;
}

} // namespace pathglass

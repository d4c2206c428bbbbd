#pragma once

#include "core/world/layout.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>
#include <QTransform>

namespace pathglass {

struct Project;

/// Where cells fall in a painter's coordinates, whatever their shape.
struct Viewport {
    QRectF area;     ///< nothing of the map is drawn outside it
    QPointF origin;  ///< the top left of the whole map's box
    double cell = 1; ///< the side of the square that a cell has for its contents
    Layout layout{};
    double contents = 1; ///< that side in the layout's units

    /// Shows all of `cells`, as large as fits and centred in `room`.
    static Viewport fitting(const Layout& layout, CellRect cells, const QRectF& room);
    static Viewport fitting(const Project& map, CellRect cells, const QRectF& room);

    /// The length of the layout's unit.
    double scale() const { return cell / contents; }

    /// These give the bounding box.
    QRectF rectOf(CellRect cells) const;
    QRectF rectOf(Cell one) const;
    QPointF centreOf(Cell one) const;
    QPolygonF outlineOf(CellRect cells) const;
    QPolygonF outlineOf(Cell one) const { return shape().translated(centreOf(one)); }
    /// The outline of a cell whose centre is at 0,0. The side in direction d runs from corner d to the next.
    QPolygonF shape() const;
    /// The side that two neighbours share, going clockwise round the first.
    QLineF sideBetween(Cell one, Cell other) const;

    /// These may lie off the map.
    Cell cellAt(QPointF point) const;
    Cell acrossNearestSide(QPointF point) const;
    /// The cells of `bounds` that may show, whole or in part.
    CellRect visible(CellRect bounds) const;

    /// A place counts columns and rows, with 0.5, 0.5 at the centre of cell 0,0. On a hexagonal or staggered
    /// map it is true only to within the stagger. On a graph, it is what a node's place is.
    QPointF pointOf(QPointF place) const;
    QPointF placeAt(QPointF point) const;
    QTransform fromPlaces() const;
    /// The places whose bounding box is most like the area.
    QRectF placesInView() const;

    /// With cells of another size, and the same place under `fixed`.
    Viewport zoomed(double size, QPointF fixed) const;
};

inline QPointF toPoint(MapPoint point) { return {point.x, point.y}; }
inline MapPoint toMapPoint(QPointF point) { return {point.x(), point.y()}; }

/// A convex outline with every side moved inwards.
QPolygonF inset(const QPolygonF& outline, double by);

} // namespace pathglass

#pragma once

#include "widgets/paint/theme.h"
#include "widgets/paint/viewport.h"

#include <QPaintEngine>
#include <QPainter>

namespace pathglass {

class Lettering;

/// The smallest type that can be read on a screen, in pixels.
constexpr double kSmallestScreenType = 9;

/// A painter, the place of the cells on it, and the colours to use.
struct Surface {
    QPainter& painter;
    Viewport view;
    const Theme& theme;
    /// In the painter's units. What would need smaller type than this is left out.
    double smallestType = kSmallestScreenType;
    /// The text that lines break for, while paintMap is at work.
    Lettering* lettering = nullptr;

    /// The wanted size, in whole units, or the smallest that is allowed.
    double typeOf(double wanted) const { return std::max(std::floor(wanted), std::ceil(smallestType)); }

    /// SVG and PDF get shapes and real text; pixels get whatever is fastest.
    bool isVector() const { return painter.paintEngine()->type() != QPaintEngine::Raster; }
    /// Device pixels per unit of the painter.
    double density() const { return isVector() ? 1 : painter.deviceTransform().m11(); }

    /// On the nearest edge between device pixels.
    QPointF snapped(QPointF point) const {
        if (isVector()) {
            return point;
        }
        const QTransform& toDevice = painter.deviceTransform();
        const QPointF shift(toDevice.dx(), toDevice.dy());
        return (QPointF((point * toDevice.m11() + shift).toPoint()) - shift) / toDevice.m11();
    }
    QRectF snapped(const QRectF& rect) const { return {snapped(rect.topLeft()), snapped(rect.bottomRight())}; }

    /// These follow the cells' shape, and leave out what is far from the view. A Clip makes the cut exact.
    void fill(CellRect cells, const QColor& colour) const;
    void fill(Cell cell, const QColor& colour) const { fill(CellRect{cell.x, cell.y, 1, 1}, colour); }
    void ring(CellRect cells, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;
    void ring(Cell cell, const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const {
        ring(CellRect{cell.x, cell.y, 1, 1}, colour, width, style);
    }
    /// In the painter's pen.
    void line(const QLineF& whole) const;
    void lines(const QPolygonF& corners, const QPen& pen) const;
};

/// Below this size, cells are pixels of an image and routes are drawn into it.
constexpr double kSmallestShapedCell = 10;

} // namespace pathglass

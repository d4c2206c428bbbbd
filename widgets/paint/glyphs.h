#pragma once

#include <QPainter>

namespace pathglass {

/// The small shapes that the map, the legend and the inspector share.
QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
/// Strokes a path of straight lines, quickly even if it has thousands.
void drawLines(QPainter& painter, const QPainterPath& path, const QPen& pen);
/// From the end of one barb, through the line's end, to that of the other.
QPolygonF arrowHead(const QLineF& line, double length);
void drawArrow(QPainter& painter, const QLineF& line, const QColor& colour, double width, double headLength);
/// The start's disc and the goal's flag, each in a square of `size` around `centre`.
void drawStart(QPainter& painter, QPointF centre, double size, const QColor& colour, const QColor& halo);
void drawGoal(QPainter& painter, QPointF centre, double size, const QColor& colour, const QColor& halo);
void drawDiamond(QPainter& painter, QPointF centre, double radius, const QColor& colour, const QColor& halo);
/// These two lie along the side of a cell of size `cell`. A ledge points, by that share of the cell, to the right of
/// the side's direction: the way that it may be crossed.
void drawThinWall(QPainter& painter, const QLineF& side, double cell, const QColor& colour);
void drawLedge(QPainter& painter, const QLineF& side, double cell, double point, const QColor& colour);
void drawLinkEnd(QPainter& painter, QPointF centre, double size, bool filled, const QColor& colour, const QColor& halo);
/// Faint slanting lines across a convex outline.
void drawHatching(QPainter& painter, const QPolygonF& outline, const QColor& colour);
/// A rounded outline just inside `rect`.
void drawRing(QPainter& painter, const QRectF& rect, const QColor& colour, double width,
              Qt::PenStyle style = Qt::SolidLine);
/// One line of text.
void drawLabel(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour);

} // namespace pathglass

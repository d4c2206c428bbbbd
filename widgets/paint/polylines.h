#pragma once

#include <QLineF>
#include <QPolygonF>

namespace pathglass {

/// A line of length 1 from the point that is this share of the way along, in the direction there.
QLineF headingAt(const QPolygonF& line, double share);
bool crosses(const QPolygonF& line, const QRectF& box);
/// Without the start that lies in `box`.
QPolygonF leaving(QPolygonF line, const QRectF& box);
QPolygonF reversed(QPolygonF line);

} // namespace pathglass

#pragma once

#include <QPainter>
#include <QStringList>

#include <functional>

namespace pathglass {

/// What `paint` draws, as SVG elements that each stand alone, in order. Unlike a whole SVG file, they can be shared
/// between the many pictures of one search.
QStringList svgShapesOf(QSize size, const std::function<void(QPainter&)>& paint);
/// The whole of a picture as one element.
QString svgImageOf(const QImage& image, const QRectF& place);
/// For a `points` attribute.
QString svgPointsOf(const QPolygonF& points);

} // namespace pathglass

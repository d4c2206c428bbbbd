#include "widgets/paint/glyphs.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace pathglass {

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void drawLines(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    constexpr int kManyCorners = 100;
    if (path.elementCount() < kManyCorners || pen.color().alpha() < 255 ||
        painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.strokePath(path, pen);
        return;
    }
    // Outlining a winding path as one shape takes many frames. Opaque pieces may overlap unseen.
    const double reach = pen.widthF() / 2;
    painter.save();
    painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::FlatCap));
    for (int i = 1; i < path.elementCount(); ++i) {
        const QLineF line(path.elementAt(i - 1), path.elementAt(i));
        if (path.elementAt(i).isLineTo() && (line.dx() == 0 || line.dy() == 0)) {
            painter.fillRect(QRectF(line.p1(), line.p2()).normalized().adjusted(-reach, -reach, reach, reach).toRect(),
                             pen.color());
        } else if (path.elementAt(i).isLineTo()) {
            painter.drawLine(line);
        }
    }
    painter.restore();
}

void drawArrow(QPainter& painter, const QLineF& line, const QColor& colour, double width, double headLength) {
    const auto barb = [&](double turn) { return line.p2() + QLineF::fromPolar(headLength, line.angle() + turn).p2(); };
    painter.setPen(roundPen(colour, width));
    painter.drawLine(line);
    painter.drawPolyline(QPolygonF({barb(140), line.p2(), barb(-140)}));
}

void drawStart(QPainter& painter, QPointF centre, double size, const QColor& colour, const QColor& halo) {
    painter.setPen(roundPen(halo, size * 0.08));
    painter.setBrush(colour);
    painter.drawEllipse(centre, size * 0.4, size * 0.4);
}

void drawGoal(QPainter& painter, QPointF centre, double size, const QColor& colour, const QColor& halo) {
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * size; };
    const QPolygonF flag({at(-0.26, 0.44), at(-0.26, -0.42), at(0.38, -0.18), at(-0.26, 0.06)});
    painter.setBrush(colour);
    for (const QPen& pen : {roundPen(halo, size * 0.22), roundPen(colour, size * 0.09)}) {
        painter.setPen(pen);
        painter.drawPolygon(flag);
    }
}

void drawDiamond(QPainter& painter, QPointF centre, double radius, const QColor& colour, const QColor& halo) {
    painter.setPen(QPen(halo, 1));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({centre - QPointF(radius, 0), centre - QPointF(0, radius),
                                   centre + QPointF(radius, 0), centre + QPointF(0, radius)}));
}

void drawRing(QPainter& painter, const QRectF& rect, const QColor& colour, double width, Qt::PenStyle style) {
    const double inset = width / 2 + 0.5;
    const double radius = std::min(std::min(rect.width(), rect.height()) * 0.08, 6.0);
    painter.setPen(roundPen(colour, width, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void drawLabel(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, const QFont& font,
               const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     text);
}

} // namespace pathglass

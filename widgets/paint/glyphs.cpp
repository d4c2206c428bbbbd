#include "widgets/paint/glyphs.h"

#include "widgets/paint/theme.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace pathglass {

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void drawLines(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    constexpr int kManyCorners = 100;
    if (path.elementCount() < kManyCorners || pen.color().alpha() < 255 || pen.style() != Qt::SolidLine ||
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

QPolygonF arrowHead(const QLineF& line, double length) {
    const auto barb = [&](double turn) { return line.p2() + QLineF::fromPolar(length, line.angle() + turn).p2(); };
    return QPolygonF({barb(140), line.p2(), barb(-140)});
}

void drawArrow(QPainter& painter, const QLineF& line, const QColor& colour, double width, double headLength) {
    painter.setPen(roundPen(colour, width));
    painter.drawLine(line);
    painter.drawPolyline(arrowHead(line, headLength));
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

void drawThinWall(QPainter& painter, const QLineF& side, double cell, const QColor& colour) {
    const double width = std::clamp(cell * 0.11, 1.5, 7.0);
    painter.setPen(roundPen(colour, width));
    painter.drawLine(side);
    if (cell >= 20) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(side.p1(), width * 0.9, width * 0.9);
        painter.drawEllipse(side.p2(), width * 0.9, width * 0.9);
    }
}

void drawLedge(QPainter& painter, const QLineF& side, double cell, double point, const QColor& colour) {
    if (side.length() == 0) {
        return;
    }
    const QPointF along = (side.p2() - side.p1()) / side.length();
    const QPointF down(-along.y(), along.x());
    const double width = std::clamp(cell * 0.055, 1.0, 3.5);
    const double depth = std::max(std::min(cell, side.length() * 1.2) * point, 2.0) + width / 2;
    const QPointF half = along * std::min(depth * 0.85, side.length() * 0.4);
    painter.setPen(QPen(withAlpha(colour, 0.35), width * 1.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(side.translated(down * width));
    painter.setPen(roundPen(colour, width));
    painter.drawLine(side);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({side.center() - half, side.center() + half, side.center() + down * depth}));
}

void drawLinkEnd(QPainter& painter, QPointF centre, double size, bool filled, const QColor& colour,
                 const QColor& halo) {
    painter.setPen(QPen(filled ? halo : colour, size >= 8 ? std::max(1.2, size * 0.08) : size * 0.2));
    painter.setBrush(filled ? colour : halo);
    painter.drawEllipse(centre, size * 0.48, size * 0.48);
}

void drawHatching(QPainter& painter, const QPolygonF& outline, const QColor& colour) {
    // A whole number of lines to a cell, so that they run on into the next.
    const QRectF box = outline.boundingRect();
    const double gap = box.width() / std::clamp(std::round(box.width() / 8), 1.0, 8.0);
    const auto level = [&](QPointF point) { return point.x() - box.center().x() + point.y() - box.center().y(); };
    painter.setPen(QPen(withAlpha(colour, 0.38), 1, Qt::SolidLine, Qt::FlatCap));
    const int most = static_cast<int>((box.width() + box.height()) / 2 / gap) + 1;
    for (int line = -most; line < most; ++line) {
        const double wanted = (line + 0.5) * gap;
        QPolygonF ends;
        for (QPointF from = outline.last(); const QPointF to : outline) {
            if ((level(from) < wanted) != (level(to) < wanted)) {
                ends.append(QLineF(from, to).pointAt((wanted - level(from)) / (level(to) - level(from))));
            }
            from = to;
        }
        if (ends.size() == 2) {
            painter.drawLine(ends[0], ends[1]);
        }
    }
}

void drawRing(QPainter& painter, const QRectF& rect, const QColor& colour, double width, Qt::PenStyle style) {
    const double inset = width / 2 + 0.5;
    const double radius = std::min(std::min(rect.width(), rect.height()) * 0.07, 4.5);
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

#include "widgets/paint/box_index.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/terrain_marks.h"

namespace pathglass {
namespace {

constexpr double kRowHeight = 1.7;

} // namespace

double Legend::swatchWidth(const Entry& entry) const { return typeSize_ * (entry.swatch == Swatch::Ramp ? 5 : 1.15); }

std::vector<QPointF> Legend::places(double width) const {
    const QFontMetricsF metrics(textFont(typeSize_));
    std::vector<QPointF> places;
    QPointF next;
    for (const Entry& entry : entries_) {
        const double needed = swatchWidth(entry) + typeSize_ * 0.45 + metrics.horizontalAdvance(entry.label);
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + typeSize_ * kRowHeight};
        }
        places.push_back(next);
        next.rx() += needed + typeSize_ * 1.2;
    }
    return places;
}

double Legend::heightFor(double width) const { return places(width).back().y() + typeSize_ * kRowHeight; }

void Legend::paintSwatch(QPainter& painter, const Entry& entry, const QRectF& box) const {
    const QLineF middle(box.left(), box.center().y(), box.right(), box.center().y());
    switch (entry.swatch) {
    case Swatch::Start: drawStart(painter, box.center(), box.height(), theme_.start, Qt::transparent); return;
    case Swatch::Goal: drawGoal(painter, box.center(), box.height(), entry.colour, Qt::transparent); return;
    case Swatch::Diamond: drawDiamond(painter, box.center(), box.height() * 0.4, entry.colour, Qt::transparent); return;
    case Swatch::Arrow: drawArrow(painter, middle, entry.colour, typeSize_ * 0.1, typeSize_ * 0.4); return;
    case Swatch::Disc:
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.colour);
        painter.drawEllipse(box.center(), box.height() * 0.42, box.height() * 0.42);
        return;
    case Swatch::ThinWall: drawThinWall(painter, middle, typeSize_ * 1.7, entry.colour); return;
    case Swatch::Ledge:
        drawLedge(painter, middle.translated(0, -typeSize_ * 0.2), typeSize_ * 2.2, 0.22, entry.colour);
        return;
    case Swatch::Link:
    case Swatch::LinkExit:
        drawLinkEnd(painter, box.center(), box.height(), entry.swatch == Swatch::Link, entry.colour, theme_.page);
        return;
    case Swatch::Terrain: drawTerrainSwatch(painter, box, grid_, entry.terrain, theme_); return;
    case Swatch::Field:
        painter.setPen(QPen(mix(theme_.page, entry.colour, 0.6), 1));
        painter.setBrush(theme_.page);
        painter.drawRoundedRect(box, 3, 3);
        painter.fillRect(boxAround(box.center(), box.size() * 0.4), entry.colour);
        return;
    case Swatch::Edge:
        painter.setPen(roundPen(entry.colour, typeSize_ * 0.12));
        painter.drawLine(middle);
        return;
    case Swatch::Ring: drawRing(painter, box, entry.colour, typeSize_ * 0.14); return;
    case Swatch::Line:
    case Swatch::Dashes:
        painter.setPen(entry.swatch == Swatch::Line ? roundPen(entry.colour, typeSize_ * 0.3)
                                                    : roundPen(entry.colour, typeSize_ * 0.13, Qt::DotLine));
        painter.drawLine(middle);
        return;
    case Swatch::Ramp: {
        QLinearGradient ramp(middle.p1(), middle.p2());
        for (const double level : {0.0, 1 / 3.0, 2 / 3.0, 1.0}) {
            ramp.setColorAt(level, theme_.heatAt(level));
        }
        painter.setBrush(ramp);
        break;
    }
    case Swatch::Hatched:
    case Swatch::Fill: painter.setBrush(entry.colour); break;
    }
    painter.setPen(QPen(entry.outline.alpha() > 0 ? entry.outline : mix(theme_.border, theme_.faintInk, 0.3), 1));
    painter.drawRoundedRect(box, 3, 3);
    if (entry.swatch == Swatch::Hatched) {
        drawHatching(painter, QPolygonF(box), theme_.ink);
    }
}

void Legend::paint(QPainter& painter, const QRectF& area) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QPointF> corners = places(area.width());
    for (qsizetype i = 0; i < entries_.size(); ++i) {
        const QRectF row(area.topLeft() + corners[i], QSizeF(area.width(), typeSize_ * kRowHeight));
        const QRectF box(row.left(), row.center().y() - typeSize_ * 0.575, swatchWidth(entries_[i]), typeSize_ * 1.15);
        paintSwatch(painter, entries_[i], box);
        drawLabel(painter, row.adjusted(box.width() + typeSize_ * 0.45, 0, 0, 0), Qt::AlignLeft, entries_[i].label,
                  textFont(typeSize_), mix(theme_.faintInk, theme_.ink, 0.4));
    }
}

} // namespace pathglass

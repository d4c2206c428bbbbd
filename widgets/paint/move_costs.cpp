#include "widgets/paint/move_costs.h"

#include "widgets/paint/clip.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/lettering.h"
#include "widgets/text/numbers.h"

namespace pathglass {

void paintMoveCosts(const Surface& surface, const Scene& scene, const Detail& detail) {
    if (!scene.marksMoves || !scene.showsSearch()) {
        return;
    }
    const Node& taken = scene.snapshot->step.node;
    const QFont font = textFont(surface.typeOf(surface.view.cell * 0.13), QFont::Bold);
    const double type = font.pixelSize();
    QPainter& painter = surface.painter;
    for (const Visit& visit : scene.snapshot->visits) {
        if (!changesCell(visit.result) || !scene.grid().lattice().directionBetween(taken.cell, visit.cell)) {
            continue;
        }
        const QString text = u'+' + costText(visit.offeredG - taken.g);
        const QLineF move(surface.view.centreOf(taken.cell), surface.view.centreOf(visit.cell));
        const QSizeF size(QFontMetricsF(font).horizontalAdvance(text) + type * 0.5, type * 1.3);
        const QPointF along = (move.p2() - move.p1()) / move.length();
        // Failing the middle, it goes to a foot: G and H are just below that, and a terrain's cost is to the left.
        for (const QPointF shift : {QPointF(0, move.dy() == 0 ? detail.keyY : 0), QPointF(0, -type * 0.5),
                                    QPointF(size.width() / 2, move.dy() == 0 ? detail.footY() : -type * 0.5)}) {
            const QRectF box = boxAround(move.center() + shift, size);
            const QPointF base = clipped({box.center(), box.center() + along * 1e3}, grown(box, -type * 0.15))->p2();
            const QPointF across = QPointF(-along.y(), along.x()) * (type * 0.42);
            const QPolygonF tip({base + across, base + along * (type * 0.55), base - across});
            if (surface.lettering->hasNumberIn(grown(box, 2.5)) || surface.lettering->hasNumberIn(tip.boundingRect()) ||
                surface.lettering->isClaimed(box) || !surface.view.area.contains(box)) {
                continue;
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(surface.theme.g);
            painter.drawPolygon(tip);
            painter.drawRoundedRect(box, type * 0.2, type * 0.2);
            drawLabel(painter, box, Qt::AlignHCenter, text, font, surface.theme.page);
            surface.lettering->claim(box);
            break;
        }
    }
}

} // namespace pathglass

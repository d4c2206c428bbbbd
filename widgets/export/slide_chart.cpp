#include "widgets/export/slide_chart.h"

#include "core/formats/input_error.h"
#include "widgets/paint/curves.h"
#include "widgets/paint/glyphs.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"

namespace pathglass {

void paintChart(QPainter& painter, const QRectF& area, const std::vector<Scene>& lanes, const Theme& theme) {
    int lastStep = 1;
    int now = 0;
    double peak = 1;
    for (const Scene& lane : lanes) {
        const Recording& recording = *lane.snapshot->recording;
        lastStep = std::max(lastStep, recording.trace->lastStep());
        now = std::max(now, lane.snapshot->moment.step);
        peak = std::max<double>(peak, recording.trace->step(recording.series.peakStep()).openSize);
    }
    const QFont font = textFont(15);
    const QRectF plot =
        area.adjusted(QFontMetricsF(font).horizontalAdvance(countText(qRound(peak))) + 12, 26, -36, -24);
    const QTransform toPlot(plot.width() / lastStep, 0, 0, -plot.height() / peak, plot.left(), plot.bottom());

    for (int value = 0, interval = roundInterval(peak * 28 / std::max(plot.height(), 28.0)); value <= peak;
         value += interval) {
        const double y = toPlot.map(QPointF(0, value)).y();
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        drawLabel(painter, {area.left(), y - 10, plot.left() - area.left() - 8, 20}, Qt::AlignRight, countText(value),
                  font, theme.faintInk);
    }
    for (int step = 0, interval = roundInterval(lastStep * 110 / plot.width()); step <= lastStep; step += interval) {
        drawLabel(painter, {toPlot.map(QPointF(step, 0)).x() - 60, plot.bottom() + 4, 120, 20}, Qt::AlignHCenter,
                  countText(step), font, theme.faintInk);
    }
    QRectF heading(plot.left(), area.top(), plot.width(), 20);
    const auto name = [&](const QString& text, const QColor& colour) {
        const QFont bold = textFont(15, QFont::Bold);
        const QFontMetricsF metrics(bold);
        drawLabel(painter, heading, Qt::AlignLeft, metrics.elidedText(text, Qt::ElideRight, heading.width()), bold,
                  colour);
        heading.setLeft(heading.left() + metrics.horizontalAdvance(text) + 24);
    };
    name(Text::tr("Open-list size at each step"), theme.ink);
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        const Recording& recording = *lanes[lane].snapshot->recording;
        const QColor colour = lanes.size() > 1 ? theme.adapt(tints::kLanes[lane]) : theme.accent;
        const QPolygonF curve =
            toPlot.map(curveOf(sliceSteps(recording, 0, lastStep, qRound(plot.width() / 3)), Curve::OpenSize));
        if (lanes.size() == 1) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colour, 0.14));
            painter.drawPolygon(QPolygonF(curve) << QPointF(curve.last().x(), plot.bottom()) << plot.bottomLeft());
        } else {
            name(laneName(lanes[lane].project, static_cast<int>(lane)), colour);
        }
        painter.setPen(
            roundPen(colour, 2, theme.greyscale ? static_cast<Qt::PenStyle>(Qt::SolidLine + lane) : Qt::SolidLine));
        painter.drawPolyline(curve);
    }
    painter.fillRect(QRectF(toPlot.map(QPointF(now, 0)).x() - 1.5, plot.top() - 3, 3, plot.height() + 6),
                     theme.current);
}

} // namespace pathglass

#include "widgets/charts/step_chart.h"

#include "widgets/paint/glyphs.h"

#include <QMouseEvent>
#include <QtMath>

namespace pathglass {
namespace {

constexpr int kAxisWidth = ChartView::kAxisWidth;
constexpr int kRightMargin = 16;
constexpr int kTopMargin = 17;

} // namespace

StepChart::StepChart(Playhead& playhead, const TimelineSource& source, Watched<TimeAxis>& axis)
    : playhead_(playhead), source_(source), axis_(axis),
      view_(new ChartView(this, [this](QPainter& painter, const QRectF& plot) { paintCursor(painter, plot); })) {
    setAccessibleName(tr("Chart of the timeline"));
    setToolTip(tr("Click to go to a step, scroll to zoom, double-click to see every step"));
    watch(&playhead, &Playhead::moved);
    watch(&source, &Notifier::changed);
    watch(&axis, &Notifier::changed);
}

void StepChart::paintCursor(QPainter& painter, const QRectF& plot) const {
    if (!source_.ready()) {
        return;
    }
    const Theme& theme = Theme::ofApplication();
    const double x = std::clamp(axis_->pixelOf(playhead_.moment().step), plot.left(), plot.right());
    painter.fillRect(QRectF(QPointF(x, plot.top() - 2), plot.bottomRight()), withAlpha(theme.page, 0.55));
    const QFont font = textFont(12, QFont::DemiBold);
    const QString text = source_.reading();
    painter.fillRect(QRectF(x - 1, text.isEmpty() ? kTopMargin : 2, 2, height()), theme.current);
    const double room = QFontMetricsF(font).horizontalAdvance(text);
    const double left = x + 7 + room < width() ? x + 7 : x - 7 - room;
    drawLabel(painter, {left, 0, room, kTopMargin}, Qt::AlignLeft, text, font, mix(theme.current, theme.ink, 0.25));
    double headingLeft = plot.left() + 4;
    for (const auto& [heading, colour] : source_.headings()) {
        const double end = headingLeft + QFontMetricsF(font).horizontalAdvance(heading) + 20;
        if (text.isEmpty() || std::min(left, x) > end - 12) {
            drawLabel(painter, {headingLeft, 0, plot.width(), kTopMargin}, Qt::AlignLeft, heading, font, colour);
        }
        headingLeft = end;
    }
}

double StepChart::peak() const {
    const std::vector<ChartScale>& scales = view_->chart().scales;
    return scales.empty() || scales.front().lines.empty() ? 0
                                                          : scales.front().lines.front().points.boundingRect().bottom();
}

void StepChart::fitAxis() {
    const int lastStep = playhead_.lastStep();
    const int step = playhead_.moment().step;
    TimeAxis axis = *axis_;
    axis.left = kAxisWidth;
    axis.right = std::max(kAxisWidth + 1, width() - kRightMargin - kAxisWidth * (source_.scaleCount() - 1));
    const double span = zoomed_ ? axis.last - axis.first : lastStep;
    const bool followsPlayhead = std::exchange(followedStep_, step) != step && (step < axis.first || step > axis.last);
    axis_.set(followsPlayhead ? axis.showing(span, step, 0.5, lastStep) : axis.showing(span, axis.first, 0, lastStep));
}

void StepChart::refresh() {
    if (rect().isEmpty()) {
        return;
    }
    fitAxis();
    const decltype(drawn_) wanted{source_.revision(), *axis_, Theme::ofApplication().page.rgb(), height()};
    if (std::exchange(drawn_, wanted) != wanted) {
        replot();
    } else if (source_.ready()) {
        view_->redrawOverlay();
    }
}

void StepChart::replot() {
    Chart chart{{axis_->first, axis_->last}, {}};
    if (source_.ready()) {
        chart.scales = source_.scales(qFloor(axis_->first), qCeil(axis_->last),
                                      static_cast<int>((axis_->right - axis_->left) / 2) + 1);
    }
    for (ChartScale& scale : chart.scales) {
        scale.fit(2.9);
    }
    view_->setGeometry(rect());
    view_->present(std::move(chart), Theme::ofApplication(),
                   QMargins(kAxisWidth, kTopMargin, width() - static_cast<int>(axis_->right), 7));
}

void StepChart::resizeEvent(QResizeEvent* /*event*/) {
    // A change of layout resizes it several times, and only the last size is worth plotting.
    QMetaObject::invokeMethod(this, [this] { isVisible() ? refresh() : void(); }, Qt::QueuedConnection);
}

void StepChart::wheelEvent(QWheelEvent* event) {
    const double x = event->position().x();
    const int lastStep = playhead_.lastStep();
    const double span = (axis_->last - axis_->first) / std::pow(1.4, event->angleDelta().y() / 120.0);
    zoomed_ = span < lastStep;
    axis_.set(axis_->showing(span, axis_->stepAt(x), (x - axis_->left) / (axis_->right - axis_->left), lastStep));
}

void StepChart::mouseMoveEvent(QMouseEvent* event) { playhead_.seek({axis_->nearestStep(event->position().x())}); }

void StepChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomed_ = false;
    refresh();
}

} // namespace pathglass

#include "widgets/charts/step_chart.h"

#include "core/explain/moments.h"
#include "widgets/paint/curves.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/theme.h"
#include "widgets/text/algorithm_text.h"
#include "widgets/text/numbers.h"

#include <qcustomplot.h>

namespace pathglass {
namespace {

constexpr int kAxisWidth = 54;
constexpr int kRightMargin = 16;
constexpr int kTopMargin = 17;

QColor colourOf(Curve curve, const Theme& theme) {
    const std::array colours{theme.accent, mix(theme.current, theme.faintInk, 0.45), theme.h};
    return colours[static_cast<std::size_t>(curve)];
}

void styleAxis(QCPAxis* axis, const QColor& labels, const Theme& theme) {
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setTickLabelFont(textFont(11));
    axis->setTickLabelColor(labels);
    axis->setNumberFormat("f");
    axis->setNumberPrecision(0);
    axis->grid()->setPen(QPen(withAlpha(theme.border, 0.6)));
    axis->grid()->setZeroLinePen(QPen(theme.border));
    // Whole numbers only, so that a label is never a rounded one.
    const int interval = roundInterval(axis->range().size() / 2.9);
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(interval);
    axis->setTicker(ticker);
}

} // namespace

/// The playhead, its values, and a veil over the steps still to come.
class StepChart::Cursor : public QCPLayerable {
public:
    explicit Cursor(StepChart& chart) : QCPLayerable(chart.plot_, "overlay"), chart_(chart) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override {
        const SnapshotPtr now = chart_.workspace().snapshot();
        if (!now) {
            return;
        }
        const Theme& theme = Theme::ofApplication();
        const QRectF plot = parentPlot()->axisRect()->rect();
        const double x =
            std::clamp(chart_.axis_->pixelOf(chart_.workspace().playhead.moment().step), plot.left(), plot.right());
        painter->fillRect(QRectF(QPointF(x, plot.top() - 2), plot.bottomRight()), withAlpha(theme.page, 0.55));
        painter->fillRect(QRectF(x - 1, 2, 2, chart_.height()), theme.current);

        QStringList values{StepChart::tr("%1 open").arg(countText(std::ssize(now->open)))};
        if (chart_.shown_[1]) {
            values.append(StepChart::tr("%1 closed").arg(countText(now->step.closedCount)));
        }
        if (chart_.shown_[2]) {
            values.append(u"%1 %2"_qs.arg(keyName(now->subject().settings), costText(now->step.node.f)));
        }
        const QFont font = textFont(12, QFont::DemiBold);
        const QString text = values.join(u" · ");
        const double width = QFontMetricsF(font).horizontalAdvance(text);
        const double left = x + 7 + width < chart_.width() ? x + 7 : x - 7 - width;
        drawLabel(*painter, {left, 0, width, kTopMargin}, Qt::AlignLeft, text, font,
                  mix(theme.current, theme.ink, 0.25));
        const QString title = StepChart::tr("Open-list size");
        if (left > plot.left() + QFontMetricsF(font).horizontalAdvance(title) + 24) {
            drawLabel(*painter, {plot.left() + 4, 0, plot.width(), kTopMargin}, Qt::AlignLeft, title, font,
                      theme.accent);
        }
    }

private:
    StepChart& chart_;
};

StepChart::StepChart(Workspace& workspace, Watched<TimeAxis>& axis)
    : Panel(workspace), axis_(axis), plot_(new QCustomPlot(this)), cursor_(new Cursor(*this)) {
    setAccessibleName(tr("Chart of the open list's size"));
    setToolTip(tr("Click to go to a step, scroll to zoom, double-click to see every step"));
    setMinimumHeight(78);
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setPlottingHint(QCP::phFastPolylines);
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->axisRect()->addAxis(QCPAxis::atRight);
    plot_->xAxis->setVisible(false);
    watch(&axis, &Notifier::changed);
}

QCPAxis* StepChart::axisOf(Curve curve) const {
    return curve == Curve::OpenSize ? plot_->yAxis
                                    : plot_->axisRect()->axis(QCPAxis::atRight, static_cast<int>(curve) - 1);
}

double StepChart::peak() const {
    bool found = false;
    return plot_->graphCount() > 0 ? plot_->graph(0)->getValueRange(found).upper : 0;
}

void StepChart::showCurve(Curve curve, bool shown) {
    shown_[static_cast<std::size_t>(curve)] = shown;
    refresh();
}

void StepChart::fitAxis() {
    const int lastStep = workspace().playhead.lastStep();
    const int step = workspace().playhead.moment().step;
    TimeAxis axis = *axis_;
    axis.left = kAxisWidth;
    axis.right = std::max(kAxisWidth + 1,
                          width() - kRightMargin - kAxisWidth * static_cast<int>(std::ranges::count(shown_, true) - 1));
    const double span = zoomed_ ? axis.last - axis.first : lastStep;
    const bool followsPlayhead = std::exchange(followedStep_, step) != step && (step < axis.first || step > axis.last);
    axis_.set(followsPlayhead ? axis.showing(span, step, 0.5, lastStep) : axis.showing(span, axis.first, 0, lastStep));
}

void StepChart::refresh() {
    fitAxis();
    const Recordings& recordings = workspace().searches.recordings();
    const decltype(drawn_) wanted{workspace().searches.revision(), *axis_, shown_, Theme::ofApplication().page.rgb(),
                                  height()};
    if (std::exchange(drawn_, wanted) != wanted) {
        replot();
    } else if (!recordings.empty()) {
        cursor_->layer()->replot();
    }
}

void StepChart::addCurve(const Recording& recording, Curve curve, const QColor& colour) {
    QCPGraph* graph = plot_->addGraph(plot_->xAxis, axisOf(curve));
    const auto columns = static_cast<int>((axis_->right - axis_->left) / 2) + 1;
    for (const QPointF point :
         curveOf(sliceSteps(recording, qFloor(axis_->first), qCeil(axis_->last), columns), curve)) {
        graph->addData(point.x(), point.y());
    }
    graph->setAdaptiveSampling(false);
    const bool compares = workspace().searches.recordings().size() > 1;
    constexpr std::array kStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    graph->setPen(QPen(colour, 1.6, compares ? kStyles[static_cast<std::size_t>(curve)] : Qt::SolidLine));
    if (curve == Curve::OpenSize && !compares) {
        graph->setBrush(withAlpha(colour, 0.14));
    }
}

void StepChart::replot() {
    const Theme& theme = Theme::ofApplication();
    const Recordings& recordings = workspace().searches.recordings();
    plot_->setGeometry(rect());
    plot_->setBackground(theme.page);
    plot_->axisRect()->setMargins({kAxisWidth, kTopMargin, width() - static_cast<int>(axis_->right), 7});
    plot_->xAxis->setRange(axis_->first, axis_->last);
    plot_->clearGraphs();
    for (const Curve curve : {Curve::OpenSize, Curve::ClosedCount, Curve::LowestF}) {
        QCPAxis* axis = axisOf(curve);
        axis->setVisible(shown_[static_cast<std::size_t>(curve)] && !recordings.empty());
        for (std::size_t lane = 0; axis->visible() && lane < recordings.size(); ++lane) {
            addCurve(*recordings[lane], curve, recordings.size() > 1 ? tints::kLanes[lane] : colourOf(curve, theme));
        }
        axis->rescale();
        const double lowest = curve == Curve::LowestF ? std::floor(axis->range().lower) : 0;
        axis->setRange(lowest, lowest + std::max(1.0, (axis->range().upper - lowest) * 1.06));
        axis->setOffset(curve == Curve::LowestF && shown_[1] ? kAxisWidth : 0);
        styleAxis(axis, curve == Curve::OpenSize ? theme.faintInk : colourOf(curve, theme), theme);
    }
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

void StepChart::resizeEvent(QResizeEvent* /*event*/) { refresh(); }

void StepChart::wheelEvent(QWheelEvent* event) {
    const double x = event->position().x();
    const int lastStep = workspace().playhead.lastStep();
    const double span = (axis_->last - axis_->first) / std::pow(1.4, event->angleDelta().y() / 120.0);
    zoomed_ = span < lastStep;
    axis_.set(axis_->showing(span, axis_->stepAt(x), (x - axis_->left) / (axis_->right - axis_->left), lastStep));
}

void StepChart::mouseMoveEvent(QMouseEvent* event) {
    workspace().playhead.seek({axis_->nearestStep(event->position().x())});
}

void StepChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomed_ = false;
    refresh();
}

} // namespace pathglass

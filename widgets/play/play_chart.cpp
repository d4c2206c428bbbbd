#include "widgets/play/play_chart.h"

#include "widgets/paint/curves.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/theme.h"
#include "widgets/text/numbers.h"
#include "widgets/text/play_text.h"

#include <QMouseEvent>

namespace pathglass {
namespace {

constexpr double kTop = 22;
constexpr double kBottom = 20;

double valueOf(Gauge gauge, const TickFigures& now, const TickFigures& before) {
    switch (gauge) {
    case Gauge::PlanningTime: return now.report.planningSeconds * 1000;
    case Gauge::Expansions: return static_cast<double>(now.work.expanded - before.work.expanded);
    case Gauge::Queue: return now.waiting;
    case Gauge::HitRate: return 100.0 * now.work.hits / std::max(1, now.work.lookups);
    case Gauge::Overlap: return 100 * now.report.worstOverlap;
    case Gauge::Reacting: return static_cast<double>(now.work.expandedReacting);
    case Gauge::Arrived: break;
    }
    return now.arrived;
}

/// A point for each column of pixels, at its highest value, so that no spike is lost.
QPolygonF lineOf(const std::vector<double>& values, const TimeAxis& axis, double floor, double scale) {
    QPolygonF line;
    for (int tick = 0; tick < std::ssize(values) && tick <= axis.last; ++tick) {
        const QPointF point(std::round(axis.pixelOf(tick)), floor - values[tick] * scale);
        if (line.isEmpty() || line.last().x() != point.x()) {
            line << point;
        }
        line.last().setY(std::min(line.last().y(), point.y()));
    }
    return line;
}

} // namespace

PlayChart::PlayChart(PlaySession& session) : session_(session) {
    setAccessibleName(tr("Timeline of the run"));
    setToolTip(tr("Drag to scrub. A diamond is an order."));
    setFixedHeight(104);
    setCursor(Qt::PointingHandCursor);
    connect(&session, &PlaySession::changed, this, qOverload<>(&QWidget::update));
}

QStringList PlayChart::gaugeNames() {
    return {tr("Units arrived"),
            tr("Planning time (ms)"),
            tr("Expansions"),
            tr("Queue length"),
            tr("Cache hit rate so far (%)"),
            tr("Deepest overlap (% of radius)"),
            tr("Expansions on blocked paths so far")};
}

void PlayChart::showGauge(Gauge gauge) {
    gauge_ = gauge;
    update();
}

TimeAxis PlayChart::axis() const { return {0, static_cast<double>(session_.scene().ticks), 64, width() - 24.0}; }

std::vector<PlayChart::Plot> PlayChart::plots() const {
    std::vector<Plot> plots;
    if (gauge_ == Gauge::Reacting && *session_.comparison) {
        for (const std::vector<double>& work : **session_.comparison) {
            plots.push_back({reactionText(static_cast<Reaction>(plots.size())), work});
        }
        return plots;
    }
    const std::vector<TickFigures>& figures = session_.replay().figures();
    plots.push_back({gaugeNames()[static_cast<int>(gauge_)], {}});
    for (std::size_t tick = 0; tick < figures.size(); ++tick) {
        plots.back().values.push_back(valueOf(gauge_, figures[tick], figures[std::max<std::size_t>(tick, 1) - 1]));
    }
    return plots;
}

void PlayChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::ofApplication();
    const TimeAxis time = axis();
    const std::vector<Plot> shown = plots();
    const double floor = height() - kBottom;
    double highest = 1;
    for (const Plot& plot : shown) {
        highest = std::max(highest, std::ceil(std::ranges::max(plot.values)));
    }
    QPainter painter(this);
    painter.fillRect(rect(), theme.page);
    for (const auto& [y, value] : {std::pair(kTop, highest), std::pair(floor, 0.0)}) {
        painter.fillRect(QRectF(time.left, y, time.right - time.left, 1), theme.border);
        drawLabel(painter, {0, y - 7, time.left - 8, 14}, Qt::AlignRight, countText(qRound64(value)), textFont(11),
                  theme.faintInk);
    }
    const int interval = roundInterval(time.last * 90 / (time.right - time.left));
    for (int tick = 0; tick <= time.last; tick += interval) {
        drawLabel(painter, {time.pixelOf(tick) - 50, floor + 5, 100, 14}, Qt::AlignHCenter, countText(tick),
                  textFont(11), theme.faintInk);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont font = textFont(12, QFont::DemiBold);
    double left = time.left;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        painter.setPen(QPen(tints::kLanes[i], 1));
        painter.drawPolyline(lineOf(shown[i].values, time, floor, (floor - kTop) / highest));
        const double value = shown[i].values[std::min<std::size_t>(session_.state().tick, shown[i].values.size() - 1)];
        const QString text =
            tr("%1: %2").arg(shown[i].name, value >= 1000 ? countText(qRound64(value)) : numberText(value));
        drawLabel(painter, {left, 2, time.right, kTop - 4}, Qt::AlignLeft, text, font, tints::kLanes[i]);
        left += QFontMetricsF(font).horizontalAdvance(text) + 24;
    }
    double marked = 0;
    for (const Order& order : session_.scene().orders) {
        if (const double x = time.pixelOf(order.tick); x > marked + 4) {
            drawDiamond(painter, {marked = x, floor}, 5, theme.g, theme.page);
        }
    }
    painter.fillRect(QRectF(time.pixelOf(session_.stage.playhead.moment().step) - 1, kTop, 2, floor - kTop + 4),
                     theme.current);
}

void PlayChart::mouseMoveEvent(QMouseEvent* event) {
    session_.stage.playhead.seek({axis().nearestStep(event->position().x())});
}

} // namespace pathglass

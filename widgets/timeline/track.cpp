#include "widgets/timeline/track.h"

#include "widgets/controls/parts.h"
#include "widgets/paint/curves.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/theme.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"

#include <QMouseEvent>
#include <QToolTip>

namespace pathglass {
namespace {

constexpr double kBarY = 9;
constexpr double kMarkerReach = 6;

} // namespace

Track::Track(Workspace& workspace, const Watched<TimeAxis>& axis) : Panel(workspace), axis_(axis) {
    setAccessibleName(tr("Timeline"));
    setFixedHeight(33);
    setCursor(Qt::PointingHandCursor);
    watch(&axis, &Notifier::changed);
}

void Track::refresh() {
    const std::tuple wanted{workspace().searches.revision(), workspace().activeLane(), *axis_};
    if (std::exchange(improvementsOf_, wanted) != wanted) {
        improvements_.clear();
        // Marks help only while they can be told apart.
        const auto most = static_cast<std::size_t>((axis_->right - axis_->left) / 14);
        const RecordingPtr recording = workspace().recording();
        for (auto step = recording ? recording->series.nextImprovement(qCeil(axis_->first) - 1) : std::nullopt;
             step && *step <= axis_->last && improvements_.size() <= most;
             step = recording->series.nextImprovement(*step)) {
            improvements_.push_back(*step);
        }
        if (improvements_.size() > most) {
            improvements_.clear();
        }
    }
    update();
}

std::vector<Track::Marker> Track::markers() const {
    const Theme& theme = Theme::ofApplication();
    std::vector<Marker> markers;
    const RecordingPtr recording = workspace().recording();
    for (const KeyMoment& key : recording ? keyMoments(*recording) : std::vector<KeyMoment>()) {
        const std::array colours{theme.ink, theme.g, theme.accent, mix(theme.goal, theme.page, 0.45), theme.goal};
        markers.push_back({key.step, anchorText({.kind = key.kind}), colours[static_cast<std::size_t>(key.kind)]});
    }
    for (const Bookmark& bookmark : workspace().project().bookmarks) {
        if (const std::optional<Moment> moment = resolve(bookmark.moment, workspace().searches.recordings())) {
            markers.push_back({moment->step, bookmark.name, theme.h});
        }
    }
    std::erase_if(markers,
                  [&](const Marker& marker) { return marker.step < axis_->first || marker.step > axis_->last; });
    return markers;
}

std::optional<Track::Marker> Track::markerNear(double x) const {
    const std::vector<Marker> all = markers();
    const auto distance = [&](const Marker& marker) { return std::abs(axis_->pixelOf(marker.step) - x); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) <= kMarkerReach ? std::optional(*nearest) : std::nullopt;
}

void Track::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::ofApplication();
    const TimeAxis& axis = *axis_;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme.border, 5));
    painter.drawLine(QLineF(axis.left, kBarY, axis.right, kBarY));
    if (workspace().searches.recordings().empty()) {
        return;
    }
    const double now = std::clamp(axis.pixelOf(workspace().playhead.moment().step), axis.left, axis.right);
    painter.setPen(roundPen(theme.accent, 5));
    painter.drawLine(QLineF(axis.left, kBarY, now, kBarY));

    const int interval = roundInterval((axis.last - axis.first) * 90 / (axis.right - axis.left));
    for (int step = qCeil(axis.first / interval) * interval; step <= axis.last; step += interval) {
        if (axis.pixelOf(step) + 4.0 * static_cast<double>(countText(step).size()) < width()) {
            drawLabel(painter, {axis.pixelOf(step) - 50, 18, 100, 14}, Qt::AlignHCenter, countText(step), textFont(11),
                      theme.faintInk);
        }
    }
    for (const int step : improvements_) {
        drawDiamond(painter, {axis.pixelOf(step), kBarY}, 5, theme.g, theme.page);
    }
    painter.setPen(QPen(theme.page, 1.5));
    for (const Marker& marker : markers()) {
        painter.setBrush(marker.colour);
        painter.drawEllipse(QPointF(axis.pixelOf(marker.step), kBarY), 5.5, 5.5);
    }
    painter.setBrush(theme.current);
    painter.drawEllipse(QPointF(now, kBarY), 8, 8);
}

void Track::mousePressEvent(QMouseEvent* event) {
    const std::optional<Marker> marker = markerNear(event->position().x());
    workspace().playhead.seek({marker ? marker->step : axis_->nearestStep(event->position().x())});
}

void Track::mouseMoveEvent(QMouseEvent* event) {
    workspace().playhead.seek({axis_->nearestStep(event->position().x())});
}

bool Track::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return Panel::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Marker> marker = markerNear(help->pos().x());
    QToolTip::showText(help->globalPos(),
                       plainTip(marker ? tr("Step %1: %2").arg(countText(marker->step), marker->name)
                                       : tr("Drag to scrub. A diamond is a step that found a cheaper way in.")));
    return true;
}

} // namespace pathglass

#pragma once

#include "widgets/charts/time_axis.h"
#include "widgets/charts/timeline_source.h"
#include "widgets/controls/live_widget.h"
#include "widgets/model/playhead.h"

namespace pathglass {

/// The bar that is dragged to scrub, with step numbers and marks for the moments worth a look.
class Track : public LiveWidget {
    Q_OBJECT

public:
    Track(Playhead& playhead, const TimelineSource& source, Watched<TimeAxis>& axis);

    /// Without a chart over it, it shows every step, and writes nothing under the bar.
    void setAlone(bool alone);

    struct Label {
        int step = 0;
        QString text;
    };
    /// What is written under the bar: the bounds of a deepening search, the nodes of a short one, or round numbers.
    const QList<Label>& labels() const { return labels_; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    bool event(QEvent* event) override;

private:
    using Marker = TimelineSource::Mark;

    void findDiamonds();
    void findRestarts();
    QRectF boxOf(const Label& label) const;
    /// Without each that would touch the one before it.
    QList<Label> spacedOut(const QList<Label>& labels) const;
    QList<Label> chooseLabels() const;
    std::vector<Marker> markers() const;
    std::optional<Marker> markerNear(double x) const;

    Playhead& playhead_;
    const TimelineSource& source_;
    Watched<TimeAxis>& axis_;
    bool alone_ = false;
    std::pair<TimelineSource::Revision, TimeAxis> foundFor_{{-1}, {}};
    std::vector<int> diamonds_;
    std::vector<int> restarts_;
    QList<Label> labels_;
};

} // namespace pathglass

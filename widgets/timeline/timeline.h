#pragma once

#include "widgets/charts/step_chart.h"
#include "widgets/model/view_state.h"
#include "widgets/timeline/transport.h"

namespace pathglass {

/// The narration, the chart, the track and the transport, one above the other.
class Timeline : public LiveWidget {
    Q_OBJECT

public:
    /// It scrubs the view's playhead.
    Timeline(ViewState& view, std::unique_ptr<TimelineSource> source);

    Transport& transport() { return *transport_; }
    /// Without the chart, the step's box and the speed.
    void setSlim(bool slim);

protected:
    void refresh() override;

private:
    std::unique_ptr<TimelineSource> source_;
    Watched<TimeAxis> axis_;
    QLabel* narration_;
    Transport* transport_;
};

/// The widgets one under the other, the one that is `stretched` taking the room, and the timeline below a handle.
QWidget* overTimeline(const QList<QWidget*>& widgets, QWidget* stretched, Timeline* timeline);

} // namespace pathglass

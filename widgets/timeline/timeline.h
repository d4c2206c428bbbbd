#pragma once

#include "widgets/charts/step_chart.h"
#include "widgets/model/view_state.h"
#include "widgets/timeline/track.h"
#include "widgets/timeline/transport.h"

#include <QGridLayout>

namespace pathglass {

/// The narration over the chart, the track and the transport.
class Timeline : public LiveWidget {
    Q_OBJECT

public:
    /// It scrubs the view's playhead.
    Timeline(ViewState& view, std::unique_ptr<TimelineSource> source);

    Transport& transport() { return *transport_; }
    /// Without the chart and the speed.
    void setSlim(bool slim);
    /// Its height now is the user's choice, which it returns to after being slim.
    void keepHeight() { chosenHeight_ = slim_ ? chosenHeight_ : height(); }

protected:
    void refresh() override;
    bool event(QEvent* event) override;

private:
    enum class Shape : std::uint8_t {
        Tall, ///< the transport is under the chart
        Low,  ///< it is beside the chart, which leaves a low window's room to the map
        Slim,
    };

    void arrange();
    void fitNarration();
    void takeHeight();

    std::unique_ptr<TimelineSource> source_;
    Watched<TimeAxis> axis_;
    QGridLayout* grid_ = new QGridLayout(this);
    QLabel* narration_;
    StepChart* chart_;
    Track* track_;
    Transport* transport_;
    QWidget* controls_ = new QWidget;
    bool slim_ = false;
    std::optional<Shape> shape_;
    int arrangedWidth_ = 0;
    int chosenHeight_ = 0; ///< 0 until the user drags it
};

/// The widgets one under the other, the one that is `stretched` taking the room, and the timeline below a handle.
QWidget* overTimeline(const QList<QWidget*>& widgets, QWidget* stretched, Timeline* timeline);

} // namespace pathglass

#pragma once

#include "widgets/charts/step_chart.h"
#include "widgets/timeline/transport.h"

namespace pathglass {

/// The narration, the chart, the track and the transport, one above the other.
class Timeline : public Panel {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace);

    Transport& transport() { return *transport_; }

protected:
    void refresh() override;

private:
    Watched<TimeAxis> axis_;
    QLabel* narration_;
    Transport* transport_;
    std::weak_ptr<const Snapshot> narrated_;
};

} // namespace pathglass

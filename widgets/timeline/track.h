#pragma once

#include "core/explain/moments.h"
#include "widgets/charts/time_axis.h"
#include "widgets/controls/panel.h"

namespace pathglass {

/// The bar that is dragged to scrub, with step numbers and marks for the moments worth a look.
class Track : public Panel {
    Q_OBJECT

public:
    Track(Workspace& workspace, const Watched<TimeAxis>& axis);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Marker {
        int step = 0;
        QString name;
        QColor colour;
    };

    std::vector<Marker> markers() const;
    std::optional<Marker> markerNear(double x) const;

    const Watched<TimeAxis>& axis_;
    std::tuple<int, int, TimeAxis> improvementsOf_{-1, 0, {}};
    std::vector<int> improvements_;
};

} // namespace pathglass

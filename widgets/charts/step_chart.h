#pragma once

#include "widgets/charts/time_axis.h"
#include "widgets/controls/panel.h"

class QCustomPlot;
class QCPAxis;

namespace pathglass {

/// The open list's size at each step and, if switched on, the closed count and the lowest key.
class StepChart : public Panel {
    Q_OBJECT

public:
    StepChart(Workspace& workspace, Watched<TimeAxis>& axis);

    void showCurve(Curve curve, bool shown);
    /// The highest value drawn for the open list.
    double peak() const;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    class Cursor;

    void fitAxis();
    void replot();
    void addCurve(const Recording& recording, Curve curve, const QColor& colour);
    QCPAxis* axisOf(Curve curve) const;

    Watched<TimeAxis>& axis_;
    QCustomPlot* plot_;
    Cursor* cursor_;
    std::array<bool, 3> shown_{true, false, false};
    bool zoomed_ = false;
    int followedStep_ = 0;
    /// What the plot was last drawn for. Moving the playhead redraws only the cursor's layer.
    std::tuple<int, TimeAxis, std::array<bool, 3>, QRgb, int> drawn_;
};

} // namespace pathglass

#pragma once

#include "widgets/charts/time_axis.h"
#include "widgets/play/play_session.h"

#include <QWidget>

namespace pathglass {

enum class Gauge : std::uint8_t { Arrived, PlanningTime, Expansions, Queue, HitRate, Overlap, Reacting };

/// One figure of the run at each tick played so far. Dragging along it scrubs.
class PlayChart : public QWidget {
    Q_OBJECT

public:
    explicit PlayChart(PlaySession& session);

    /// In the order of Gauge.
    static QStringList gaugeNames();
    void showGauge(Gauge gauge);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Plot {
        QString name;
        std::vector<double> values;
    };

    std::vector<Plot> plots() const;
    TimeAxis axis() const;

    PlaySession& session_;
    Gauge gauge_ = Gauge::Arrived;
};

} // namespace pathglass

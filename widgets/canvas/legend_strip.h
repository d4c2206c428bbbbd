#pragma once

#include "widgets/paint/legend.h"

#include <QWidget>

namespace pathglass {

/// The legend under a map.
class LegendStrip : public QWidget {
public:
    explicit LegendStrip(std::function<Scene()> scene) : scene_(std::move(scene)) {}

    /// Takes the height that the legend needs at this width.
    void fitTo(int width);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Legend legend() const;

    std::function<Scene()> scene_;
};

} // namespace pathglass

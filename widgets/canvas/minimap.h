#pragma once

#include "widgets/controls/panel.h"
#include "widgets/paint/viewport.h"

namespace pathglass {

/// The whole map, with a frame around what the canvas shows. Clicking or dragging moves that.
class Minimap : public Panel {
    Q_OBJECT

public:
    explicit Minimap(Workspace& workspace);

    QSize sizeHint() const override { return {260, 180}; }

protected:
    void refresh() override { update(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Viewport cells() const;
};

} // namespace pathglass

#include "widgets/canvas/minimap.h"

#include "widgets/paint/glyphs.h"
#include "widgets/paint/map_painter.h"

#include <QMouseEvent>

namespace pathglass {

Minimap::Minimap(Workspace& workspace) : Panel(workspace) {
    setAccessibleName(tr("Minimap"));
    setMinimumSize(120, 90);
    watch(&workspace.inView, &Notifier::changed);
}

Viewport Minimap::cells() const {
    return Viewport::fitting(workspace().document.grid().bounds(), rect().adjusted(10, 10, -10, -10));
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Surface surface{painter, cells(), Theme::ofApplication()};
    painter.fillRect(rect(), surface.theme.backdrop);
    Scene scene(workspace().project(), workspace().snapshot(),
                {.layers = Layers(Layer::Search) | Layer::Route | Layer::Art});
    scene.art = *workspace().art;
    paintMap(surface, scene);
    const QRectF seen = *workspace().inView;
    const QRectF frame(surface.view.origin + seen.topLeft() * surface.view.cell, seen.size() * surface.view.cell);
    drawRing(painter, (frame & surface.view.area).adjusted(-3, -3, 3, 3), surface.theme.accent, 2);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const Viewport view = cells();
    const QPointF point(std::clamp(event->position().x(), view.area.left(), view.area.right()),
                        std::clamp(event->position().y(), view.area.top(), view.area.bottom()));
    if (workspace().camera->cellPixels > 0) {
        workspace().camera.update([&](Camera& camera) { camera.centre = (point - view.origin) / view.cell; });
    }
}

} // namespace pathglass

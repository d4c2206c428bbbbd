#include "widgets/paint/level_picture.h"

#include "widgets/paint/per_thread.h"

namespace pathglass {
namespace {

/// Keeps the last one, since an animation asks for the same art in every picture.
QImage inGrey(const QImage& art) {
    return remembered(art.cacheKey(), [&] {
        QImage grey = art.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
        grey.setAlphaChannel(art.convertToFormat(QImage::Format_Alpha8));
        return grey;
    });
}

/// From the art's pixels. They cover the box round the level's cells as the level itself lays them out, which is
/// not how the view does once the user has switched to or from isometric.
QTransform fromArt(const Viewport& view, const LevelLink& level, QSize size) {
    const Layout own(level.base.grid.bounds(), level.base.grid.lattice(), level.base.placement);
    return QTransform::fromScale(own.size().x / size.width(), own.size().y / size.height()) *
           Viewport{.area = {}, .origin = {}, .layout = own}.fromPlaces().inverted() *
           QTransform::fromTranslate(level.corner.x, level.corner.y) * view.fromPlaces();
}

} // namespace

void paintLevelArt(const Surface& surface, const Scene& scene) {
    QPainter& painter = surface.painter;
    const QImage art = surface.theme.greyscale ? inGrey(*scene.art) : *scene.art;
    const QTransform toView = fromArt(surface.view, *scene.project.level, art.size());
    const QRectF shown = surface.view.rectOf(scene.grid().bounds()) & surface.view.area;
    const QRect part = toView.inverted().mapRect(shown).toAlignedRect() & art.rect();
    surface.fill(scene.grid().bounds(), surface.theme.ground);
    if (part.isEmpty()) {
        return;
    }
    painter.save();
    painter.setClipRect(surface.snapped(shown), Qt::IntersectClip);
    painter.setTransform(toView, true);
    // Pixel art stays crisp when enlarged, and does not sparkle when reduced.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          std::sqrt(std::abs(toView.determinant())) * surface.density() < 0.99);
    if (surface.isVector()) {
        painter.drawImage(part.topLeft(), art.copy(part)); // QSvgGenerator ignores a source rectangle
    } else {
        painter.drawImage(part.topLeft(), art, part);
    }
    painter.restore();
}

} // namespace pathglass

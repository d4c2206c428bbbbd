#pragma once

#include "widgets/paint/per_thread.h"
#include "widgets/paint/stamp.h"

#include <tuple>

namespace pathglass {

/// What `make` gives, which must follow from the key and from where the surface puts its cells. It is made again only
/// when one of them changes, so that what a seek leaves as it was costs the seek nothing.
template <typename Key, typename Make> auto kept(const Surface& surface, const Key& own, Make make) {
    const Viewport& view = surface.view;
    const Graph* graph = view.layout.graph();
    // The canvases of a comparison share one answer, and the minimap has the other.
    return remembered<2>(std::tuple(view.area, view.fromPlaces(), view.cell, view.layout.lattice(),
                                    view.layout.bounds(), graph != nullptr ? std::optional(*graph) : std::nullopt,
                                    surface.density(), &surface.theme, surface.smallestType, own),
                         make);
}

/// Among larger cells too few marks are in view for a kept layer to pay, and the view seldom stays still.
constexpr double kLargestKeptCell = 1.5;

/// Paints a layer of very many marks, through a kept image of it where the surface has pixels.
template <typename Key, typename Paint> void paintKept(const Surface& surface, const Key& key, Paint paint) {
    if (surface.isVector()) {
        paint(surface);
        return;
    }
    // Marks may reach a little past the area.
    constexpr double kReach = 10;
    const QRectF area = surface.snapped(surface.view.area.adjusted(-kReach, -kReach, kReach, kReach));
    const auto draw = [&] {
        QImage image = clearImage((area.size() * surface.density()).toSize());
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(surface.density(), surface.density());
        painter.translate(-area.topLeft());
        paint(Surface{painter, surface.view, surface.theme, surface.smallestType, surface.lettering});
        painter.end();
        return image;
    };
    surface.painter.drawImage(area, kept(surface, key, draw));
}

} // namespace pathglass

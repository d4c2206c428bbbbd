#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// How one kind of shape is drawn, and what the legend calls it.
struct ShapeStyle {
    QString label;
    QColor colour;
    double width = 1; ///< of a line, as a share of the usual
    Qt::PenStyle dashes = Qt::SolidLine;
};

/// The kinds that a scene's trace draws at some moment.
std::vector<ShapeKind> kindsShown(const Scene& scene);
ShapeStyle styleOf(ShapeKind kind, const Theme& theme);

/// An algorithm's own working: clusters, scans, lines of sight, the funnel and the like.
void paintWorking(const Surface& surface, const Scene& scene);

} // namespace pathglass

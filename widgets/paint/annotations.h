#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/surface.h"

namespace pathglass {

/// A note or a callout: wrapped text in a box, with a line to what it is about.
struct Bubble {
    QString text;
    QRectF box;
    QPointF about;
    double typeSize = 0;
    QColor colour;

    /// Between the box and its text.
    double padding() const { return typeSize * 0.45; }
};

/// Those that paintMap draws. Each is inside the view, and clear of the others. One that finds no room is left out.
std::vector<Bubble> bubblesOf(const Surface& surface, const Scene& scene);

/// The project's notes, arrows, highlights and callouts.
void paintAnnotations(const Surface& surface, const Scene& scene);
void paintAnnotation(const Surface& surface, const Annotation& annotation);

} // namespace pathglass

#pragma once

#include "widgets/paint/lettering.h"
#include "widgets/paint/scene.h"

/// The parts of a node's box, which a graph and the search tree share. Text goes to the surface's lettering.
namespace pathglass {

/// What the search sorts the node by: G + H = F, or else one number.
QList<Term> sumOf(const Node& node, const Wording& wording);

struct SumStyle {
    double type = 0;
    bool typedGuess = false; ///< H stands in a field
    bool faded = false;
};
/// Centred in `row`. A sum that does not fit is set closer, then smaller, and then gives way to its total.
void writeSum(const Surface& surface, const QRectF& row, const QList<Term>& terms, const SumStyle& style);
/// Whether it would write the whole of it.
bool fitsWhole(const Surface& surface, const QRectF& row, const QList<Term>& terms, bool typedGuess);

/// Centred in `row`, and set smaller if it must be. Only a very long one is cut short. Returns the box of what was
/// written.
QRectF writeName(const Surface& surface, const QRectF& row, const QString& name, double type, const QColor& colour,
                 QFont::Weight weight = QFont::Bold);

void drawNodeBox(const Surface& surface, const QRectF& box, const QBrush& fill, const QPen& outline);
/// A darker edge for a fill, or a lighter one in the dark.
QPen outlineFor(const QColor& fill, const Theme& theme);

/// The step that expanded a node, on a disc at its top left corner. It is left out if it would cover any text.
void writeOrder(const Surface& surface, const QRectF& box, int step, bool isCurrent, double type);

} // namespace pathglass

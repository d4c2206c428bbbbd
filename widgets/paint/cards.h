#pragma once

#include "core/world/placement.h"
#include "widgets/model/open_list_model.h"
#include "widgets/paint/theme.h"
#include "widgets/text/algorithm_text.h"

#include <QPainter>

/// The panels' pictures. Each is laid out in units of its type size.
namespace pathglass {

constexpr double kCellCardHeight = 6;
constexpr double kCodeLineHeight = 1.5;

/// The cell's name and state, and G + H = F.
void paintCellCard(QPainter& painter, const QRectF& area, const Snapshot& snapshot, const CellStory& story,
                   const Theme& theme, double typeSize);
/// A cell of a map among its neighbours, with the arrow to its parent.
void paintParentArrow(QPainter& painter, const QRectF& area, const Snapshot& snapshot, const Node& centre,
                      const Theme& theme, const Placement& placement);

/// If a line would not fit, the type becomes proportional, and then smaller.
void paintPseudocode(QPainter& painter, const QRectF& area, const Pseudocode& code, const Theme& theme,
                     double typeSize);

/// The colour of an entry in a column, or of its heading.
QColor openListColour(const Theme& theme, const OpenListModel& list, int column, bool isHeading = false);

} // namespace pathglass

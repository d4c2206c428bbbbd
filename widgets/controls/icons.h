#pragma once

#include <QColor>
#include <QIcon>

namespace pathglass {

/// One of resources/icons, drawn sharp at any size, in `colour` or else the palette's text colour.
QIcon icon(const QString& name, const QColor& colour = {});
QIcon swatchIcon(const QColor& colour);

} // namespace pathglass

#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/theme.h"

#include <QPainter>

namespace pathglass {

/// The open list's size per step, for each lane. It needs no widget, and stays inside `area` without
/// clipping, which SVG would ignore.
void paintChart(QPainter& painter, const QRectF& area, const std::vector<Scene>& lanes, const Theme& theme);

} // namespace pathglass

#pragma once

#include "core/document/storyboard.h"
#include "core/formats/setting_fields.h"

namespace pathglass {

/// As in files and on the command line, each in the order of its enumerators: Layer, Measure, Insight, SlideKind
/// and Part.
QStringList layerNames();
QStringList colouringNames();
QStringList insightNames();
QStringList slideKindNames();
QStringList partNames();

constexpr Layer layerAt(qsizetype index) { return static_cast<Layer>(1 << index); }
constexpr Part partAt(qsizetype index) { return static_cast<Part>(1 << index); }

} // namespace pathglass

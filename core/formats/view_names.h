#pragma once

#include "core/formats/setting_fields.h"
#include "core/formats/storyboard.h"

namespace pathglass {

/// Each in the order of its enumerators: Layer, Measure and Insight.
const QList<Choice>& layerChoices();
const QList<Choice>& colouringChoices();
const QList<Choice>& insightChoices();

constexpr Layer layerAt(qsizetype index) { return static_cast<Layer>(1 << index); }

} // namespace pathglass

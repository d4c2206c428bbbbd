#pragma once

#include "widgets/paint/curves.h"
#include "widgets/play/play_session.h"

namespace pathglass {

/// What the chart shows: the gauge, or in place of Gauge::Reacting a comparison of the reactions.
std::vector<Gauged> readGauge(Gauge gauge, const std::vector<TickFigures>& figures,
                              const std::optional<ReactionWork>& comparison);

} // namespace pathglass

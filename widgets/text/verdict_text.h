#pragma once

#include "core/explain/breach.h"
#include "core/explain/detour.h"
#include "core/explain/doctor.h"
#include "widgets/text/markup.h"

namespace pathglass {

Markup detourText(const Subject& subject, const Detour& detour);
Markup breachText(const Subject& subject, const Breach& breach);
Markup diagnosisText(const Subject& subject, const Diagnosis& diagnosis);
/// "Use Octile with weight 1"
QString remedyText(const Settings& settings, const Settings& remedy);

} // namespace pathglass

#pragma once

#include "widgets/export/slide_sections.h"

/// The panels, as a slide shows them. Each needs a scene with a search, and refers to it and to the theme.
namespace pathglass {

SlideSection inspectorSection(const Scene& scene, const Theme& theme);
/// While a question is open, the cells stand in reading order.
SlideSection openListSection(const Scene& scene, const Theme& theme, bool hidesOrder);
SlideSection pseudocodeSection(const Scene& scene, const Theme& theme);
/// The arithmetic of the step on show.
SlideSection sumsSection(const Scene& scene, const Theme& theme);

} // namespace pathglass

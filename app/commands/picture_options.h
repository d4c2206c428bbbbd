#pragma once

#include "app/commands/invocation.h"
#include "widgets/export/picture.h"

/// What `render` and `deck` share.
namespace pathglass {

void addPictureOptions(Invocation& invocation);
PictureStyle styleOption(const Invocation& invocation, PictureStyle usual);
/// Applies --kind, --against, --heat and --hide.
void applyLookOptions(const Invocation& invocation, Slide& slide);
/// Says on stderr which of the parts that were asked for do not fit.
void warnOfWhatIsLeftOut(const SlideContent& slide, const PictureStyle& style);

/// With the art of the project's level, if it has one.
SlideMaker slideMakerOf(const Project& project);

} // namespace pathglass

#pragma once

#include "app/commands/invocation.h"
#include "widgets/export/picture.h"

/// What `render` and `deck` share.
namespace pathglass {

void addPictureOptions(Invocation& invocation);
PictureStyle styleOption(const Invocation& invocation, PictureStyle usual);

/// With the art of the project's level, if it has one.
SlideMaker slideMakerOf(const Project& project);

/// A comma-separated option, as one bit for each of the choices that it names.
int flagsOption(const Invocation& invocation, const QString& option, const QList<Choice>& choices);

} // namespace pathglass

#pragma once

#include "widgets/export/picture.h"

namespace pathglass {

/// An A4 PDF for working the first steps of the project's search by hand, followed by the answer key.
/// Returns the number of pages. Throws InputError.
int writeWorksheet(const QString& path, SlideMaker& maker);

} // namespace pathglass

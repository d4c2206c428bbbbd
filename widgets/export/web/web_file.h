#pragma once

#include "widgets/export/web/web_book.h"

namespace pathglass {

/// By its suffix.
bool isWebPage(const QString& path);

/// One HTML file that needs nothing else. Its script only replays what is worked out, worded and drawn here.
QByteArray htmlOf(const WebBook& book, const Progress& progress);

/// Writes every built-in lesson into a folder, with an index.html, and returns their number. Throws InputError, and
/// leaves no partial course.
int writeWebCourse(const QString& folder, const Progress& progress);

} // namespace pathglass

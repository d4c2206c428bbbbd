#pragma once

#include <QString>

/// How far the user has come in the course. It is kept with their settings.
namespace pathglass {

/// Reaching the last page finishes a lesson for good.
void rememberPage(const QString& lesson, int page, int pageCount);
bool isFinished(const QString& lesson);
/// From 0: where the lesson was left, unless that was its last page.
int pageToResume(const QString& lesson);
/// The lesson last read if it is unfinished; else the next that is, going round; else the first.
QString lessonToResume();
void forgetProgress();

} // namespace pathglass

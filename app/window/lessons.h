#pragma once

#include "app/window/menus.h"

namespace pathglass {

/// Shows a built-in lesson in the Learn layout, at the page where it was left. It takes the place of any other lesson
/// that has nothing to save.
void openLesson(const Shell& shell, const QString& id);
/// Opens the lesson that the user is to go on with, which at first is the first.
void continueCourse(const Shell& shell);

/// The chapters and their lessons, with a tick by each that is finished.
void addLessons(const Shell& shell, QMenu* menu);
/// "Lesson 5 of 35", a button that opens `lessons`, and the search's settings in words.
QWidget* makeLessonPicker(Tab& tab, QMenu* lessons);

} // namespace pathglass

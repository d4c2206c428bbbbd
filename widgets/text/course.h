#pragma once

#include "core/document/project.h"
#include "widgets/text/markup.h"

namespace pathglass {

/// A built-in lesson. Its id never changes, and names its document in resources/lessons.
struct CourseLesson {
    QString id;
    QString name;
    QString chapter{};
};

/// Every lesson, in the order of the course.
const QList<CourseLesson>& courseLessons();
/// From 0; -1 if there is no such lesson.
int placeInCourse(const QString& id);

/// The lesson that brings a method in.
QString lessonOn(Algorithm algorithm);

/// The lesson's name, as a link that opens it.
Markup lessonLink(const QString& id);
/// Its document, with the words translated.
Project lessonProject(const QString& id);

} // namespace pathglass

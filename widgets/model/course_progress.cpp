#include "widgets/model/course_progress.h"

#include "widgets/text/course.h"

#include <QSettings>

namespace pathglass {

void rememberPage(const QString& lesson, int page, int pageCount) {
    QSettings settings;
    const bool last = page + 1 == pageCount;
    settings.setValue("course/latest", lesson);
    settings.setValue("course/page/" + lesson, last ? 0 : page);
    if (last) {
        settings.setValue("course/finished/" + lesson, true);
    }
}

bool isFinished(const QString& lesson) { return QSettings().value("course/finished/" + lesson).toBool(); }

int pageToResume(const QString& lesson) { return QSettings().value("course/page/" + lesson).toInt(); }

QString lessonToResume() {
    const QList<CourseLesson>& lessons = courseLessons();
    const int latest = std::max(0, placeInCourse(QSettings().value("course/latest").toString()));
    for (qsizetype i = 0; i < lessons.size(); ++i) {
        if (const QString& id = lessons[(latest + i) % lessons.size()].id; !isFinished(id)) {
            return id;
        }
    }
    return lessons.first().id;
}

void forgetProgress() { QSettings().remove("course"); }

} // namespace pathglass

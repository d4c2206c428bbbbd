#include "app/commands/command.h"
#include "widgets/export/web/web_file.h"

namespace pathglass {

Status runCourse(Invocation& invocation) {
    const QString folder = invocation.parse({"DIR"}).first();
    ConsoleProgress progress(Text::tr("Drawing"));
    const int lessons = writeWebCourse(folder, [&](int done, int total) { progress.update(done, total); });
    progress.clear();
    invocation.report({{"output", folder}, {"lessons", lessons}},
                      Text::tr("Wrote %1 lessons and their index.html into %2").arg(QString::number(lessons), folder));
    return Status::Done;
}

} // namespace pathglass

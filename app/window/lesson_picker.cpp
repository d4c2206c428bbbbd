#include "app/window/lessons.h"
#include "core/formats/input_error.h"
#include "widgets/controls/panel.h"
#include "widgets/controls/parts.h"
#include "widgets/model/page_reader.h"
#include "widgets/paint/theme.h"
#include "widgets/text/course.h"
#include "widgets/text/setting_text.h"

namespace pathglass {
namespace {

/// "A*", "4 ways", "Manhattan"
QStringList settingsInBrief(const Grid& grid, Settings settings) {
    QStringList parts{labelledSetting("algorithm").labelOf(settings)};
    const bool squares = grid.graph() == nullptr && !grid.lattice().isHex();
    if (squares) {
        parts.append(labelledSetting("moves").labelOf(settings));
    }
    const bool automatic = settings.heuristic == Heuristic::Auto;
    if (settings.usesHeuristic() &&
        (!automatic || (squares && grid.links().empty() && !usesTypedGuess(settings, grid)))) {
        settings.heuristic = settings.heuristicInUse();
        parts.append(labelledSetting("heuristic").labelOf(settings));
    }
    return parts;
}

class LessonPicker : public Panel {
public:
    LessonPicker(Workspace& workspace, QMenu* lessons)
        : Panel(workspace), picker_(button({}, Text::tr("Choose a lesson"), [] {})) {
        picker_->setObjectName("lesson-picker");
        picker_->setMenu(lessons);
        picker_->setFont(textFont(13, QFont::DemiBold));
        place_->setObjectName("lesson-place");
        place_->setProperty("faint", true);
        search_->setProperty("faint", true);
        search_->setTextFormat(Qt::PlainText);
        search_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* line = row({place_, picker_, search_});
        line->setSpacing(10);
        line->setStretch(2, 1);
        setLayout(line);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        watch(&PageReader::of(workspace), &PageReader::changed);
    }

protected:
    void refresh() override {
        const int place = placeInCourse(PageReader::of(workspace()).lesson());
        place_->setVisible(place >= 0);
        place_->setText(Text::tr("Lesson %1 of %2").arg(place + 1).arg(courseLessons().size()));
        picker_->setText(place >= 0 ? courseLessons()[place].name : Text::tr("Lessons"));
        layout()->activate();
        // Words are left out whole where there is no room, and never cut.
        QStringList parts = settingsInBrief(workspace().project().grid, workspace().settings());
        parts.removeOne(picker_->text());
        while (!parts.isEmpty() && search_->fontMetrics().horizontalAdvance(parts.join(u" · ")) > search_->width()) {
            parts.removeLast();
        }
        search_->setText(parts.join(u" · "));
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    QLabel* place_ = new QLabel;
    QPushButton* picker_;
    QLabel* search_ = new QLabel;
};

} // namespace

QWidget* makeLessonPicker(Tab& tab, QMenu* lessons) { return new LessonPicker(tab.workspace, lessons); }

} // namespace pathglass

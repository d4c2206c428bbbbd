#include "widgets/dialogs/room_question.h"

#include "core/formats/input_error.h"
#include "widgets/text/narration.h"
#include "widgets/text/quiz_text.h"
#include "widgets/text/wording.h"

namespace pathglass {

void RoomQuestion::say(const QString& title, const QString& caption, bool open) {
    place_ = place();
    open_ = open;
    title_ = title;
    caption_ = caption;
}

bool RoomQuestion::answerPage() {
    const std::optional<Exercise> exercise = workspace_.project().slides.value(*workspace_.slide).exercise;
    if (!exercise || isCurrent() || exercise->isTask() || exercise->kind == Exercise::Kind::NextCell) {
        return false;
    }
    const auto right = std::ranges::find(exercise->answers, true, &ForeseenAnswer::right);
    if (right == exercise->answers.end()) {
        return false;
    }
    say(Text::tr("The answer: %1").arg(right->cell ? cellText(workspace_.project(), *right->cell) : right->label),
        exercise->prompt + u'\n' + (right->reply.isEmpty() ? exercise->reply : right->reply));
    return true;
}

void RoomQuestion::ask(bool onPage) {
    const RecordingPtr recording = workspace_.recording();
    if (!recording || (onPage && answerPage())) {
        return;
    }
    SnapshotPtr asked = nextCellQuestion(recording, workspace_.snapshot()->moment.step);
    asked = asked ? asked : nextCellQuestion(recording, 0);
    if (!asked) {
        say(Text::tr("There is nothing to ask"), Text::tr("This search has no step that takes from its open list."));
        return;
    }
    workspace_.playhead.setPlaying(false);
    workspace_.choose({});
    workspace_.playhead.seek(asked->moment);
    say(inTerms(asked->search(), Text::tr("Which cell is taken next?")),
        Text::tr("Click the room's answer, or press Q to reveal it."), true);
}

void RoomQuestion::reveal(std::optional<Cell> answer) {
    const SnapshotPtr asked = workspace_.snapshot();
    const Cell next = asked->open.front().cell;
    const Marking marking = markNextCell(*asked, answer.value_or(next)).marking;
    workspace_.playhead.seek({asked->moment.step + 1});
    QString title = answer ? Text::tr("Not quite: %1 was next") : Text::tr("%1 was next");
    if (answer && (marking == Marking::Right || marking == Marking::Tied)) {
        title =
            marking == Marking::Right ? Text::tr("Right: %1 was next") : Text::tr("Right, it was a tie, which %1 won");
    }
    say(title.arg(cellText(asked->search(), next)),
        plainText(marking == Marking::Right ? narrate(*workspace_.snapshot())
                                            : nextCellReason(*asked, answer.value_or(next))));
}

void RoomQuestion::showOn(SlideContent& slide) const {
    if (!isCurrent()) {
        return;
    }
    slide.title = title_;
    slide.caption = caption_;
    slide.captionIsSpare = false;
    slide.hidesAnswers = open_;
    slide.parts |= Parts(Part::Title) | Part::Caption;
    if (open_) {
        slide.parts &= ~(Parts(Part::Inspector) | Part::Table | Part::Figures);
    }
}

} // namespace pathglass

#pragma once

#include "core/explain/quiz.h"
#include "widgets/text/methods/method_text.h"

namespace pathglass {

/// Which cell is next and, unless that was the answer, why the answer is not.
Markup nextCellReason(const Snapshot& snapshot, Cell answer);
/// The same of a cell that does not wait, without giving the answer away.
Markup notOpenText(const Snapshot& snapshot, Cell answer);

/// Something that a question showed to be shaky, and the lesson that teaches it.
struct WeakSpot {
    QString what;
    QString lesson;

    friend bool operator==(const WeakSpot&, const WeakSpot&) = default;
};

WeakSpot weakSpotOf(const Search& search, Marking marking);
/// `after` has just looked at a neighbour, one of whose numbers was not known.
WeakSpot weakSpotOf(const Snapshot& after, Quantity quantity);

struct QuizScore {
    int right = 0;
    int wrong = 0;
    int skipped = 0;
    QList<WeakSpot> weakSpots{};

    int questions() const { return right + wrong + skipped; }
};

/// "3 of 4 right"; a skipped question is not scored.
QString scoreText(const QuizScore& score);
/// The score, and what to revisit, the most often missed first.
Markup quizSummary(const QuizScore& score);

} // namespace pathglass

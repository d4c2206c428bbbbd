#include "widgets/panels/quiz_panel.h"

#include "widgets/controls/parts.h"
#include "widgets/model/page_reader.h"
#include "widgets/text/cell_story.h"
#include "widgets/text/guess_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/wording.h"
#include "widgets/text/world_text.h"

#include <QHideEvent>

namespace pathglass {
namespace {

QString invitation() {
    return QuizPanel::tr("Work this search by hand, a step at a time, from where the playhead is.");
}

} // namespace

QuizPanel::QuizPanel(Workspace& workspace)
    : Panel(workspace), question_(markupLabel(workspace)), feedback_(markupLabel(workspace)),
      next_(button(tr("Ask me"), tr("Go on to the next question about this search"), [this] { ask(); })) {
    question_->setObjectName("question");
    feedback_->setObjectName("feedback");
    scoreLabel_->setObjectName("score");
    question_->setText(invitation());
    QHBoxLayout* fields = row({});
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        fields->addWidget(names_[i] = new QLabel);
        fields->addWidget(answers_[i] = new QLineEdit);
        connect(answers_[i], &QLineEdit::returnPressed, this, &QuizPanel::answerNumbers);
    }
    fields->addWidget(button(tr("Check"), tr("Mark these numbers"), [this] { answerNumbers(); }));
    numbers_->setLayout(fields);
    QVBoxLayout* column = scrollingColumn(this);
    column->addWidget(question_);
    column->addWidget(numbers_);
    column->addWidget(feedback_, 1);
    column->addLayout(row({next_, nullptr, scoreLabel_}));
    setAsking(Asking::Nothing);
    connect(&workspace, &Workspace::cellClicked, this, &QuizPanel::answerCell);
}

QuizPanel::Place QuizPanel::place() const {
    return {workspace().searches.revision(), workspace().activeSearch(), workspace().playhead.moment()};
}

void QuizPanel::setAsking(Asking asking) {
    askedAt_ = place();
    // A page's question may be holding the answers back instead.
    if (std::exchange(asking_, asking) != asking) {
        workspace().questioned.set(asking != Asking::Nothing);
    }
    numbers_->setVisible(asking == Asking::Numbers);
    next_->setText(asking != Asking::Nothing ? tr("Skip") : tr("Ask me"));
    if (asking == Asking::Numbers) {
        workspace().highlight.set(
            std::make_shared<const Overlay>(Overlay{.marks = {{{tr("In question"), tints::kBad}, {cell_}}}}));
    } else if (isVisible()) {
        workspace().highlight.set({});
    }
}

void QuizPanel::pose(Asking asking, const Markup& question) {
    question_->setText(tr("Question %1. %2").arg(score_.questions() + 1).arg(question));
    setAsking(asking);
}

bool QuizPanel::hasRunOut() const {
    return score_.questions() >= kQuestions ||
           (!numbersAreDue_ && !nextCellQuestion(workspace().recording(), workspace().playhead.moment().step));
}

void QuizPanel::ask() {
    PageReader::of(workspace()).setAside();
    feedback_->clear();
    if (std::exchange(over_, false)) {
        score_ = {};
        scoreLabel_->clear();
    }
    const bool goesOn = askedAt_ == place() && score_.questions() > 0;
    const bool skips = asking_ != Asking::Nothing && askedAt_ == place();
    numbersAreDue_ = numbersAreDue_ && askedAt_ == place();
    if (skips) {
        skip();
    }
    setAsking(Asking::Nothing);
    const RecordingPtr recording = workspace().recording();
    if (!recording || !nextCellQuestion(recording, 0)) {
        question_->setText(tr("There is no search to ask about."));
        return;
    }
    if (recording->trace->search().settings.faultInUse() != Fault::None) {
        question_->setText(tr("This search has a bug in it, so its numbers cannot be worked out."));
        return;
    }
    workspace().playhead.setPlaying(false);
    workspace().choose({});
    if (score_.questions() < kQuestions && std::exchange(numbersAreDue_, false) &&
        askNumbers(*workspace().snapshot())) {
        return;
    }
    if (score_.questions() >= kQuestions || ((goesOn || skips) && hasRunOut())) {
        end();
        return;
    }
    const SnapshotPtr next = nextCellQuestion(recording, workspace().playhead.moment().step);
    workspace().playhead.seek((next ? next : nextCellQuestion(recording, 0))->moment);
    pose(Asking::NextCell, inTerms(recording->trace->search(),
                                   tr("<b>Which cell is taken next?</b> Click it on the map, or go to it with Ctrl "
                                      "and the arrow keys and press Enter.")));
}

void QuizPanel::end() {
    over_ = true;
    numbersAreDue_ = false;
    question_->setText(quizSummary(score_));
    next_->setText(tr("Another quiz"));
}

bool QuizPanel::askNumbers(const Snapshot& now) {
    const std::vector<Visit> visits = now.trace().visits(now.moment.step);
    const auto asked = std::find_if(visits.rbegin(), visits.rend(), [](const Visit& visit) {
        return changesCell(visit.result) && visit.result != VisitResult::Worsened;
    });
    if (asked == visits.rend()) {
        return false;
    }
    cell_ = asked->cell;
    const Search& search = now.search();
    const KeyText key = keyText(search.settings);
    QStringList given{key.rule};
    if (const Move move = moveLookedAt(search, now.step.node, cell_); move.kind == MoveKind::Link) {
        given.prepend(tr("The link costs %1.").arg(costText(search, move.cost)));
    }
    wanted_ = key.parts;
    // The H of a cell that was reached before is on the map, and one from tables cannot be worked out.
    if ((now.node(cell_).reached() || guessRuleText(search).isEmpty()) && wanted_.removeOne(Quantity::H)) {
        given.prepend(tr("Its H is %1.").arg(costText(search, now.trace().node(cell_, {now.moment.step}).h)));
    }
    if (wanted_.isEmpty()) {
        return false;
    }
    QStringList names;
    for (const Quantity quantity : {Quantity::G, Quantity::H, Quantity::F}) {
        const auto field = static_cast<std::size_t>(quantity);
        const QString name = inTerms(search, key.nameOf(quantity));
        names_[field]->setText(name);
        names_[field]->setVisible(wanted_.contains(quantity));
        answers_[field]->setAccessibleName(name);
        answers_[field]->setVisible(wanted_.contains(quantity));
        answers_[field]->clear();
        if (wanted_.contains(quantity)) {
            names.append(name);
        }
    }
    const Markup question =
        tr("<b>Work out the %1 of %2,</b> once the search has looked at it from %3. %4 One decimal is enough.")
            .arg(listText(names), cellLink(search, cell_), cellLink(search, now.step.node.cell),
                 inTerms(search, given.join(u' ')));
    workspace().playhead.seek({now.moment.step, static_cast<int>(visits.rend() - asked) - 1});
    pose(Asking::Numbers, question);
    answers_[static_cast<std::size_t>(wanted_.first())]->setFocus();
    return true;
}

Snapshot QuizPanel::afterTheVisit() const {
    return {workspace().recording(), {askedAt_.moment.step, askedAt_.moment.visits + 1}};
}

void QuizPanel::skip() {
    const SnapshotPtr now = workspace().snapshot();
    const Search& search = now->search();
    numbersAreDue_ = asking_ == Asking::NextCell;
    setAsking(Asking::Nothing);
    ++score_.skipped;
    if (numbersAreDue_) {
        score_.weakSpots.append(weakSpotOf(search, Marking::NotLowest));
        feedback_->setText(tr("<b>Skipped.</b> %1 was next.").arg(cellLink(search, now->open.front().cell)));
        workspace().playhead.seek({askedAt_.moment.step + 1, 0});
    } else {
        score_.weakSpots.append(weakSpotOf(afterTheVisit(), wanted_.last()));
        feedback_->setText(
            inTerms(search, tr("<b>Skipped.</b> The numbers of %1 are now on the map.")).arg(cellLink(search, cell_)));
        workspace().playhead.seek({askedAt_.moment.step});
    }
}

void QuizPanel::answerCell(Cell cell) {
    if (asking_ != Asking::NextCell) {
        return;
    }
    const SnapshotPtr now = workspace().snapshot();
    const Marking marking = markNextCell(*now, cell).marking;
    const bool right = marking == Marking::Right || marking == Marking::Tied;
    if (!right) {
        score_.weakSpots.append(weakSpotOf(now->search(), marking));
    }
    numbersAreDue_ = true;
    conclude(right, nextCellReason(*now, cell), {now->moment.step + 1, 0});
}

void QuizPanel::answerNumbers() {
    if (asking_ != Asking::Numbers) {
        return;
    }
    const Snapshot after = afterTheVisit();
    const CellStory story = storyOf(after, cell_);
    QStringList mistakes;
    QList<Quantity> missed;
    for (const Quantity quantity : std::as_const(wanted_)) {
        QLineEdit& field = *answers_[static_cast<std::size_t>(quantity)];
        const std::optional<double> answer = typedNumber(field.text());
        if (!answer) {
            feedback_->setText(tr("Type a number for %1.").arg(field.accessibleName()));
            field.setFocus();
            return;
        }
        if (const Cost truth = valueOf(story.node, quantity); !isCloseEnough(*answer, truth)) {
            mistakes.append(tr("%1 is %2").arg(field.accessibleName(), costText(after, truth)));
            missed.append(quantity);
        }
    }
    // A sum of a wrong part is not a mistake of its own.
    if (missed.size() > 1) {
        missed.removeOne(Quantity::F);
    }
    for (const Quantity quantity : std::as_const(missed)) {
        score_.weakSpots.append(weakSpotOf(after, quantity));
    }
    const auto line = [&](Quantity quantity, const QString& form, const Markup& sum) {
        return wanted_.contains(quantity) ? "<br>" + inTerms(after.search(), form).arg(sum) : QString();
    };
    const Markup working = line(Quantity::G, tr("G: %1"), story.g) + line(Quantity::H, tr("H: %1"), story.h);
    conclude(mistakes.isEmpty(), (mistakes.isEmpty() ? QString() : tr("%1.").arg(listText(mistakes))) + working,
             after.moment);
    workspace().choose(cell_);
}

void QuizPanel::conclude(bool right, const Markup& reason, Moment reveal) {
    setAsking(Asking::Nothing);
    ++(right ? score_.right : score_.wrong);
    scoreLabel_->setText(scoreText(score_));
    feedback_->setText((right ? tr("<b>Right.</b> %1") : tr("<b>Not quite.</b> %1")).arg(reason));
    workspace().playhead.seek(reveal);
    askedAt_ = place();
    next_->setText(hasRunOut() ? tr("See my score") : tr("Next question"));
    next_->setFocus();
}

void QuizPanel::refresh() {
    if (asking_ != Asking::Nothing && askedAt_ != place()) {
        setAsking(Asking::Nothing);
        question_->setText(tr("The search has moved on. Ask again from here."));
    }
}

void QuizPanel::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) {
        return; // the window is only minimised
    }
    if (asking_ != Asking::Nothing) {
        question_->setText(invitation());
    }
    if (asking_ == Asking::Numbers) {
        workspace().highlight.set({});
    }
    setAsking(Asking::Nothing);
}

} // namespace pathglass

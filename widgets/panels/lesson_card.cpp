#include "widgets/panels/lesson_card.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/model/course_progress.h"
#include "widgets/model/slides.h"
#include "widgets/paint/theme.h"
#include "widgets/text/course.h"
#include "widgets/text/page_text.h"

#include <QHideEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr QMargins kMargins{18, 14, 18, 16};
constexpr int kSpacing = 8;
/// Most pages fit in this, so the buttons stay under the mouse.
constexpr int kUsualHeight = 290;
constexpr int kButtonHeight = 36;
/// What a button needs beside its words: padding, and the arrow.
constexpr int kButtonTrim = 44;

Markup paragraphs(const Markup& text) {
    Markup all;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        all +=
            uR"(<div style="margin-top:%1px; line-height:112%">)"_s.arg(all.isEmpty() ? 0 : kSpacing) + line + "</div>";
    }
    return all;
}

QString titleOf(const Project& project, int index) {
    const Slide& page = project.slides[index];
    return page.title.isEmpty() ? momentName(page, project.grid) : page.title;
}

} // namespace

LessonCard::LessonCard(Workspace& workspace)
    : Panel(workspace), reader_(PageReader::of(workspace)), title_(plainLabel()), caption_(markupLabel(workspace)),
      prompt_(markupLabel(workspace)), feedback_(markupLabel(workspace)),
      again_(button({}, tr("Show this page as it began"), [this] { reader_.restart(); })),
      reveal_(button(tr("Show me"), tr("Show an answer"), [this] { reader_.showAnswer(); })),
      back_(button(tr("Back"), tr("Previous page (Page Up)"), [this] { reader_.turn(-1); })),
      next_(button({}, tr("Go on (Page Down)"), [this] { std::invoke(std::function(goOn_)); })) {
    setObjectName("lesson-card");
    title_->setObjectName("page-title");
    title_->setFont(textFont(20, QFont::Bold));
    caption_->setObjectName("caption");
    caption_->setFont(textFont(15));
    prompt_->setObjectName("prompt");
    prompt_->setFont(textFont(15, QFont::DemiBold));
    feedback_->setObjectName("verdict");
    feedback_->setFont(textFont(14));
    place_->setProperty("faint", true);
    next_->setObjectName("way-on");
    next_->setLayoutDirection(Qt::RightToLeft); // the arrow follows the words
    next_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    next_->setFont(textFont(14, QFont::DemiBold));
    back_->setFont(textFont(14));
    for (QPushButton* large : {back_, next_}) {
        large->setFixedHeight(kButtonHeight);
    }

    auto* body = new QWidget;
    auto* words = new QVBoxLayout(body);
    words->setContentsMargins({});
    words->setSpacing(kSpacing);
    words->addWidget(title_);
    words->addWidget(caption_);
    words->addWidget(prompt_);
    answerList_->setSpacing(4);
    words->addLayout(answerList_);
    words->addWidget(feedback_);
    words->addLayout(row({again_, reveal_, nullptr}));
    words->addStretch();
    scroller_->setWidget(body);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setStyleSheet("QScrollArea { background: transparent; }");
    scroller_->viewport()->setAutoFillBackground(false);
    body->setAutoFillBackground(false);

    QHBoxLayout* heading = row({dots_, place_});
    heading->setStretch(0, 1);
    QHBoxLayout* buttons = row({back_, next_});
    buttons->setSpacing(kSpacing);
    buttons->setStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kMargins);
    column->setSpacing(kSpacing);
    column->addLayout(heading);
    column->addWidget(scroller_, 1);
    column->addLayout(buttons);

    connect(dots_, &PageDots::pageWanted, this, [this](int page) { reader_.turn(page - reader_.place()); });
    watch(&reader_, &PageReader::changed);
}

int LessonCard::heightForWidth(int width) const {
    const int needed = scroller_->widget()->heightForWidth(width - kMargins.left() - kMargins.right()) +
                       kMargins.top() + kSpacing + kButtonHeight + kMargins.bottom();
    return place_->isHidden() ? needed : std::max(kUsualHeight, needed + place_->sizeHint().height() + kSpacing);
}

QSize LessonCard::sizeHint() const { return {340, heightForWidth(width())}; }

QSize LessonCard::minimumSizeHint() const { return {240, std::min(heightForWidth(width()), kUsualHeight)}; }

void LessonCard::showEvent(QShowEvent* event) {
    reader_.setListening(true);
    Panel::showEvent(event);
}

void LessonCard::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        reader_.setListening(false);
    }
}

void LessonCard::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        refresh();
    }
    allowScrolling();
}

void LessonCard::allowScrolling() {
    // A bar that came for a moment would narrow the words, and so make itself needed.
    scroller_->setVerticalScrollBarPolicy(height() < heightForWidth(width()) ? Qt::ScrollBarAsNeeded
                                                                             : Qt::ScrollBarAlwaysOff);
}

void LessonCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::ofApplication();
    QPainter(this).fillRect(rect(), mix(theme.page, theme.accent, 0.08));
}

Markup LessonCard::dressed(const QString& words, bool linked) const {
    const Theme& theme = Theme::ofApplication();
    return pageMarkup(words, workspace().project(), {theme.g, theme.h}, linked);
}

void LessonCard::refresh() {
    const Slide* page = reader_.page();
    for (QWidget* part : std::initializer_list<QWidget*>{dots_, place_, back_}) {
        part->setVisible(page != nullptr);
    }
    const std::optional<Exercise> exercise = page != nullptr ? page->exercise : std::nullopt;
    prompt_->setText(exercise ? paragraphs(dressed(exercise->prompt, false)) : QString());
    showAnswers(reader_.hasStrayed() ? std::nullopt : exercise);
    showVerdict(exercise);
    page != nullptr ? showPage(*page) : showOffer();
    for (QLabel* label : {caption_, prompt_, feedback_}) {
        label->setVisible(!label->text().isEmpty());
    }
    scroller_->widget()->layout()->invalidate();
    updateGeometry();
    allowScrolling();
}

void LessonCard::showPage(const Slide& page) {
    const QList<Slide>& pages = workspace().project().slides;
    const int index = reader_.place();
    dots_->setPlace(index, static_cast<int>(pages.size()));
    place_->setText(tr("Page %1 of %2").arg(index + 1).arg(pages.size()));
    title_->setText(titleOf(workspace().project(), index));
    caption_->setText(paragraphs(dressed(page.caption)));
    back_->setEnabled(index > 0);
    // The next title may give the answer away.
    const bool waits = page.exercise && !reader_.verdict().settled();
    if (index + 1 < pages.size()) {
        setWayOn(waits ? tr("Skip this") : tr("Next: %1").arg(titleOf(workspace().project(), index + 1)), tr("Next"),
                 !waits, [this] { reader_.turn(1); });
    } else if (const int place = placeInCourse(reader_.lesson()); place < 0) {
        leadTo(lessonToResume(), tr("The course: %1"), tr("Open the course"), false);
    } else if (const QString next = courseLessons().value(place + 1).id; !next.isEmpty()) {
        leadTo(next, tr("Next lesson: %1"), tr("Next lesson"), !waits);
    } else {
        leadTo(lessonToResume(), tr("Back to: %1"), tr("Back to the course"), !waits);
    }
}

void LessonCard::showOffer() {
    if (const int place = reader_.place(); place >= 0) {
        title_->setText(titleOf(workspace().project(), place));
        caption_->clear();
        setWayOn(tr("Go to page %1").arg(place + 1), tr("Go on"), false, [this] { reader_.turn(0); });
        return;
    }
    const QList<CourseLesson>& lessons = courseLessons();
    const auto finished = std::ranges::count_if(lessons, isFinished, &CourseLesson::id);
    title_->setText(tr("Learn pathfinding"));
    caption_->setText(paragraphs(
        finished == 0
            ? tr("Short lessons take you from your first search to A* and beyond. You need no maths but adding.")
            : tr("You have finished %1 of the %2 lessons.").arg(finished).arg(lessons.size())));
    leadTo(lessonToResume(), finished == 0 ? tr("Begin: %1") : tr("Go on: %1"), tr("Open the course"), true);
}

void LessonCard::leadTo(const QString& lesson, const QString& label, const QString& shorter, bool primary) {
    setWayOn(label.arg(courseLessons()[placeInCourse(lesson)].name), shorter, primary,
             [this, lesson] { emit workspace().lessonWanted(lesson); });
}

void LessonCard::setWayOn(const QString& label, const QString& shorter, bool primary, std::function<void()> go) {
    goOn_ = std::move(go);
    const int room = width() - kMargins.left() - kMargins.right() - kButtonTrim -
                     (back_->isHidden() ? 0 : back_->sizeHint().width() + kSpacing);
    next_->setText(withoutMnemonic(next_->fontMetrics().horizontalAdvance(label) <= room ? label : shorter));
    next_->setAccessibleName(label);
    next_->setIcon(icon("onward", primary ? QColor(Qt::white) : QColor()));
    restyle(next_, "primary", primary);
}

void LessonCard::showAnswers(const std::optional<Exercise>& exercise) {
    QStringList labels;
    if (exercise && exercise->kind == Exercise::Kind::Choice) {
        std::ranges::transform(exercise->answers, std::back_inserter(labels), &ForeseenAnswer::label);
    }
    if (std::exchange(answerLabels_, labels) != labels) {
        for (AnswerButton* old : std::exchange(answers_, {})) {
            old->hide();
            old->deleteLater();
        }
        for (const QString& label : std::as_const(labels)) {
            auto* answer = new AnswerButton(label);
            connect(answer, &AnswerButton::clicked, this,
                    [this, index = static_cast<int>(answers_.size())] { reader_.choose(index); });
            answers_.append(answer);
            answerList_->addWidget(answer, 1);
        }
    }
    const int share = (width() - kMargins.left() - kMargins.right()) / std::max(1, static_cast<int>(answers_.size()));
    const bool sideBySide = std::ranges::all_of(answers_, [&](const AnswerButton* answer) {
        return answer->widthOfOneLine() + answerList_->spacing() <= share;
    });
    answerList_->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const PageVerdict& verdict = reader_.verdict();
    for (int i = 0; i < answers_.size(); ++i) {
        answers_[i]->setMark(i == verdict.answer ? verdict.state : PageVerdict::State::Untried);
        answers_[i]->show();
    }
}

void LessonCard::showVerdict(const std::optional<Exercise>& exercise) {
    const PageVerdict& verdict = reader_.verdict();
    const bool strayed = reader_.hasStrayed();
    const bool isTask = exercise && exercise->isTask();
    const bool wrong = !strayed && exercise && verdict.state == PageVerdict::State::Wrong;
    again_->setText(strayed ? tr("Put it back") : tr("Try again"));
    again_->setVisible(strayed || (isTask && verdict.state != PageVerdict::State::Untried));
    reveal_->setVisible(wrong && exercise->kind != Exercise::Kind::Choice &&
                        (!isTask || !exercise->solution.isEmpty()));
    if (strayed) {
        feedback_->setText(tr("The map or the search has changed, so this page may no longer be true."));
        return;
    }
    if (!exercise || verdict.state == PageVerdict::State::Untried) {
        feedback_->clear();
        return;
    }
    feedback_->setText(paragraphs(
        uR"(<b style="color:%1">%2</b> %3)"_s.arg(verdictInk(verdict.state).name(), verdictWord(verdict, *exercise),
                                                  (verdict.reason + u' ' + dressed(verdict.reply)).trimmed())));
}

} // namespace pathglass

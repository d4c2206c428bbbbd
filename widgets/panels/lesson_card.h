#pragma once

#include "widgets/controls/panel.h"
#include "widgets/panels/lesson_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace pathglass {

/// The page on show of a lesson, or of the user's own storyboard: its words, what it asks, and the way on. Without a
/// page it offers the course.
class LessonCard : public Panel {
    Q_OBJECT

public:
    explicit LessonCard(Workspace& workspace);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showPage(const Slide& page);
    void showOffer();
    void allowScrolling();
    void showAnswers(const std::optional<Exercise>& exercise);
    void showVerdict(const std::optional<Exercise>& exercise);
    /// `shorter` stands in where there is no room for `label`.
    void setWayOn(const QString& label, const QString& shorter, bool primary, std::function<void()> go);
    void leadTo(const QString& lesson, const QString& label, const QString& shorter, bool primary);
    Markup dressed(const QString& words, bool linked = true) const;

    PageReader& reader_;
    PageDots* dots_ = new PageDots;
    QLabel* place_ = new QLabel;
    QScrollArea* scroller_ = new QScrollArea;
    QLabel* title_;
    QLabel* caption_;
    QLabel* prompt_;
    QLabel* feedback_;
    QBoxLayout* answerList_ = new QVBoxLayout;
    QList<AnswerButton*> answers_;
    QStringList answerLabels_;
    QPushButton* again_;
    QPushButton* reveal_;
    QPushButton* back_;
    QPushButton* next_;
    std::function<void()> goOn_;
};

} // namespace pathglass

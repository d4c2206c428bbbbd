#pragma once

#include "widgets/controls/panel.h"
#include "widgets/text/quiz_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pathglass {

/// Asks, in turn, which cell is next and what a neighbour's numbers will be. After ten questions, or where the search
/// ends, it gives the score and the lessons to revisit.
class QuizPanel : public Panel {
    Q_OBJECT

public:
    static constexpr int kQuestions = 10;

    explicit QuizPanel(Workspace& workspace);

    /// The next question, from where the playhead is. One that is still open is skipped, and not scored.
    void ask();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Asking : std::uint8_t { Nothing, NextCell, Numbers };

    /// A question holds only while the same search is shown at the same moment.
    struct Place {
        int revision = 0;
        int searchIndex = 0;
        Moment moment;

        friend bool operator==(const Place&, const Place&) = default;
    };

    Place place() const;
    bool askNumbers(const Snapshot& now);
    void answerCell(Cell cell);
    void answerNumbers();
    void skip();
    void setAsking(Asking asking);
    void pose(Asking asking, const Markup& question);
    void conclude(bool right, const Markup& reason, Moment reveal);
    Snapshot afterTheVisit() const;
    bool hasRunOut() const;
    void end();

    Asking asking_ = Asking::Nothing;
    bool numbersAreDue_ = false;
    bool over_ = false;
    Place askedAt_;
    Cell cell_;
    QList<Quantity> wanted_;
    QuizScore score_;
    QLabel* question_;
    QLabel* feedback_;
    QLabel* scoreLabel_ = new QLabel;
    QWidget* numbers_ = new QWidget;
    std::array<QLabel*, 3> names_{}; ///< these two by Quantity
    std::array<QLineEdit*, 3> answers_{};
    QPushButton* next_;
};

} // namespace pathglass

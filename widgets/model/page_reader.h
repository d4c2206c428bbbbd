#pragma once

#include "widgets/model/workspace.h"
#include "widgets/text/page_verdict.h"

namespace pathglass {

/// Someone working through a workspace's pages. It marks their answers, turns their clicks into a task's edits, and
/// takes those back when they leave the page.
class PageReader : public QObject {
    Q_OBJECT

public:
    /// Each workspace has one, which is made when it is first wanted.
    static PageReader& of(Workspace& workspace);

    /// The workspace holds this built-in lesson, as yet unchanged.
    void setLesson(const QString& id);
    /// Empty for the user's own document.
    const QString& lesson() const { return lesson_; }
    /// Clicks count only while the page's words can be seen.
    void setListening(bool listening);

    /// Null if none is on show.
    const Slide* page() const;
    /// The page on show, or else the last that was.
    int place() const;
    /// While no page is on show, any turn goes back to the last that was.
    void turn(int by);
    /// If a page is being read, puts it away and shows the whole of its search, for a quiz.
    void setAside();
    /// Shows the page as its author left it, with nothing answered.
    void restart();
    /// The map or the settings are no longer those that the page speaks of.
    bool hasStrayed() const { return strayed_; }

    const PageVerdict& verdict() const { return verdict_; }
    void choose(int answer);
    void showAnswer();

signals:
    void changed();

private:
    explicit PageReader(Workspace& workspace);

    void enterPage();
    void review();
    void click(Cell cell);
    void changeCell(Cell cell);
    void setCells(const QList<Cell>& cells);
    void takeBack();
    void conclude(PageVerdict verdict);
    /// The search at the page's own moment, wherever the playhead has gone since. Null if there is none.
    SnapshotPtr askedAbout() const;

    Workspace& workspace_;
    QString lesson_;
    bool listening_ = false;
    bool editing_ = false;
    bool strayed_ = false;
    bool hidesAnswers_ = false;
    bool wasSaved_ = false;
    int lastPage_ = 0;
    Project before_; ///< without the task's edits
    std::optional<Exercise> exercise_;
    QList<Cell> cells_; ///< those that the task has changed
    int judgedRevision_ = -1;
    bool showingAnswer_ = false;
    PageVerdict verdict_;
};

} // namespace pathglass

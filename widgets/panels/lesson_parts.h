#pragma once

#include "widgets/model/page_reader.h"

#include <QAbstractButton>

namespace pathglass {

/// The colour of words that say so, in the application's theme.
QColor verdictInk(PageVerdict::State state);

/// A bar for each page, filled as far as the one on show. A click on one goes to its page.
class PageDots : public QWidget {
    Q_OBJECT

public:
    PageDots();

    void setPlace(int page, int count);

signals:
    void pageWanted(int page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int page_ = 0;
    int count_ = 1;
};

/// One choice of a question. Its words wrap, and once chosen it bears a tick or a cross.
class AnswerButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit AnswerButton(const QString& label);

    void setMark(PageVerdict::State mark);
    int widthOfOneLine() const;
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString label_;
    PageVerdict::State mark_ = PageVerdict::State::Untried;
};

} // namespace pathglass

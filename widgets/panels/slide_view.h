#pragma once

#include "widgets/export/slide.h"

#include <QPlainTextEdit>

namespace pathglass {

/// One slide, as it will export. A click on its title or caption edits that where it stands.
class SlideView : public QWidget {
    Q_OBJECT

public:
    SlideView();

    /// `content` is what `slide` says.
    void present(const Slide& slide, SlideContent content);
    /// In place of any slide.
    void say(const QString& message);
    const std::optional<SlideContent>& content() const { return content_; }
    Parts leftOut() const { return leftOut_; }

    /// These are of Part::Title or Part::Caption. Words that the slide lacks have a box where they would go.
    QRect boxOf(Part words) const;
    void edit(Part words);
    void stopEditing() { editor_->hide(); }

signals:
    void editingBegan();
    void edited(pathglass::Part words, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Words {
        QRectF box; ///< in the layout's units
        double type = 0;
        bool shown = false;
    };

    QRectF page() const;
    std::optional<Part> wordsAt(QPoint point) const;
    void placeEditor();

    Slide slide_;
    std::optional<SlideContent> content_;
    Parts leftOut_;
    Words title_;
    Words caption_;
    QString message_;
    std::optional<Part> hovered_;
    Part editing_ = Part::Title;
    QPlainTextEdit* editor_ = new QPlainTextEdit(this);
};

} // namespace pathglass

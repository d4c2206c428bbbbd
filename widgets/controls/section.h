#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace pathglass {

/// A part of a side column: a title over a body. The body's window title is the note beside the title, and its
/// actions stand at the right.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title = {});

    void setTitle(const QString& title);
    /// Makes the title open this menu.
    void setMenu(QMenu* menu);
    void setNote(const QString& note);

    QWidget* body() const { return body_; }
    /// An earlier body is left to its owner, hidden.
    void setBody(QWidget* body);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showActions();
    void fitNote();

    QPushButton* title_ = new QPushButton;
    QLabel* note_;
    QHBoxLayout* corner_;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QPointer<QWidget> body_;
};

} // namespace pathglass

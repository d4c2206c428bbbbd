#pragma once

#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace pathglass {

/// The manual that is built into the program, in a window of its own.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "guide.md" or "worlds.md#links". The manual's own links lead here.
    void open(const QUrl& page);

private:
    void narrow(const QString& words);

    QLineEdit* query_ = new QLineEdit;
    QListWidget* pages_ = new QListWidget;
    QTextBrowser* text_;
};

} // namespace pathglass

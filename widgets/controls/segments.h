#pragma once

#include <QButtonGroup>
#include <QFrame>
#include <QPushButton>

namespace pathglass {

/// Buttons side by side, of which one is chosen.
class Segments : public QFrame {
    Q_OBJECT

public:
    explicit Segments(const QStringList& texts = {});

    QPushButton* add(const QString& text, const QString& tip = {});
    void clear();
    /// Does not signal. With -1, none is chosen.
    void setCurrent(int index);

signals:
    /// By the user, also if it was chosen already.
    void chosen(int index);

private:
    QButtonGroup group_;
};

} // namespace pathglass

#pragma once

#include <QPushButton>

namespace pathglass {

/// Buttons from the left, which go on to another line rather than be cut short.
class ButtonRow : public QWidget {
public:
    explicit ButtonRow(const QList<QWidget*>& buttons);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    /// Where each button goes at the present width; a hidden one has no size.
    QList<QRect> places() const;

    QList<QWidget*> buttons_;
};

} // namespace pathglass

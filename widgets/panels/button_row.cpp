#include "widgets/panels/button_row.h"

#include "widgets/paint/theme.h"

#include <QEvent>

namespace pathglass {

ButtonRow::ButtonRow(const QList<QWidget*>& buttons) : buttons_(buttons) {
    for (QWidget* button : buttons) {
        button->setParent(this);
        button->setFont(textFont(12));
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QList<QRect> ButtonRow::places() const {
    constexpr int kGap = 6;
    QList<QRect> all;
    QPoint next;
    int lineHeight = 0;
    for (const QWidget* button : buttons_) {
        if (!button->isVisibleTo(this)) {
            all.append(QRect());
            continue;
        }
        const QSize size = button->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width()) {
            next = {0, next.y() + lineHeight + kGap};
        }
        all.append({next, size});
        lineHeight = std::max(lineHeight, size.height());
        next.rx() += size.width() + kGap;
    }
    return all;
}

QSize ButtonRow::sizeHint() const {
    QRect whole;
    for (const QRect& place : places()) {
        whole |= place;
    }
    return whole.size();
}

bool ButtonRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
        const QList<QRect> all = places();
        for (qsizetype i = 0; i < all.size(); ++i) {
            buttons_[i]->setGeometry(all[i]);
        }
        updateGeometry();
    }
    return QWidget::event(event);
}

} // namespace pathglass

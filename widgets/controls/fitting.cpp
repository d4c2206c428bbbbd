#include "widgets/controls/fitting.h"

#include <QAbstractItemView>

namespace pathglass {

int showWhatFits(int room, const QList<BarGroup>& groups) {
    constexpr int kGap = 6;
    for (const BarGroup& group : groups) {
        int needed = 0;
        for (const QWidget* widget : group.widgets) {
            widget->ensurePolished();
            needed += std::clamp(widget->sizeHint().width(), widget->minimumWidth(), widget->maximumWidth()) + kGap;
        }
        const bool shown = group.wanted && needed <= room;
        room -= shown ? needed : 0;
        for (QWidget* widget : group.widgets) {
            widget->setVisible(shown);
        }
    }
    return room;
}

SnugList::SnugList() {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::currentTextChanged, this, [this] { updateGeometry(); });
}

QSize SnugList::sizeHint() const {
    constexpr int kFrameAndArrow = 36;
    return {fontMetrics().horizontalAdvance(currentText()) + kFrameAndArrow, QComboBox::sizeHint().height()};
}

void SnugList::showPopup() {
    constexpr int kRoomForTick = 24;
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + kRoomForTick);
    QComboBox::showPopup();
}

} // namespace pathglass

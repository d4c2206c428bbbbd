#pragma once

#include <QComboBox>

/// Parts of a bar that has less room than it could use.
namespace pathglass {

/// Widgets that are shown or left out together.
struct BarGroup {
    QList<QWidget*> widgets;
    bool wanted = true;
};

/// Shows the wanted groups that fit side by side in `room`, the earlier ones first. Returns the room that is left.
int showWhatFits(int room, const QList<BarGroup>& groups);

/// A list that is as wide as its current entry, not its longest.
class SnugList : public QComboBox {
public:
    SnugList();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;
};

} // namespace pathglass

#pragma once

#include "widgets/controls/panel.h"

#include <QLabel>

namespace pathglass {

/// The few settings that are changed most, and whether they promise a cheapest path.
class SettingsBar : public Panel {
    Q_OBJECT

public:
    explicit SettingsBar(Workspace& workspace);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* promise_ = new QLabel;
    QList<QLabel*> labels_;
    QList<QWidget*> editors_;
};

/// Every setting.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(Workspace& workspace);
};

} // namespace pathglass

#pragma once

#include "widgets/controls/panel.h"
#include "widgets/text/algorithm_text.h"

namespace pathglass {

class PseudocodePanel : public Panel {
    Q_OBJECT

public:
    explicit PseudocodePanel(Workspace& workspace) : Panel(workspace) { setMinimumHeight(150); }

    QString litLine() const { return code_.lines.value(code_.lit).trimmed(); }
    QSize sizeHint() const override { return {390, 195}; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    Pseudocode code_;
};

} // namespace pathglass

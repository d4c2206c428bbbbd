#pragma once

#include "widgets/controls/panel.h"
#include "widgets/text/algorithm_text.h"

namespace pathglass {

class PseudocodePanel : public Panel {
    Q_OBJECT

public:
    explicit PseudocodePanel(Workspace& workspace);

    QString litLine() const { return code_.lines.value(code_.lit).trimmed(); }
    QSize sizeHint() const override { return {340, 190}; }

protected:
    void refresh() override;

private:
    void showLitLine();

    Pseudocode code_;
    QWidget* lines_;
};

} // namespace pathglass

#pragma once

#include "widgets/controls/panel.h"

#include <QPushButton>

namespace pathglass {

/// Says how many ways a move can go on this map and what they cost, and opens a menu of those rules.
class RulesButton : public Panel {
    Q_OBJECT

public:
    explicit RulesButton(Workspace& workspace);

    /// Also while it is hidden, so that a bar can tell whether it would fit.
    void refresh() override;

private:
    void listRules(QMenu& menu);

    QPushButton* button_ = new QPushButton;
};

} // namespace pathglass

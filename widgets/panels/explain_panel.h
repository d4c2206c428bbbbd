#pragma once

#include "widgets/controls/panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace pathglass {

/// Chooses a question about the search, and shows its answer.
class ExplainPanel : public Panel {
    Q_OBJECT

public:
    explicit ExplainPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    QComboBox* question_ = new QComboBox;
    QLabel* answer_;
    QPushButton* remedy_;
    QWidget* fewestTurns_;
    QWidget* nearest_;
};

} // namespace pathglass

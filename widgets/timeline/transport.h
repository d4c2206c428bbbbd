#pragma once

#include "widgets/controls/panel.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace pathglass {

/// The buttons that move the playhead, the step's number and the speed.
class Transport : public Panel {
    Q_OBJECT

public:
    Transport(Workspace& workspace, bool hasSubSteps);

    void askForStep();
    /// Goes this many entries up or down the list of speeds.
    void changeSpeed(int by);

protected:
    void refresh() override;

private:
    QPushButton* play_;
    QSpinBox* step_;
    QLabel* total_ = new QLabel;
    QComboBox* speed_ = new QComboBox;
};

} // namespace pathglass

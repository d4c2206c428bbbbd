#pragma once

#include "widgets/controls/live_widget.h"
#include "widgets/model/playhead.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace pathglass {

/// The buttons that move the playhead, the step's number and the speed.
class Transport : public LiveWidget {
    Q_OBJECT

public:
    Transport(Playhead& playhead, bool hasSubSteps);

    /// The buttons over the rest, instead of beside it.
    void setStacked(bool stacked);
    /// Only the main buttons and the step's number, with `track` between them; or all of them again, if it is null.
    void surround(QWidget* track);

    void askForStep();
    /// Goes this many entries up or down the list of speeds.
    void changeSpeed(int by);

protected:
    void refresh() override;

private:
    Playhead& playhead_;
    QBoxLayout* halves_ = new QBoxLayout(QBoxLayout::LeftToRight, this);
    QList<QWidget*> extras_; ///< what a slim timeline does without
    QPushButton* play_;
    QSpinBox* step_;
    QLabel* total_ = new QLabel;
    QComboBox* speed_;
};

} // namespace pathglass

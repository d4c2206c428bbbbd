#pragma once

#include "widgets/controls/panel.h"
#include "widgets/play/play_session.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QTreeWidget>

namespace pathglass {

/// The chosen unit: what it does, why it steers as it does, and its behaviour with the running node lit.
class UnitPanel : public Panel {
    Q_OBJECT

public:
    explicit UnitPanel(PlaySession& session);

protected:
    void refresh() override;

private:
    void showChoices(const UnitSpec& spec);
    void showTree(const std::vector<BehaviourNode>& nodes, int running);

    PlaySession& session_;
    QLabel* story_;
    QLabel* steeringText_;
    QWidget* details_ = new QWidget;
    QWidget* disc_;
    QDoubleSpinBox* speed_;
    QComboBox* team_ = new QComboBox;
    QComboBox* behaviour_ = new QComboBox;
    QTreeWidget* tree_ = new QTreeWidget;
    Steering steering_;
    std::vector<Behaviour> offered_;
    std::vector<BehaviourNode> nodes_;
    std::vector<QTreeWidgetItem*> items_;
};

} // namespace pathglass

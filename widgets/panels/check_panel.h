#pragma once

#include "core/check/level_check.h"
#include "widgets/controls/panel.h"

#include <QLabel>
#include <QTreeWidget>

namespace pathglass {

/// The level check, run again after each edit while it is open. Choosing a finding shows it on the map.
class CheckPanel : public Panel {
    Q_OBJECT

public:
    explicit CheckPanel(Workspace& workspace);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void list(std::vector<Finding> findings);
    void showOnMap(const QTreeWidgetItem* item);

    QLabel* summary_;
    QTreeWidget* tree_ = new QTreeWidget;
    std::optional<Project> checked_;
    std::vector<Finding> findings_;
    LatestJob job_;
};

} // namespace pathglass

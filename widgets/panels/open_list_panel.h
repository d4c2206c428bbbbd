#pragma once

#include "widgets/controls/panel.h"
#include "widgets/model/open_list_model.h"

#include <QTableView>

namespace pathglass {

/// The open list in pop order. Choosing a row chooses its cell, and choosing a cell finds its row.
class OpenListPanel : public Panel {
    Q_OBJECT

public:
    explicit OpenListPanel(Workspace& workspace);

    QSize sizeHint() const override { return {390, 300}; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    OpenListModel model_;
    QTableView* table_ = new QTableView;
    std::optional<Cell> scrolledTo_;
    bool refreshing_ = false;
};

} // namespace pathglass

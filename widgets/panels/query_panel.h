#pragma once

#include "widgets/controls/panel.h"
#include "widgets/model/query_model.h"

#include <QPushButton>
#include <QTableView>

namespace pathglass {

/// The map's pairs of start and goal. The chosen row is the one being searched.
class QueryPanel : public Panel {
    Q_OBJECT

public:
    explicit QueryPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    QueryModel model_;
    QTableView* table_ = new QTableView;
    QPushButton* remove_;
};

} // namespace pathglass

#pragma once

#include "widgets/controls/panel.h"
#include "widgets/panels/open_list_view.h"

#include <QPushButton>

namespace pathglass {

/// Puts the active search on the clipboard as the step-by-step table that exams ask for.
void copyStepTable(Workspace& workspace);

/// The open list in pop order. Choosing a row chooses its cell, and choosing a cell finds its row.
class OpenListPanel : public Panel {
    Q_OBJECT

public:
    explicit OpenListPanel(Workspace& workspace);

    /// The view must go before the model that it reads.
    ~OpenListPanel() override { delete table_; }

    QSize sizeHint() const override { return {340, 200}; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    OpenListModel model_;
    OpenListView* table_ = new OpenListView(model_);
    QWidget* foot_ = new QWidget;
    QAction* copyLink_;
    QPushButton* whyNot_;
    QPushButton* copy_;
    std::optional<Cell> asked_;
    bool refreshing_ = false;
};

} // namespace pathglass

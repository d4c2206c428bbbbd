#pragma once

#include "widgets/controls/panel.h"

#include <QPushButton>
#include <QTableWidget>

namespace pathglass {

class FiguresTable;

/// Adds a search with the first algorithm that is not on show yet, and makes it the active one.
void addComparison(Workspace& workspace);
void removeActiveSearch(Workspace& workspace);
/// Remarks if the searches never differ.
void seekFirstDifference(Workspace& workspace);

/// The figures of the searches being compared.
class ComparePanel : public Panel {
    Q_OBJECT

public:
    explicit ComparePanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    FiguresTable* table_;
    QPushButton* add_;
    QPushButton* remove_;
    QPushButton* difference_;
    QPushButton* explorers_;
    QPushButton* unitTypes_;
    int shownRevision_ = -1;
};

} // namespace pathglass

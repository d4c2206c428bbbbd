#pragma once

#include "widgets/model/open_list_model.h"

#include <QTableView>

namespace pathglass {

/// The open list's table. Its head stays in view, and a selected row that lies beyond the foot is pinned there.
class OpenListView : public QTableView {
    Q_OBJECT

public:
    explicit OpenListView(OpenListModel& list);

    /// Makes each column as wide as what is in view needs.
    void fitColumns();
    std::optional<int> pinnedRow() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// The pinned row, and the line above it that counts those between.
    QRect pinnedArea() const;

    const OpenListModel& list_;
};

} // namespace pathglass

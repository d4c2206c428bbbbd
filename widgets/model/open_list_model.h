#pragma once

#include "core/trace/snapshot.h"

#include <QAbstractTableModel>

namespace pathglass {

/// The open list in pop order. Rows are worded only when asked for, so its length does not matter.
class OpenListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { CellColumn, GColumn, HColumn, KeyColumn, RemarkColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setSnapshot(SnapshotPtr snapshot);
    Cell cellAt(int row) const { return snapshot_->open[row].cell; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SnapshotPtr snapshot_;
};

} // namespace pathglass

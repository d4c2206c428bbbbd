#pragma once

#include "widgets/model/document.h"

#include <QAbstractTableModel>

namespace pathglass {

/// A document's queries. Names and budgets can be edited.
class QueryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        StartColumn,
        GoalColumn,
        BudgetColumn,
        ListedColumn,
        CostColumn,
        ColumnCount
    };

    explicit QueryModel(Document& document);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(queries_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// What the last column shows for each query.
    void setCosts(QStringList costs);

private:
    void follow();

    Document& document_;
    QList<Query> queries_;
    Notation notation_;
    QStringList costs_;
};

} // namespace pathglass

#include "widgets/model/query_model.h"

#include "core/formats/maps/moving_ai.h"
#include "widgets/model/query_answers.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/wording.h"

using namespace Qt::StringLiterals;

namespace pathglass {

QueryModel::QueryModel(Document& document)
    : document_(document), queries_(document.project().queries), notation_(document.project().settings.notation) {
    connect(&document, &Document::changed, this, &QueryModel::follow);
}

void QueryModel::follow() {
    const QList<Query>& queries = document_.project().queries;
    const Notation& notation = document_.project().settings.notation;
    // A node may be renamed at any edit.
    const bool renamed = std::exchange(notation_, notation) != notation || document_.grid().graph() != nullptr;
    if (queries.size() != queries_.size()) {
        beginResetModel();
        queries_ = queries;
        endResetModel();
    } else if (std::exchange(queries_, queries) != queries || renamed) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

void QueryModel::setCosts(QStringList costs) {
    costs_ = std::move(costs);
    emit dataChanged(index(0, CostColumn), index(rowCount() - 1, CostColumn));
}

QVariant QueryModel::data(const QModelIndex& index, int role) const {
    if (index.column() == NameColumn && role == Qt::ToolTipRole) {
        return u"<p>%1</p>"_s.arg(queryName(queries_, index.row()).toHtmlEscaped());
    }
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole)) {
        return {};
    }
    const Query& query = queries_[index.row()];
    const auto end = [this](std::optional<Cell> cell) {
        return cell ? cellText(document_.project(), *cell) : tr("none");
    };
    // What an editor is given comes back as the new value, so that is not rounded.
    const int decimals = role == Qt::EditRole ? 9 : decimalsOf(document_.project());
    const auto amount = [&](std::optional<double> cost) { return cost ? numberText(*cost, decimals) : QString(); };
    switch (index.column()) {
    case NameColumn: return role == Qt::DisplayRole ? queryName(queries_, index.row()) : query.name;
    case StartColumn: return end(query.start);
    case GoalColumn:
        if (query.isRange()) {
            return tr("range");
        }
        return query.moreGoals.isEmpty() ? end(query.goal) : tr("%1 goals").arg(countText(query.moreGoals.size() + 1));
    case BudgetColumn: return amount(query.budget);
    case CostColumn: return costs_.value(index.row());
    default: return isListedWithoutPath(query) ? failureText(Outcome::NoPath) : amount(query.listedCost);
    }
}

QVariant QueryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList names{tr("Name"), tr("Start"), tr("Goal"), tr("Budget"), tr("Length"), tr("Cost")};
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? names.value(section) : QVariant();
}

Qt::ItemFlags QueryModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() == NameColumn || index.column() == BudgetColumn);
}

bool QueryModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const QString text = value.toString().simplified();
    const std::optional<double> budget = typedNumber(text);
    if (index.column() == BudgetColumn && !text.isEmpty() && budget.value_or(-1) < 0) {
        return false;
    }
    document_.edit(tr("Change a query"), [&](Project& project) {
        Query& query = project.queries[index.row()];
        if (index.column() == NameColumn) {
            query.name = text;
        } else {
            query.budget = budget;
        }
    });
    return true;
}

} // namespace pathglass

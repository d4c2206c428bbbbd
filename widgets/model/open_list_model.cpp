#include "widgets/model/open_list_model.h"

#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

QVariant alignmentOf(int column) {
    const bool isNumber = column >= OpenListModel::GColumn && column <= OpenListModel::KeyColumn;
    return ((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

void OpenListModel::setSnapshot(SnapshotPtr snapshot, bool showsOrder) {
    if (snapshot == snapshot_ && showsOrder != unordered_.has_value()) {
        return;
    }
    beginResetModel();
    snapshot_ = std::move(snapshot);
    unordered_.reset();
    if (snapshot_) {
        key_ = keyText(snapshot_->search().settings);
        shown_ = quantitiesShown(snapshot_->search());
    }
    if (snapshot_ && !showsOrder) {
        unordered_ = snapshot_->open.whole();
        std::ranges::sort(*unordered_, {}, &Node::cell);
    }
    endResetModel();
}

std::optional<int> OpenListModel::rowOf(Cell cell) const {
    if (snapshot_ && !unordered_) {
        return snapshot_->placeInLine(cell);
    }
    for (int row = 0; row < rowCount(); ++row) {
        if (cellAt(row) == cell) {
            return row;
        }
    }
    return std::nullopt;
}

/// The key has the last column, and a number that the method does not use has none.
std::optional<Quantity> OpenListModel::quantityIn(int column) const {
    if (column == KeyColumn) {
        return key_.parts.last();
    }
    const Quantity quantity = column == GColumn ? Quantity::G : Quantity::H;
    return (column == GColumn || column == HColumn) && shown_.contains(quantity) && quantity != key_.parts.last()
               ? std::optional(quantity)
               : std::nullopt;
}

int OpenListModel::rowCount(const QModelIndex& parent) const {
    return snapshot_ && !parent.isValid() ? static_cast<int>(snapshot_->open.size()) : 0;
}

QVariant OpenListModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || !index.isValid()) {
        return {};
    }
    if (role == Qt::ToolTipRole) {
        return isOnGraph() ? u"<p>%1</p>"_s.arg(verbatim(index.data().toString())) : QVariant();
    }
    const Node& node = nodeAt(index.row());
    if (index.column() == CellColumn) {
        return cellText(*snapshot_, node.cell);
    }
    if (index.column() != RemarkColumn) {
        const std::optional<Quantity> quantity = quantityIn(index.column());
        return quantity ? costText(*snapshot_, valueOf(node, *quantity)) : QString();
    }
    if (isOnGraph()) {
        return routeNames(snapshot_->trace(), node, snapshot_->moment, kMostEdgesTold);
    }
    if (isNext(index.row())) {
        return tr("next");
    }
    return node.frontier == 0 || snapshot_->trace().frontierCount() == 1
               ? groundName(snapshot_->search().grid, node.cell)
               : tr("from goal");
}

bool OpenListModel::isNext(int row) const {
    return row == 0 && isOrdered() && snapshot_->moment.step < snapshot_->search().result.steps() &&
           snapshot_->moment.whole();
}

QString OpenListModel::summary() const {
    if (!snapshot_) {
        return {};
    }
    const Settings& settings = snapshot_->search().settings;
    const QString count = tr("%1 waiting").arg(countText(rowCount()));
    return isOrdered() && rowCount() > 1 && snapshot_->trace().frontierCount() == 1
               ? tr("%1, %2").arg(count, inTerms(settings, methodText(settings).order(settings)))
               : count;
}

QVariant OpenListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(section);
    }
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    if (section == CellColumn) {
        return isOnGraph() ? tr("Node") : tr("Cell");
    }
    if (section == RemarkColumn && isOnGraph()) {
        return tr("Route");
    }
    const std::optional<Quantity> quantity = quantityIn(section);
    return quantity && snapshot_ ? inTerms(*snapshot_, key_.nameOf(*quantity)) : QString();
}

} // namespace pathglass

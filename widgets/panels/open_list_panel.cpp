#include "widgets/panels/open_list_panel.h"

#include "widgets/controls/parts.h"
#include "widgets/panels/button_row.h"
#include "widgets/text/numbers.h"
#include "widgets/text/step_table.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QScopedValueRollback>

namespace pathglass {
namespace {

constexpr int kMostStepsCopied = 200;
constexpr int kMostEntriesCopied = 100;

/// The chosen node if it waits, or else the first in line that the path does not go through.
std::optional<Cell> nodeToAskAbout(const Snapshot& now, std::optional<Cell> chosen) {
    const std::vector<Cell>& path = now.search().result.path;
    const auto isOffPath = [&](Cell node) { return std::ranges::find(path, node) == path.end(); };
    if (chosen && now.placeInLine(*chosen) && isOffPath(*chosen)) {
        return chosen;
    }
    const auto first = std::ranges::find_if(now.open, isOffPath, &Node::cell);
    return first != now.open.end() ? std::optional(first->cell) : std::nullopt;
}

} // namespace

void copyStepTable(Workspace& workspace) {
    const RecordingPtr recording = workspace.recording();
    if (!recording) {
        return;
    }
    // Of a long search, the steps that lead up to the playhead.
    const int steps = recording->trace->search().result.steps();
    const int last = std::min(steps, std::max(workspace.playhead.moment().step, kMostStepsCopied));
    const int first = std::max(0, last - kMostStepsCopied);
    const ExamTable table = stepTableOf(*recording->trace, first, last, kMostEntriesCopied);
    auto* data = new QMimeData;
    data->setText(table.tabSeparated());
    data->setHtml(table.html());
    QGuiApplication::clipboard()->setMimeData(data);
    emit workspace.remark(OpenListPanel::tr("Copied steps %1 to %2, of %3, as a table.")
                              .arg(countText(first), countText(last), countText(steps)));
}

OpenListPanel::OpenListPanel(Workspace& workspace)
    : Panel(workspace), copyLink_(new QAction(tr("Copy"), this)),
      whyNot_(button({}, tr("Set the cheapest way through this node against the path"),
                     [this, &workspace] {
                         workspace.look.update([node = *asked_](Look& look) {
                             look.insight = Insight::Detour;
                             look.asked = {node};
                         });
                     })),
      copy_(button(tr("Copy as a table"),
                   tr("Copy the search step by step, as a table for a spreadsheet or a document"),
                   [&workspace] { copyStepTable(workspace); })) {
    copyLink_->setToolTip(copy_->toolTip());
    connect(copyLink_, &QAction::triggered, this, [&workspace] { copyStepTable(workspace); });
    addAction(copyLink_);
    whyNot_->setObjectName("why-not-through");
    copy_->setObjectName("copy-table");
    table_->setAccessibleName(tr("Open list"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(table_, 1);
    auto* foot = new QVBoxLayout(foot_);
    foot->setContentsMargins(14, 4, 14, 8);
    foot->addWidget(new ButtonRow({whyNot_, copy_}));
    column->addWidget(foot_);

    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &workspace](const QItemSelection& rows) {
                if (!refreshing_ && !rows.isEmpty()) {
                    workspace.reveal(model_.cellAt(rows.first().top()));
                }
            });
    connect(table_, &QTableView::entered, this,
            [this, &workspace](const QModelIndex& index) { workspace.hovered.set(model_.cellAt(index.row())); });
    watch(&workspace.questioned, &Notifier::changed);
}

void OpenListPanel::hideEvent(QHideEvent* /*event*/) { model_.setSnapshot(nullptr); }

void OpenListPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const SnapshotPtr now = workspace().snapshot();
    const bool tells = now && !*workspace().questioned;
    model_.setSnapshot(now, tells);
    setWindowTitle(model_.summary());

    const std::optional<Cell> chosen = workspace().look->chosen;
    const std::optional<int> place = chosen ? model_.rowOf(*chosen) : std::nullopt;
    table_->setAutoScroll(false);
    place ? table_->selectRow(*place) : table_->clearSelection();
    table_->setAutoScroll(true);
    table_->fitColumns();

    const bool onGraph = workspace().project().grid.graph() != nullptr;
    copyLink_->setVisible(!onGraph);
    copyLink_->setEnabled(tells);
    copy_->setEnabled(tells);
    foot_->setVisible(onGraph);
    asked_ = tells && model_.isOnGraph() ? nodeToAskAbout(*now, chosen) : std::nullopt;
    whyNot_->setVisible(asked_.has_value());
    if (asked_) {
        const QString name = fontMetrics().elidedText(cellText(*now, *asked_), Qt::ElideRight, 120);
        whyNot_->setText(withoutMnemonic(tr("Why not through %1?").arg(name)));
        whyNot_->setAccessibleName(tr("Why not through %1?").arg(name));
    }
}

} // namespace pathglass

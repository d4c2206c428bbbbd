#include "widgets/panels/check_panel.h"

#include "widgets/controls/parts.h"
#include "widgets/text/finding_text.h"
#include "widgets/text/numbers.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr int kMostListedOfAKind = 200;

} // namespace

CheckPanel::CheckPanel(Workspace& workspace)
    : Panel(workspace), summary_(plainLabel()), job_([this](const QString& message) { summary_->setText(message); }) {
    tree_->setAccessibleName(tr("Findings"));
    tree_->setHeaderHidden(true);
    tree_->setIndentation(12);
    tree_->setTextElideMode(Qt::ElideMiddle); // a finding ends with its cell
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 4, 10, 4);
    column->addWidget(summary_);
    column->addWidget(tree_, 1);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, [this] { showOnMap(tree_->selectedItems().value(0)); });
}

void CheckPanel::refresh() {
    const Project& project = workspace().project();
    const Settings& settings = workspace().settings();
    const Project asked{.grid = project.grid,
                        .queries = project.queries,
                        .settings = {.rules = settings.rules, .notation = settings.notation}};
    if (std::exchange(checked_, asked) == asked) {
        return;
    }
    tree_->clear();
    summary_->setText(tr("Checking…"));
    job_.start(
        [asked](const std::stop_token& stop) {
            return checkLevel(asked.grid, asked.settings.rules, checkedQueries(asked), stop);
        },
        [this](std::optional<std::vector<Finding>> findings) { list(std::move(*findings)); });
}

void CheckPanel::list(std::vector<Finding> findings) {
    findings_ = std::move(findings);
    summary_->setText(findingsSummary(findings_));
    for (auto first = findings_.begin(); first != findings_.end();) {
        const auto end = std::ranges::upper_bound(findings_, first->kind, {}, &Finding::kind);
        auto* group =
            new QTreeWidgetItem(tree_, {u"%1%2 · %3"_s.arg(first->isFault() ? u"⚠ "_s : QString(),
                                                           findingHeadline(first->kind), countText(end - first))});
        group->setData(0, Qt::UserRole,
                       QPoint(static_cast<int>(first - findings_.begin()), static_cast<int>(end - first)));
        group->setExpanded(first->isFault());
        for (auto finding = first; finding != end && finding - first < kMostListedOfAKind; ++finding) {
            auto* item = new QTreeWidgetItem(group, {findingText(*finding, *checked_)});
            item->setToolTip(0, plainTip(item->text(0)));
            item->setData(0, Qt::UserRole, QPoint(static_cast<int>(finding - findings_.begin()), 1));
        }
        first = end;
    }
}

void CheckPanel::showOnMap(const QTreeWidgetItem* item) {
    if (item == nullptr) {
        workspace().highlight.set({});
        return;
    }
    const QPoint firstAndCount = item->data(0, Qt::UserRole).toPoint();
    const std::span<const Finding> chosen = std::span(findings_).subspan(firstAndCount.x(), firstAndCount.y());
    const Tint tint{findingHeadline(chosen.front().kind), chosen.front().isFault() ? tints::kBad : tints::kAlternative};
    Overlay overlay{.shades = Field<std::uint8_t>(checked_->grid.bounds()),
                    .tints = {tint},
                    .marks = {{{tr("Here"), tint.colour}, {}}},
                    .hidesSearch = true};
    for (const Finding& finding : chosen) {
        for (const Cell cell : finding.cells) {
            if (checked_->grid.contains(cell)) {
                overlay.shades[cell] = 1;
            }
        }
        if (std::ssize(overlay.marks.first().cells) < kMostListedOfAKind) {
            overlay.marks.first().cells.push_back(finding.cells.front());
        }
    }
    workspace().highlight.set(std::make_shared<const Overlay>(std::move(overlay)));
    emit workspace().cellWanted(CellRect::spanning(chosen.front().cells.front(), chosen.front().cells.back()));
    emit workspace().remark(item -> text(0));
}

void CheckPanel::hideEvent(QHideEvent* /*event*/) { tree_->clearSelection(); }

} // namespace pathglass

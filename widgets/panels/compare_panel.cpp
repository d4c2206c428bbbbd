#include "widgets/panels/compare_panel.h"

#include "widgets/controls/parts.h"
#include "widgets/model/unit_types.h"
#include "widgets/paint/theme.h"
#include "widgets/panels/button_row.h"
#include "widgets/panels/preset_box.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"

#include <QHeaderView>
#include <QPainter>

namespace pathglass {
namespace {

QStringList figuresOf(const Recording& recording) {
    const Result& result = recording.trace->search().result;
    if (result.outcome == Outcome::Refused) {
        return {failureText(result.outcome)};
    }
    return {result.outcome == Outcome::Found ? costText(recording.trace->search(), result.cost)
                                             : failureText(result.outcome),
            countText(result.expanded), countText(recording.trace->step(recording.series.peakStep()).openSize),
            ComparePanel::tr("%1 ms").arg(numberText(recording.seconds * 1000, recording.seconds < 0.001 ? 3 : 1))};
}

} // namespace

/// A narrow column has no room for a name beside four figures, so the hidden first column is drawn above them.
class FiguresTable : public QTableWidget {
public:
    FiguresTable() : QTableWidget(0, 5) {}

    void fitRows() {
        for (int row = 0; row < rowCount() && item(row, 0) != nullptr; ++row) {
            const QRect name =
                QFontMetrics(nameFont()).boundingRect(nameArea(row), Qt::TextWordWrap, item(row, 0)->text());
            setRowHeight(row, name.height() + fontMetrics().height() + 8);
        }
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QTableWidget::paintEvent(event);
        QPainter painter(viewport());
        painter.setFont(nameFont());
        for (int row = 0; row < rowCount() && item(row, 0) != nullptr; ++row) {
            painter.setPen(item(row, 0)->foreground().color());
            painter.drawText(nameArea(row), Qt::TextWordWrap, item(row, 0)->text());
        }
    }

    void resizeEvent(QResizeEvent* event) override {
        QTableWidget::resizeEvent(event);
        fitRows();
    }

private:
    static QFont nameFont() { return textFont(13, QFont::Bold); }
    QRect nameArea(int row) const { return {3, rowViewportPosition(row) + 3, viewport()->width() - 6, rowHeight(row)}; }
};

void addComparison(Workspace& workspace) {
    workspace.document.edit(ComparePanel::tr("Add a search to compare"), [](Project& project) {
        Settings added = project.settings;
        std::vector<Algorithm> unused;
        std::ranges::copy_if(kAlgorithms, std::back_inserter(unused), [&](Algorithm algorithm) {
            return methodOf(algorithm).traits.cellByCell() && algorithm != project.settings.algorithm &&
                   std::ranges::count(project.comparisons, algorithm, &Settings::algorithm) == 0;
        });
        if (!unused.empty()) {
            changeAlgorithm(
                added, std::ranges::min(unused, {}, [](Algorithm algorithm) { return methodOf(algorithm).traits.key; }),
                knownPresets());
        }
        if (project.comparisons.size() < kMaxComparisons) {
            project.comparisons.append(added);
        }
    });
    workspace.searchIndex.set(searchCount(workspace.project()) - 1);
}

void removeActiveSearch(Workspace& workspace) {
    workspace.document.edit(ComparePanel::tr("Remove a search"),
                            [searchIndex = workspace.activeSearch()](Project& project) {
                                if (!project.comparisons.isEmpty()) {
                                    const Settings next = project.comparisons.takeAt(std::max(searchIndex - 1, 0));
                                    project.settings = searchIndex == 0 ? next : project.settings;
                                }
                            });
}

void seekFirstDifference(Workspace& workspace) {
    workspace.searches.finishWithin(std::chrono::milliseconds(500));
    if (workspace.searches.busy()) {
        emit workspace.remark(ComparePanel::tr("The searches are still running. Ask again when they are on show."));
    } else if (const std::optional<int> step = firstDifference(workspace.searches.recordings())) {
        workspace.playhead.seek({*step});
    } else if (workspace.searches.recordings().size() > 1) {
        emit workspace.remark(
            inTerms(workspace.project(), ComparePanel::tr("These searches take the same cells in the same order.")));
    }
}

ComparePanel::ComparePanel(Workspace& workspace)
    : Panel(workspace), table_(new FiguresTable),
      add_(button(tr("Add"), tr("Show one more search beside these"), [&workspace] { addComparison(workspace); })),
      remove_(button(tr("Remove"), tr("Remove the chosen search"), [&workspace] { removeActiveSearch(workspace); })),
      difference_(button(tr("First difference"), tr("Go to the first step at which they part"),
                         [&workspace] { seekFirstDifference(workspace); })),
      explorers_(button(tr("Overlay"), tr("Show which search explored what"),
                        [&workspace] {
                            workspace.look.update([](Look& look) {
                                look.insight = look.insight == Insight::Explorers ? Insight::None : Insight::Explorers;
                            });
                        })),
      unitTypes_(button(tr("Each unit type"), tr("Run the chosen search for each unit type, side by side"),
                        [&workspace] { compareUnitTypes(workspace); })) {
    explorers_->setCheckable(true);
    table_->setAccessibleName(tr("Figures of each search"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setTextElideMode(Qt::ElideNone);
    table_->setWordWrap(false);
    table_->setFont(textFont(12));
    table_->hideColumn(0);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->setStyleSheet("QHeaderView::section { padding: 3px 7px 3px 3px; font-size: 12px; } QTableView::item { "
                          "padding-bottom: 4px; }");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 0, 14, 8);
    column->addWidget(table_);
    column->addWidget(new ButtonRow({add_, remove_, difference_, explorers_, unitTypes_}));
    connect(table_, &QTableWidget::cellClicked, this,
            [&workspace](int searchIndex) { workspace.searchIndex.set(searchIndex); });
}

void ComparePanel::refresh() {
    const int panes = searchCount(workspace().project());
    add_->setEnabled(panes <= kMaxComparisons);
    for (QPushButton* needsTwo : {remove_, difference_, explorers_}) {
        needsTwo->setEnabled(panes > 1);
    }
    unitTypes_->setVisible(workspace().project().grid.unitTypes().size() > 1);
    explorers_->setChecked(workspace().look->insight == Insight::Explorers);
    if (std::exchange(shownRevision_, workspace().searches.revision()) != workspace().searches.revision()) {
        table_->setHorizontalHeaderLabels(
            {tr("Search"), tr("Cost"), tr("Expanded"), inTerms(workspace().project(), tr("Peak open")), tr("Time")});
        table_->setRowCount(panes);
        for (int searchIndex = 0; searchIndex < panes; ++searchIndex) {
            const RecordingPtr recording = workspace().searches.recording(searchIndex);
            const QStringList figures = recording ? figuresOf(*recording) : QStringList();
            table_->setItem(searchIndex, 0, new QTableWidgetItem(searchName(workspace().project(), searchIndex)));
            table_->item(searchIndex, 0)->setForeground(tints::kSearches[searchIndex]);
            for (int column = 1; column < table_->columnCount(); ++column) {
                table_->setItem(searchIndex, column, new QTableWidgetItem(figures.value(column - 1)));
                table_->item(searchIndex, column)->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            }
        }
        table_->fitRows();
    }
    table_->selectRow(workspace().activeSearch());
}

} // namespace pathglass

#include "widgets/panels/open_list_view.h"

#include "widgets/paint/cards.h"
#include "widgets/paint/glyphs.h"
#include "widgets/text/numbers.h"

#include <QHeaderView>
#include <QMouseEvent>

#include <numeric>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr int kRowHeight = 22;
constexpr int kMargin = 14;
constexpr int kGap = 10;

QFont fontOf(const OpenListModel& list, int column) {
    const bool strong = column == OpenListModel::KeyColumn || (column == OpenListModel::CellColumn && list.isOnGraph());
    return textFont(column == OpenListModel::RemarkColumn ? 12 : 13, strong ? QFont::Bold : QFont::Normal);
}

QRect textArea(const QRect& cell, int column) {
    const bool isNumber = column != OpenListModel::CellColumn && column != OpenListModel::RemarkColumn;
    return isNumber ? cell : cell.adjusted(kMargin, 0, column == OpenListModel::RemarkColumn ? -4 : 0, 0);
}

/// On a graph the last column is taken, so "next" follows the name.
QString tagOf(const OpenListModel& list, int row) {
    return list.isOnGraph() && list.isNext(row) ? u' ' + OpenListView::tr("next") : QString();
}

void paintCell(QPainter& painter, const QRect& cell, const OpenListModel& list, int row, int column) {
    const Theme& theme = Theme::ofApplication();
    const QModelIndex index = list.index(row, column);
    const QRect area = textArea(cell, column);
    const QFont font = fontOf(list, column);
    const QFontMetrics metrics(font);
    const QFont tagFont = textFont(11);
    const QString tag = column == OpenListModel::CellColumn ? tagOf(list, row) : QString();
    const int room = area.width() - QFontMetrics(tagFont).horizontalAdvance(tag);
    QString text = index.data().toString();
    if (metrics.horizontalAdvance(text) > room && column == OpenListModel::RemarkColumn && !list.isOnGraph()) {
        return;
    }
    // A route that is too long keeps its last nodes.
    for (int dropped = 1; metrics.horizontalAdvance(text) > room && column == OpenListModel::RemarkColumn &&
                          dropped <= index.data().toString().count(u" › ");
         ++dropped) {
        text = u"… › "_s + index.data().toString().section(u" › "_s, dropped);
    }
    if (metrics.horizontalAdvance(text) > room) {
        text = metrics.elidedText(text, Qt::ElideRight, room);
    }
    drawLabel(painter, area, Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()), text, font,
              openListColour(theme, list, column));
    drawLabel(painter, area.adjusted(metrics.horizontalAdvance(text), 1, 0, 0), Qt::AlignLeft, tag, tagFont,
              theme.faintInk);
}

/// Gives G, H and F the colours that they have everywhere else.
class NumberHeader : public QHeaderView {
public:
    explicit NumberHeader(const OpenListModel& list) : QHeaderView(Qt::Horizontal), list_(list) {
        setFixedHeight(kRowHeight - 2);
        setMinimumSectionSize(0);
        setSectionResizeMode(QHeaderView::Fixed);
        setStretchLastSection(true);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override {
        const Theme& theme = Theme::ofApplication();
        painter->fillRect(rect, theme.page);
        drawLabel(*painter, textArea(rect, column),
                  Qt::Alignment::fromInt(list_.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt()),
                  list_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), textFont(12),
                  openListColour(theme, list_, column, true));
    }

private:
    const OpenListModel& list_;
};

void paintSelection(QPainter& painter, const QRect& row) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::ofApplication().open[0]);
    painter.drawRoundedRect(row.adjusted(6, 0, -4, 0), 4, 4);
}

} // namespace

OpenListView::OpenListView(OpenListModel& list) : list_(list) {
    setHorizontalHeader(new NumberHeader(list));
    setModel(&list);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(QAbstractItemView::SelectRows);
    setSelectionMode(QAbstractItemView::SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(kRowHeight);
    verticalHeader()->setDefaultSectionSize(kRowHeight);
    setMinimumHeight(3 * kRowHeight);
}

void OpenListView::fitColumns() {
    const int first = std::max(rowAt(0), 0);
    const int end = std::min(list_.rowCount(), first + viewport()->height() / kRowHeight + 1);
    std::vector<int> rows(std::max(end - first, 0));
    std::iota(rows.begin(), rows.end(), first);
    if (const std::optional<int> pinned = pinnedRow()) {
        rows.push_back(*pinned);
    }
    for (int column = 0; column < OpenListModel::RemarkColumn; ++column) {
        const bool isName = column == OpenListModel::CellColumn;
        const QFontMetrics metrics(fontOf(list_, column));
        int needed = metrics.horizontalAdvance(list_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        for (const int row : rows) {
            needed = std::max(needed, metrics.horizontalAdvance(list_.index(row, column).data().toString() +
                                                                (isName ? tagOf(list_, row) : QString())));
        }
        // The least widths keep the columns still while the search runs.
        const int least = viewport()->width() * (list_.isOnGraph() ? 9 : 16) / 100;
        const int width =
            isName ? std::min(std::max(needed + kMargin + 2, viewport()->width() / 4), viewport()->width() * 2 / 5)
                   : std::max(needed + kGap, least);
        setColumnWidth(column, isName || list_.quantityIn(column) ? width : 0);
    }
}

std::optional<int> OpenListView::pinnedRow() const {
    const int row = selectionModel()->selection().isEmpty() ? -1 : selectionModel()->selection().first().top();
    return row >= 0 && rowViewportPosition(row) + kRowHeight > viewport()->height() &&
                   viewport()->height() >= 3 * kRowHeight
               ? std::optional(row)
               : std::nullopt;
}

QRect OpenListView::pinnedArea() const {
    const int top = (viewport()->height() / kRowHeight - 2) * kRowHeight;
    return {0, top, viewport()->width(), viewport()->height() - top};
}

void OpenListView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::ofApplication();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.page);
    const auto paintRow = [&](int row, int top) {
        if (selectionModel()->isRowSelected(row)) {
            paintSelection(painter, {0, top, viewport()->width(), kRowHeight});
        }
        for (int column = 0; column < OpenListModel::ColumnCount; ++column) {
            paintCell(painter, {columnViewportPosition(column), top, columnWidth(column), kRowHeight}, list_, row,
                      column);
        }
    };
    // Only whole rows are drawn.
    const std::optional<int> pinned = pinnedRow();
    const int foot = pinned ? pinnedArea().top() : viewport()->height();
    int row = std::max(rowAt(0), 0);
    for (; row < list_.rowCount() && rowViewportPosition(row) + kRowHeight <= foot; ++row) {
        paintRow(row, rowViewportPosition(row));
    }
    if (pinned) {
        drawLabel(painter, QRect(kMargin, foot, viewport()->width(), kRowHeight), Qt::AlignLeft,
                  tr("… %1 more").arg(countText(*pinned - row)), textFont(12), theme.faintInk);
        paintRow(*pinned, foot + kRowHeight);
    }
}

void OpenListView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> pinned = pinnedRow(); pinned && pinnedArea().contains(event->position().toPoint())) {
        scrollTo(list_.index(*pinned, 0), QAbstractItemView::PositionAtCenter);
    } else {
        QTableView::mousePressEvent(event);
    }
}

void OpenListView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    viewport()->update();
}

void OpenListView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void OpenListView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    fitColumns();
    viewport()->update();
}

} // namespace pathglass

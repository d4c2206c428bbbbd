#include "widgets/export/slide_table.h"

#include "widgets/text/step_table.h"

namespace pathglass {
namespace {

constexpr int kMostRows = 20;

struct TableForm {
    double type;
    double padding;
    int mostEntries;
};

/// Also says how many rows it holds.
std::pair<SlideColumn, int> tableOf(const ExamTable& table, const TableForm& form, bool fromTheEnd, QSizeF room,
                                    const Theme& theme) {
    QList<SlideTable::Row> rows;
    for (const QStringList& texts : QList<QStringList>{table.headings} + table.rows) {
        const bool heading = rows.isEmpty();
        SlideTable::Row& row = rows.emplace_back();
        for (const QString& text : texts) {
            row.append({{text, heading || row.isEmpty() ? theme.faintInk : theme.ink, heading || row.size() == 1}});
        }
    }
    const SlideTable columns(rows, QList<Qt::Alignment>(table.headings.size(), Qt::AlignLeft), room.width(), form.type);
    const auto ruled = [&](const SlideTable::Row& row) {
        SlideColumn line = columns.set(row);
        line.addRule(theme.border, form.padding);
        return line;
    };
    SlideColumn column = ruled(rows.takeFirst());
    SlideColumn note(room.width());
    note.add({{table.note, theme.faintInk}}, kSmallestSlideType);
    QList<SlideColumn> lines;
    for (double left = room.height() - column.height() - note.height(); !rows.isEmpty();) {
        const SlideColumn line = ruled(fromTheEnd ? rows.takeLast() : rows.takeFirst());
        left -= line.height();
        if (left < 0) {
            break;
        }
        lines.insert(fromTheEnd ? 0 : lines.size(), line);
    }
    for (const SlideColumn& line : std::as_const(lines)) {
        column.append(line);
    }
    column.append(note);
    return {column, static_cast<int>(lines.size())};
}

} // namespace

TablePage tablePageOf(const Snapshot& snapshot, std::optional<int> firstStep, QSizeF room, const Theme& theme) {
    const int now = snapshot.moment.step;
    const int first = firstStep.value_or(std::max(0, now - kMostRows + 1));
    const int last = std::min(now, first + kMostRows - 1);
    // A page of a longer table lists every entry. One that stands alone would rather show more steps.
    const int entries = firstStep ? 60 : qRound(room.width() / 150);
    for (const TableForm& form : {TableForm{26, 11, entries},
                                  {22, 7, entries},
                                  {kSmallestSlideType, 4, entries},
                                  {kSmallestSlideType, 4, 4},
                                  {kSmallestSlideType, 2, 1}}) {
        const ExamTable table = stepTableOf(snapshot.trace(), first, last, form.mostEntries);
        const auto [column, rows] = tableOf(table, form, !firstStep, room, theme);
        if (rows == table.rows.size() || (rows > 0 && form.type == kSmallestSlideType)) {
            return {column, firstStep ? first + rows - 1 : now};
        }
    }
    return {.lastStep = first};
}

} // namespace pathglass

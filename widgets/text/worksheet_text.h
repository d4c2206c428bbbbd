#pragma once

#include "core/trace/snapshot.h"

#include <QStringList>

namespace pathglass {

struct WorksheetQuestion {
    QString asked;
    QString answer;
};

/// A search, a row for each step. The first column is the step's number.
struct SheetTable {
    QStringList headings;
    QList<QStringList> rows;

    /// So many rows, with nothing but their numbers.
    SheetTable blank(int steps) const;
};

/// A worksheet's words. Everything here is plain text.
struct WorksheetText {
    QStringList rules;
    QList<WorksheetQuestion> questions;
    SheetTable table;
};

/// Whether H cannot be worked out from the map, so that the map must show it.
bool mustGiveH(const Search& search);
/// With the pseudocode, all that is needed to reach the one right answer. It gives nothing of that away. The method
/// must have a handout.
QStringList sheetRules(const Search& search, CellRect view);
SheetTable sheetTable(const Trace& trace, int steps);
/// How to fill it in.
QString tableNote(const Search& search);

/// For working the first `steps` by hand, on a picture of `view`. The method must have a handout.
WorksheetText worksheetText(const RecordingPtr& recording, int steps, CellRect view);

} // namespace pathglass

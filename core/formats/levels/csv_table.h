#pragma once

#include "core/formats/source_file.h"

#include <QStringList>

#include <optional>

namespace pathglass {

/// The grid in a CSV file, without the titles and padding that spreadsheets put around it.
struct CsvTable {
    struct Row {
        qsizetype line = 0;
        std::vector<std::uint16_t> cells{}; ///< places in `values`
    };

    /// Each in one spelling: lower case, or a plain number. The first is the blank.
    QStringList values{QString()};
    std::vector<Row> rows{}; ///< all of one length
    QStringList remarks{};
    bool ldtkCommas = false; ///< every row but the last ended in a separator

    /// Throws InputError if the file is empty, ragged or over the size limit.
    static CsvTable read(const SourceFile& file);
    /// Every row as it is: for a list, whose rows may be titles, blank or of any length.
    static CsvTable readList(const SourceFile& file);
};

std::optional<double> csvNumber(const QString& value);

enum class CsvWord : std::uint8_t { Free, Wall, Start, Goal };
/// What people type in a cell in place of a number.
std::optional<CsvWord> csvWord(const QString& value);

} // namespace pathglass

#include "core/formats/levels/csv_table.h"

#include <QHash>

#include <cmath>
#include <limits>

namespace pathglass {
namespace {

using Row = CsvTable::Row;

/// Room for titles and padding around a grid of the largest size.
constexpr int kMargin = 64;

qsizetype filledCells(const Row& row) { return std::ssize(row.cells) - std::ranges::count(row.cells, 0); }
bool isBlank(const Row& row) { return filledCells(row) == 0; }

/// A title may hold any of these, so the one that most lines have wins. A comma beside a semicolon or
/// tab is a decimal comma, so it loses ties.
QChar separatorOf(const QList<QStringView>& lines) {
    QChar best = u' ';
    qsizetype most = 0;
    for (const QChar candidate : {u'\t', u';', u'|', u','}) {
        const qsizetype count =
            std::ranges::count_if(lines, [&](QStringView line) { return line.contains(candidate); });
        if (count > most) {
            best = candidate;
            most = count;
        }
    }
    const auto filled = std::ranges::count_if(lines, [](QStringView line) { return !line.trimmed().isEmpty(); });
    const auto spaced = std::ranges::count_if(lines, [](QStringView line) { return line.trimmed().contains(u' '); });
    return 2 * most < filled && spaced > most ? u' ' : best;
}

QString spellingOf(QStringView field) {
    QString value = field.trimmed().toString();
    if (value.size() >= 2 && value.startsWith(u'"') && value.endsWith(u'"')) {
        value = value.mid(1, value.size() - 2).trimmed();
    }
    const QString digits = QString(value).replace(u',', u'.').replace(u'\u2212', u'-');
    const std::optional<double> number = csvNumber(digits);
    // Three digits after a comma could as well be thousands.
    const bool ambiguous = value.contains(u',') && value.section(u',', -1).size() == 3;
    return number && !ambiguous ? QString::number(*number + 0.0, 'g', 15) : value.toLower();
}

class Splitter {
public:
    Splitter(const SourceFile& file, CsvTable& table, QChar separator)
        : file_(file), table_(table), separator_(separator) {}

    void add(QStringView line, qsizetype number) {
        Row row{number};
        bool quoted = false;
        for (qsizetype from = 0, at = 0; at <= line.size(); ++at) {
            if (at < line.size() && (quoted || line[at] != separator_)) {
                quoted = quoted != (line[at] == u'"');
                continue;
            }
            if (at > from || separator_ != u' ') {
                row.cells.push_back(codeOf(line.sliced(from, at - from), number));
            }
            from = at + 1;
            if (std::ssize(row.cells) > kMaxSide + kMargin) {
                file_.fail(number, sizeLimitText());
            }
        }
        table_.rows.push_back(std::move(row));
    }

private:
    std::uint16_t codeOf(QStringView field, qsizetype line) {
        if (const auto known = codeOfField_.constFind(field); known != codeOfField_.cend()) {
            return *known;
        }
        if (codeOfField_.size() == std::numeric_limits<std::uint16_t>::max()) {
            file_.fail(line, Text::tr("the file is over the limit of %L1 different values").arg(codeOfField_.size()));
        }
        const QString value = spellingOf(field);
        if (!codeOfValue_.contains(value)) {
            codeOfValue_.insert(value, static_cast<std::uint16_t>(table_.values.size()));
            table_.values.append(value);
        }
        return codeOfField_[field] = codeOfValue_[value];
    }

    const SourceFile& file_;
    CsvTable& table_;
    QChar separator_;
    QHash<QStringView, std::uint16_t> codeOfField_;
    QHash<QString, std::uint16_t> codeOfValue_{{QString(), 0}};
};

/// A title or heading is a leading row of which at least half is text that no other row has.
void dropTitles(CsvTable& table) {
    std::vector<int> rowsWith(table.values.size());
    std::vector<qsizetype> lastLine(table.values.size());
    for (const Row& row : table.rows) {
        for (const std::uint16_t code : row.cells) {
            rowsWith[code] += static_cast<int>(std::exchange(lastLine[code], row.line) != row.line);
        }
    }
    const auto isProse = [&](std::uint16_t code) {
        return code != 0 && rowsWith[code] == 1 && !csvNumber(table.values[code]) && !csvWord(table.values[code]);
    };
    auto first = table.rows.begin();
    for (auto row = first; row != table.rows.end(); ++row) {
        if (isBlank(*row)) {
            continue;
        }
        if (2 * std::ranges::count_if(row->cells, isProse) < filledCells(*row)) {
            break;
        }
        table.remarks.append(Text::tr("Line %1 is a title or heading, and was skipped.").arg(row->line));
        first = row + 1;
    }
    table.rows.erase(table.rows.begin(), first);
}

std::pair<qsizetype, qsizetype> filledRange(const Row& row) {
    const auto filled = [](std::uint16_t code) { return code != 0; };
    return {std::ranges::find_if(row.cells, filled) - row.cells.begin(),
            row.cells.rend() - std::find_if(row.cells.rbegin(), row.cells.rend(), filled)};
}

/// Blanks are cells in a map drawn with marks, but only padding around one that spells out its ground.
void dropPadding(CsvTable& table) {
    std::vector<Row>& rows = table.rows;
    const bool wide = std::ranges::any_of(rows, [](const Row& row) { return row.cells.size() > 1; });
    std::erase_if(rows, [&](const Row& row) { return isBlank(row) && (!wide || row.cells.size() <= 1); });
    const auto first = std::ranges::find_if_not(rows, isBlank);
    if (first == rows.end()) {
        rows.clear();
        return;
    }
    const auto range = filledRange(*first);
    const bool solid = std::ranges::all_of(rows, [&](const Row& row) {
        return isBlank(row) || (filledRange(row) == range && filledCells(row) == range.second - range.first);
    });
    // A drawing of nothing but one mark is solid too, but there the blanks are its ground.
    const bool oneMark = std::ranges::all_of(rows, [&](const Row& row) {
        const std::uint16_t mark = first->cells[range.first];
        return std::ranges::count(row.cells, mark) == filledCells(row) && csvWord(table.values[mark]) == CsvWord::Wall;
    });
    if (solid && !oneMark) {
        std::erase_if(rows, isBlank);
        table.ldtkCommas = rows.size() > 1 && rows.front().cells.back() == 0 && rows.back().cells.back() != 0;
        for (Row& row : rows) {
            row.cells.resize(range.second);
            row.cells.erase(row.cells.begin(), row.cells.begin() + range.first);
        }
    }
}

CsvTable split(const SourceFile& file, qsizetype mostLines, const QString& tooLong) {
    const QString text = file.textWithPlainLineEnds();
    QList<QStringView> lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (lines.size() == mostLines) {
            file.fail(lines.size(), tooLong);
        }
        lines.append(line);
    }
    // Excel names the separator on a line of its own.
    const bool named = lines.first().startsWith(u"sep=", Qt::CaseInsensitive) && lines.first().size() > 4;
    CsvTable table;
    Splitter splitter(file, table, named ? lines.first()[4] : separatorOf(lines));
    for (qsizetype index = named ? 1 : 0; index < lines.size(); ++index) {
        splitter.add(lines[index], index + 1);
    }
    return table;
}

} // namespace

std::optional<double> csvNumber(const QString& value) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<CsvWord> csvWord(const QString& value) {
    static const QHash<QString, CsvWord> kWords{
        {"", CsvWord::Free},     {".", CsvWord::Free},    {"free", CsvWord::Free}, {"false", CsvWord::Free},
        {"#", CsvWord::Wall},    {"x", CsvWord::Wall},    {"@", CsvWord::Wall},    {"w", CsvWord::Wall},
        {"wall", CsvWord::Wall}, {"true", CsvWord::Wall}, {"s", CsvWord::Start},   {"start", CsvWord::Start},
        {"g", CsvWord::Goal},    {"goal", CsvWord::Goal}};
    return kWords.contains(value) ? std::optional(kWords[value]) : std::nullopt;
}

CsvTable CsvTable::readList(const SourceFile& file) {
    constexpr qsizetype kMostLines = 4'000'000;
    return split(file, kMostLines, Text::tr("the file is over the limit of %L1 lines").arg(kMostLines));
}

CsvTable CsvTable::read(const SourceFile& file) {
    // Twice, for files that have an empty line after each row.
    CsvTable table = split(file, qsizetype{2} * (kMaxSide + kMargin), sizeLimitText());
    dropTitles(table);
    dropPadding(table);
    if (table.rows.empty()) {
        file.fail(0, Text::tr("the file holds no grid of values"));
    }
    const Row& first = table.rows.front();
    for (const Row& row : table.rows) {
        if (row.cells.size() != first.cells.size()) {
            file.fail(
                row.line,
                Text::tr("this row has %1 cells, but the first has %2").arg(row.cells.size()).arg(first.cells.size()));
        }
    }
    file.blankGrid(first.line, std::ssize(first.cells), std::ssize(table.rows));
    return table;
}

} // namespace pathglass

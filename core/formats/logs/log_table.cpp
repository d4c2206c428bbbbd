#include "core/formats/logs/log_table.h"

#include "core/formats/csv.h"

namespace pathglass {
namespace {

constexpr std::size_t kMostColumns = 64;
constexpr std::size_t kLongestHeading = 1000;

std::string_view unquoted(std::string_view field) {
    const bool quoted = field.size() >= 2 && (field[0] == '"' || field[0] == '\'') && field.back() == field[0];
    return quoted ? field.substr(1, field.size() - 2) : field;
}

} // namespace

void LogTable::split(std::string_view line) {
    fields_.clear();
    const auto addField = [this](std::string_view field) {
        field = trimmed(field);
        if (separator_ != ' ' || !field.empty()) {
            fields_.push_back(field);
        }
    };
    std::size_t first = 0;
    char closer = 0;
    for (std::size_t i = 0; i < line.size() && fields_.size() < kMostColumns; ++i) {
        const char c = line[i];
        if (closer != 0) {
            closer = c == closer ? '\0' : closer;
        } else if (c == separator_) {
            addField(line.substr(first, i - first));
            first = i + 1;
        } else if (c == '"' || (c == '(' && trimmed(line.substr(first, i - first)).empty())) {
            closer = c == '(' ? ')' : c;
        }
    }
    addField(line.substr(first));
}

std::optional<LogTable> LogTable::headedBy(std::string_view line, const Graph* graph) {
    if (line.size() > kLongestHeading || line.find_first_of(":={") != std::string_view::npos) {
        return std::nullopt;
    }
    LogTable table;
    line = trimmed(line);
    line = line.substr(static_cast<int>(line.starts_with("# ")));
    const std::size_t mark = line.find_first_of(",;\t|");
    table.separator_ = mark != std::string_view::npos ? line[mark] : ' ';
    table.split(line);
    for (const std::string_view name : table.fields_) {
        if (printedNumber(name)) {
            return std::nullopt;
        }
        table.columns_.push_back(logFieldOf(unquoted(name)));
        table.label_ += static_cast<char>('0' + static_cast<int>(table.columns_.back()));
    }
    const auto count = [&](LogField field) { return std::ranges::count(table.columns_, field); };
    const bool placed = count(LogField::Place) > 0 ||
                        (graph != nullptr ? count(LogField::Id) > 0 : count(LogField::X) > 0 && count(LogField::Y) > 0);
    // Between spaces, "the current node is" would pass for a heading.
    const bool prose = placed && table.separator_ == ' ' && 2 * count(LogField::Other) >= std::ssize(table.columns_) &&
                       count(LogField::X) == 0 && table.fields_.front() != "step";
    // One column needs no separator, and its names may hold spaces.
    table.separator_ = table.columns_.size() == 1 ? '\n' : table.separator_;
    return placed && !prose ? std::optional(std::move(table)) : std::nullopt;
}

bool LogTable::read(std::string_view line, LogLists& lists) {
    split(trimmed(line));
    // The last number of a row that was cut short may have lost digits.
    const bool whole = fields_.size() >= columns_.size();
    const Graph* graph = lists.graph();
    LogEntry entry;
    std::string label = label_;
    std::string_view name;
    bool numbered = false;
    for (std::size_t i = 0; i < std::min(fields_.size(), columns_.size()); ++i) {
        const LogField field = columns_[i];
        if (field == LogField::Type) {
            addToLabel(label += ' ', fields_[i]);
        } else if (field == LogField::Place || (field == LogField::Id && graph != nullptr && name.empty())) {
            name = fields_[i];
        } else if (field != LogField::Other || graph != nullptr) {
            const std::optional<PrintedNumber> number = printedNumber(unquoted(fields_[i]));
            numbered = numbered || number;
            if (number && (field < LogField::X ? whole : holdsNumber(field) && graph == nullptr)) {
                entry.set(field, *number);
            }
        }
    }
    if (!entry.placed() && !name.empty()) {
        entry.complete(entryNamed(csvText(QString::fromUtf8(name)).toStdString(), graph).value_or(LogEntry()));
    }
    const bool chatter = entry.stranger && !(whole && numbered) && !lists.isNameLike(name);
    if (!entry.placed() || chatter) {
        return false;
    }
    lists.add(label, LogStyle::Table, entry);
    return true;
}

} // namespace pathglass

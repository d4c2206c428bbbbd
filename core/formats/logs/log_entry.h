#pragma once

#include "core/audit/search_log.h"
#include "core/formats/logs/log_lexer.h"
#include "core/world/graph.h"

/// The pieces that every form of log is made of.
namespace pathglass {

/// What a column's heading or a key stands for.
enum class LogField : std::uint8_t { G, H, F, X, Y, Place, Id, Type, Other };

LogField logFieldOf(std::string_view name);
constexpr bool holdsNumber(LogField field) { return field <= LogField::Y; }

/// One cell of a log, as far as it has been read.
struct LogEntry {
    std::optional<double> x{};
    std::optional<double> y{};
    std::optional<double> z{};
    std::array<std::optional<PrintedNumber>, 3> numbers{};
    std::optional<std::string> stranger{};

    static LogEntry at(Cell cell) { return {cell.x, cell.y}; }

    bool placed() const { return x && y; }
    bool has(LogField field) const;
    /// Of a field that holds a number. The first value stands.
    void set(LogField field, PrintedNumber number);
    /// Takes what it lacks from the other.
    void complete(const LogEntry& other);
};

/// After an opening bracket: two or three numbers and the closing one, which it passes.
std::optional<LogEntry> readTuple(LogLexer& lexer);
/// The cell that a field's whole text names: "(3, 4)" on a map, and on a graph a node or a stranger.
std::optional<LogEntry> entryNamed(std::string_view text, const Graph* graph);
/// The headings of "North", "NE", "up-left" or "EENN"; none for any other word.
std::vector<Cell> headingsOf(std::string_view word);

} // namespace pathglass

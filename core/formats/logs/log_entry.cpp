#include "core/formats/logs/log_entry.h"

#include <unordered_map>

namespace pathglass {
namespace {

using Kind = LogToken::Kind;

/// In lower case, without what people join words by.
std::string squeezed(std::string_view text) {
    std::string letters;
    for (const char c : text) {
        if (c != '_' && c != '-' && c != ' ' && c != '#') {
            letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
    }
    return letters;
}

/// NumPy prints "np.int64(3)".
std::optional<double> readCoordinate(LogLexer& lexer, LogToken token) {
    if (token.is(Kind::Word) && token.text.starts_with("np.") && lexer.skip(Kind::Open)) {
        token = lexer.next();
        lexer.skip(Kind::Close);
    }
    return token.is(Kind::Number) ? std::optional(token.number.value) : std::nullopt;
}

} // namespace

LogField logFieldOf(std::string_view name) {
    static const auto fields = [] {
        using enum LogField;
        std::unordered_map<std::string, LogField> all{{"x", X},         {"col", X},         {"column", X},
                                                      {"c", X},         {"y", Y},           {"row", Y},
                                                      {"r", Y},         {"node", Place},    {"cell", Place},
                                                      {"name", Place},  {"pos", Place},     {"position", Place},
                                                      {"state", Place}, {"current", Place}, {"variables", Place},
                                                      {"city", Place},  {"vertex", Place},  {"id", Id},
                                                      {"type", Type},   {"event", Type},    {"action", Type},
                                                      {"heuristic", H}};
        for (const auto& [letter, field] : {std::pair("g", G), std::pair("h", H), std::pair("f", F)}) {
            for (const char* rest : {"", "(n)", "cost", "score", "value"}) {
                all[std::string(letter) + rest] = field;
            }
        }
        return all;
    }();
    // Most keys are one letter, and a long log has millions.
    constexpr std::string_view kLetters = "ghfxy";
    if (name.size() == 1 && kLetters.find(name[0]) != std::string_view::npos) {
        return static_cast<LogField>(kLetters.find(name[0]));
    }
    constexpr std::size_t kLongest = 12;
    const auto found = name.size() <= kLongest ? fields.find(squeezed(name)) : fields.end();
    return found != fields.end() ? found->second : LogField::Other;
}

bool LogEntry::has(LogField field) const {
    if (field < LogField::X) {
        return numbers[static_cast<std::size_t>(field)].has_value();
    }
    return (field == LogField::X ? x : y).has_value();
}

void LogEntry::set(LogField field, PrintedNumber number) {
    if (has(field)) {
        return;
    }
    if (field < LogField::X) {
        numbers[static_cast<std::size_t>(field)] = number;
    } else {
        (field == LogField::X ? x : y) = number.value;
    }
}

void LogEntry::complete(const LogEntry& other) {
    if (!placed() && other.placed()) {
        x = other.x;
        y = other.y;
        z = other.z;
        stranger = other.stranger;
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = numbers[i] ? numbers[i] : other.numbers[i];
    }
}

std::optional<LogEntry> readTuple(LogLexer& lexer) {
    LogLexer ahead = lexer;
    LogEntry entry;
    LogToken token = ahead.nextOverLines();
    for (std::optional<double>* coordinate : {&entry.x, &entry.y, &entry.z}) {
        *coordinate = readCoordinate(ahead, token);
        if (!*coordinate) {
            break;
        }
        token = ahead.nextOverLines();
        token = token.is(Kind::Comma) ? ahead.nextOverLines() : token;
        if (token.is(Kind::Close) && entry.placed()) {
            lexer = ahead;
            return entry;
        }
    }
    return std::nullopt;
}

std::optional<LogEntry> entryNamed(std::string_view text, const Graph* graph) {
    if (text.empty()) {
        return std::nullopt;
    }
    if (graph != nullptr) {
        const std::optional<Cell> cell = graph->find(std::string(text));
        LogEntry entry = LogEntry::at(cell.value_or(kNowhere));
        entry.stranger = cell ? std::nullopt : std::optional<std::string>(text);
        return entry;
    }
    const std::string bracketed =
        LogLexer(text).peek().is(Kind::Open) ? std::string(text) : '(' + std::string(text) + ')';
    LogLexer lexer(bracketed);
    lexer.next();
    return readTuple(lexer);
}

std::vector<Cell> headingsOf(std::string_view word) {
    static const auto headings = [] {
        std::unordered_map<std::string, Cell> all;
        for (const std::array<std::string, kStraightCount>& names :
             {std::array<std::string, kStraightCount>{"n", "e", "s", "w"},
              {"u", "r", "d", "l"},
              {"north", "east", "south", "west"},
              {"up", "right", "down", "left"}}) {
            for (int direction = 0; direction < kStraightCount; ++direction) {
                all[names[direction]] = kDirections[direction];
                for (int across = 1; direction % 2 == 0 && across < kStraightCount; across += 2) {
                    all[names[direction] + names[across]] = kDirections[direction] + kDirections[across];
                }
            }
        }
        return all;
    }();
    // An enumerator may come with its type: "Directions.NORTH".
    word = word.substr(word.rfind('.') + 1);
    if (const auto found = headings.find(squeezed(word)); found != headings.end()) {
        return {found->second};
    }
    std::vector<Cell> run;
    if (word.find_first_not_of("NESW") == std::string_view::npos ||
        word.find_first_not_of("URDL") == std::string_view::npos) {
        for (const char& letter : word.substr(0, kMostLogEntries + 1)) {
            run.push_back(headings.at(squeezed({&letter, 1})));
        }
    }
    return run;
}

} // namespace pathglass

#pragma once

#include "core/formats/logs/log_lists.h"

#include <stop_token>

namespace pathglass {

/// Reads the cells out of JSON, Python's dictionaries and the events of Posthoc's YAML. Where one is damaged or cut
/// short, it keeps what came before, and leaves the lexer there.
class LogObjects {
public:
    LogObjects(LogLexer& lexer, LogLists& lists, const std::stop_token& stop)
        : lexer_(lexer), lists_(lists), stop_(stop) {}

    /// After a "{". False, with nothing read, unless a key follows.
    bool readObject(const std::string& label);
    /// At the start of a line such as "- type: expanding". False, with nothing read, at any other.
    bool readBlock();

private:
    struct Object {
        LogEntry entry{};
        LogEntry byId{};
        std::string_view type{};
    };

    bool members(Object& object, int depth);
    bool value(std::string_view key, Object& object, int depth);
    void scalar(LogField field, const LogToken& token, Object& object) const;
    bool elements(const std::string& label, int depth);
    void element(const std::string& label, const LogToken& token);
    void add(std::string label, Object& object);

    LogLexer& lexer_;
    LogLists& lists_;
    const std::stop_token& stop_;
};

} // namespace pathglass

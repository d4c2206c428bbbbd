#pragma once

#include "core/formats/logs/log_lists.h"

namespace pathglass {

/// The rows under a heading that names the columns of a cell: x and y, row and column, or a node.
class LogTable {
public:
    /// If the line is such a heading.
    static std::optional<LogTable> headedBy(std::string_view line, const Graph* graph);

    /// False if the line is not one of its rows.
    bool read(std::string_view line, LogLists& lists);

private:
    void split(std::string_view line);

    char separator_ = ' ';
    std::vector<LogField> columns_;
    std::string label_; ///< tells it from tables of other columns
    std::vector<std::string_view> fields_;
};

} // namespace pathglass

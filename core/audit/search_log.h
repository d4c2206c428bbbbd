#pragma once

#include "core/world/placement.h"

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pathglass {

constexpr std::size_t kMostLogEntries = 5'000'000;

enum class LogKind : std::uint8_t { Expansions, Path };
enum class LoggedValue : std::uint8_t { G, H, F };

/// One of G, H and F, all down a log.
struct LoggedColumn {
    std::vector<double> values; ///< it may end early, and holds NaN where an entry has none
    int decimals = 0;           ///< the most that any was printed with
    int digits = 0;             ///< the same of significant digits

    std::optional<double> at(std::size_t entry) const {
        return entry < values.size() && !std::isnan(values[entry]) ? std::optional(values[entry]) : std::nullopt;
    }
};

/// What another program printed, in its own coordinates.
struct SearchLog {
    /// On a graph, the nodes' cells. With `moves`, each is a heading, as in kDirections.
    std::vector<WorldPoint> places;
    bool moves = false;
    std::array<LoggedColumn, 3> numbers{};
    /// By entry, the names that the graph lacks.
    std::map<std::size_t, std::string> strangers{};
    /// The entries that follow a line of other text, and so may begin another list.
    std::vector<std::size_t> breaks{};

    std::optional<LogKind> kind{}; ///< if its own words say
    bool mentionsPath = false;     ///< its name, a line above it or its arrows do, which is only a hint

    const LoggedColumn& column(LoggedValue value) const { return numbers[static_cast<std::size_t>(value)]; }
};

/// How a log writes a cell. The default is plain x,y.
struct Coordinates {
    bool rowsFirst = false;
    bool yUp = false;
    bool fromOne = false;
    bool worldUnits = false;
    double cellSize = 0; ///< in those units, as the log shows it; with 0, the map's own

    friend bool operator==(Coordinates, Coordinates) = default;
};

} // namespace pathglass

#pragma once

#include "core/generate/generators.h"
#include "core/trace/trace.h"

#include <bitset>
#include <functional>

namespace pathglass {

constexpr int kMostSheets = 999;
constexpr int kLeastSheetSide = 2;
constexpr int kMostSheetSide = 32;
constexpr int kMostSheetSteps = 1000;
constexpr int kUsualSheetNodes = 8;
constexpr int kLeastSheetNodes = 4;
constexpr int kMostSheetNodes = 20;

/// What a search can be asked to show.
enum class SearchFeature : std::uint8_t {
    Tie,         ///< the cell taken shares the lowest key with another
    Improvement, ///< a cheaper way is found into a cell that was reached before
    DeadEnd      ///< a cell off the path opens nothing, and the next step takes one that is not its neighbour
};
inline constexpr std::array kSearchFeatures{SearchFeature::Tie, SearchFeature::Improvement, SearchFeature::DeadEnd};
using SearchFeatures = std::bitset<kSearchFeatures.size()>;

struct StepRange {
    int least = 0;
    int most = 0;
};

struct HomeworkRequest {
    int count = 30;
    std::uint64_t seed = 1;
    int width = 8;
    int height = 6;
    std::optional<int> nodes{};       ///< graphs of so many nodes, in place of grids
    std::optional<Terrain> terrain{}; ///< for patches on the grids
    std::optional<StepRange> steps{}; ///< of expansions
    SearchFeatures needs{};
    Settings settings{};

    /// Those asked for, or else a range that suits the size.
    StepRange stepRange() const;
    /// A world of the kind that is asked for, to try the settings on.
    Grid sampleWorld() const;
};

/// Why a request was not met.
struct Shortfall {
    int made = 0;            ///< so many different maps were found
    StepRange stepsSeen{};   ///< among the maps tried for the next; 0 to 0 if the request was refused untried
    SearchFeatures unseen{}; ///< needed, and on none of them
};

struct Homework {
    std::vector<Generated> maps;
    std::optional<Shortfall> shortfall{};
};

SearchFeatures featuresOf(const Trace& trace);

/// Maps that all differ, and whose answers do too where there are enough to go round. Each has a path, and no two keys
/// that decide a step are too close to tell apart by hand. A larger count only adds maps to those of a smaller.
/// `working(made)` is called often, and may throw.
Homework makeHomework(const HomeworkRequest& request, const std::function<void(int made)>& working = {});

} // namespace pathglass

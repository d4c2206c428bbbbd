#pragma once

#include "core/query/settings.h"

namespace pathglass {

/// How a program departs from the search that some settings describe: by one fault at most, and by its arithmetic.
struct Variation {
    enum class Whole : std::uint8_t { No, Down, Nearest };

    Fault fault = Fault::None;
    Heuristic heuristic = Heuristic::Auto; ///< for Fault::OtherHeuristic
    Corners corners = Corners::Always;     ///< for Fault::CutsCorners

    /// The length that it gives a diagonal, in straight moves, in G and in an octile H. With 0 it is the rules' own.
    double diagonal = 0;
    double guessedDiagonal = 0;
    bool classic = false;         ///< it counts 10 and 14
    Whole wholeGuess = Whole::No; ///< how it makes H a whole number, as it must if it counts in integers
    bool plainGuess = false;      ///< H charges for plain ground, and not for the cheapest
    bool startsAtZero = false;    ///< the start goes on the open list with a key of 0
    bool reopens = false;
    bool printsWhole = false; ///< it rounds the numbers that it prints to whole ones

    /// The settings that say as much of this as settings can.
    Settings appliedTo(Settings settings) const;

    friend bool operator==(const Variation&, const Variation&) = default;
};

/// Each form that each known fault can take in such a search, if it can make a difference there. The likeliest are
/// first.
std::vector<Variation> faultyVariations(const Settings& settings, const Grid& grid);
/// What the settings' own fault stands for.
Variation variationOf(const Settings& settings, const Grid& grid);

} // namespace pathglass

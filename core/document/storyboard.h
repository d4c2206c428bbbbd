#pragma once

#include "core/document/exercise.h"
#include "core/explain/moments.h"

#include <QFlags>
#include <QList>
#include <QString>

namespace pathglass {

enum class Layer : std::uint16_t {
    Search = 1 << 0,
    Numbers = 1 << 1,
    Arrows = 1 << 2,
    Route = 1 << 3,
    Guess = 1 << 4,
    GridLines = 1 << 5,
    Rulers = 1 << 6,
    Notes = 1 << 7,
    Art = 1 << 8,
    Objects = 1 << 9,
};
using Layers = QFlags<Layer>;

constexpr Layers kAllLayers = Layers::fromInt((1 << 10) - 1);

/// An explanation drawn over the map.
enum class Insight : std::uint8_t { None, Detour, CheapestPaths, Doctor, Explorers };

/// How a search is looked at.
struct Look {
    Layers layers = kAllLayers;
    Measure colouring = Measure::Frontier;
    std::optional<Cell> chosen{};
    Insight insight = Insight::None;
    std::vector<Cell> asked{};  ///< the cell or route of Insight::Detour
    bool beatenBranches = true; ///< the search tree keeps the ways in that a cheaper one replaced

    friend bool operator==(const Look&, const Look&) = default;
};

constexpr qsizetype kMaxComparisons = 3;

/// A mark for an audience, pinned to cells.
struct Annotation {
    enum class Kind : std::uint8_t { Arrow, Highlight, Callout };

    Kind kind = Kind::Arrow;
    Cell from; ///< an arrow's tail, a highlight's corner or the cell that a callout is about
    Cell to;   ///< its head, the opposite corner or where the callout's text stands
    QString text{};

    friend bool operator==(const Annotation&, const Annotation&) = default;
};

/// A search, one step of it with its arithmetic, the opening of a talk, or words alone.
enum class SlideKind : std::uint8_t { Search, CloseUp, Title, Text };

/// What a slide can hold.
enum class Part : std::uint16_t {
    Title = 1 << 0,
    Map = 1 << 1,
    Legend = 1 << 2,
    Caption = 1 << 3,
    Inspector = 1 << 4,
    OpenList = 1 << 5,
    Pseudocode = 1 << 6,
    Chart = 1 << 7,
    Figures = 1 << 8, ///< a result's cost and work, a comparison's bars, or a close-up's arithmetic
    Tree = 1 << 9,
    Table = 1 << 10, ///< the open list, step by step
};
using Parts = QFlags<Part>;

/// One slide of a deck, which is also one step of a lesson. It is drawn afresh from the current map.
struct Slide {
    QString title{};
    QString caption{};
    Anchor moment{};
    Settings settings{};
    QList<Settings> comparisons{};
    Look look{};
    std::optional<CellRect> view{};  ///< the whole map, if empty
    int searchIndex = 0;             ///< the search that is explained
    QList<Annotation> annotations{}; ///< its own, beside those of the document
    SlideKind kind = SlideKind::Search;
    std::optional<Parts> parts{};       ///< those that suit it, if empty
    std::optional<Exercise> exercise{}; ///< what the page asks of its reader

    friend bool operator==(const Slide&, const Slide&) = default;
};

struct Bookmark {
    QString name;
    Anchor moment;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

} // namespace pathglass

#pragma once

#include "core/trace/search.h"
#include "widgets/text/markup.h"

/// The one way to name a cell or a node, and to put a sentence into the terms that the user has chosen.
/// Files, JSON and options keep plain x,y.
namespace pathglass {

struct Project;
struct Snapshot;

/// What names and terms depend on. It is made where it is passed: `cellText(search, cell)`, `cellText(project, cell)`
/// or `cellText({grid, settings}, cell)`. It refers to its arguments, and must not outlive them.
struct Wording {
    Wording(const Grid& world, const Settings& chosen) : grid(world), settings(chosen) {}
    Wording(const Search& search) : Wording(search.grid, search.settings) {} // NOLINT(*-explicit-*)
    Wording(const Snapshot& snapshot);                                       // NOLINT(*-explicit-*)
    Wording(const Project& project);                                         // NOLINT(*-explicit-*)

    const Grid& grid;
    const Settings& settings;
};

/// "(3, 4)", "D5" or a node's name. That is the user's text, and may hold "<" or "%1": show it as plain text, and give
/// it to the last arg() of a sentence.
QString cellText(const Wording& wording, Cell cell);
/// The same as a link, which is safe in any markup and any arg().
Markup cellLink(const Wording& wording, Cell cell);
/// A centre or a corner: "(2.5, 3)".
QString pointText(const Wording& wording, GridPoint point);

/// What a ruler calls them.
QString columnText(const Wording& wording, int x);
QString rowText(const Wording& wording, int y);
/// "A cell is (column, row)."; nothing on a graph.
QString namingText(const Wording& wording);

/// Two, or the four that typed costs and guesses keep where nothing irrational is added to them.
int decimalsOf(const Wording& wording);
/// As many more as it takes for different costs to read differently.
int decimalsToTellApart(const Wording& wording, Cost a, Cost b);
QString costText(const Wording& wording, Cost cost);
/// Fills in two costs, with enough decimals that different ones do not look equal.
QString withCosts(const Wording& wording, const QString& sentence, Cost first, Cost second);

/// Messages are written of cells, maps, G, H, F, the open list, closed cells and Dijkstra. This gives a translated one
/// "node" and "graph" on a graph, and the textbook's terms if they are chosen. Links and verbatim() text are left
/// alone, so markup may come whole; plain text comes before its arg()s: `inTerms(search, tr("Cell %1")).arg(name)`.
QString inTerms(const Wording& wording, const QString& message);
/// The same, where there is no world to speak of.
QString inTerms(const Settings& settings, const QString& message);

} // namespace pathglass

#pragma once

#include "core/explain/tally.h"
#include "core/trace/trace.h"
#include "widgets/text/wording.h"

/// Words for the world that is searched, whatever method searches it. They have still to pass through inTerms.
namespace pathglass {

QString terrainName(const Grid& grid, TerrainId terrain);
/// The terrain of a free cell; empty for plain ground, and on a graph.
QString groundName(const Grid& grid, Cell cell);
/// "“Boat”", or "an agent of 2 × 2 cells"; empty for anyone of one cell.
QString agentText(const Grid& grid, const Rules& rules);
/// Why the agent cannot stand on a cell, as what follows the cell's name: "is in a wall".
QString blockedText(const Grid& grid, const Rules& rules, Cell cell);
/// The same, as a sentence.
Markup blockedCellText(const Search& search, Cell cell);

/// "the goal (3, 4)", "the goals (3, 4) and (5, 6)" or "the 12 goals".
Markup goalsText(const Search& search);
/// "the goal", or "a goal" where there are several.
QString anyGoalText(const Search& search);

/// Whether it ended by opening a goal, which still waits.
bool stoppedOnSight(const Search& search);

/// The move that a look from a node at a cell is about: from the goal's side, the move in from that cell.
Move moveLookedAt(const Search& search, const Node& taken, Cell cell);
/// Why a move is not legal.
Markup illegalMoveText(const Search& search, const Move& move);
/// "the ledge between (1, 2) and (1, 3)"
Markup barrierName(const Search& search, BarredMove barred);

/// "9 straight × 10" and "1 diagonal × 14", or without diagonals "9 moves × 10"; a count of none is left out.
QStringList moveTerms(int straight, int diagonal, const Topology& topology, CellCost cellCost = kPlainToll);
/// A sum of more edges is too long to read.
constexpr std::size_t kMostEdgesTold = 8;
/// A route's cost as a sum of its moves.
Markup tallyText(const Search& search, const Tally& tally);
/// "Harbour › Market": the `most` nearest of a node's parents, as plain text.
QString routeNames(const Trace& trace, const Node& node, Moment moment, int most);

} // namespace pathglass

#pragma once

#include "core/document/project.h"

/// Changes to a project that holds a graph. What cannot be done throws InputError, saying why.
namespace pathglass {

/// Returns its index. It is named by the first letter that is free, and the first node is the start.
int addNode(Project& project, MapPoint place);
void moveNode(Project& project, int node, MapPoint place);
void renameNode(Project& project, int node, const QString& name);
/// Also removes its edges and whatever is pinned to it. The pins of later nodes follow them to their new cells.
void removeNode(Project& project, int node);

/// Returns its index.
int addEdge(Project& project, const Graph::Edge& edge);
void changeEdge(Project& project, int edge, const std::function<void(Graph::Edge&)>& change);
void removeEdge(Project& project, int edge);

/// These two also take a map. Without a guess, a cell goes back to the automatic H, and a node to 0.
void setGuess(Project& project, Cell cell, std::optional<Cost> guess);
void clearGuesses(Project& project);
/// Each node's H becomes its straight-line distance to the nearest goal, in whole numbers if every cost is whole.
void guessFromDistance(Project& project);

void tidyLayout(Project& project);

/// A place near `wanted` that lines up with other nodes than `moved`, or else lies on a fine grid.
MapPoint snappedPlace(const Graph& graph, MapPoint wanted, int moved = -1);

} // namespace pathglass

#pragma once

#include "core/world/graph.h"

namespace pathglass {

/// From one node to the next in a laid-out graph, across and down. Every other row is shifted by half a step.
constexpr MapPoint kNodePitch{4.5, 2.5};

/// A place for each of `count` nodes, the same every time. No two nodes overlap, joined nodes lie near each other, and
/// `first` is towards the left. In a small graph, edges avoid each other and the nodes that they pass.
std::vector<MapPoint> laidOut(int count, std::span<const Graph::Edge> edges, int first = 0);

/// Nodes that have a place keep it, and the rest are laid out below them.
std::vector<MapPoint> withPlacesForAll(std::span<const std::optional<MapPoint>> places,
                                       std::span<const Graph::Edge> edges, int first);

/// What to multiply places by so that nodes have room for an edge between them. It is 0 if most lie on one spot.
double roomyScale(std::span<const MapPoint> places);

} // namespace pathglass

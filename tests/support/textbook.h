#pragma once

#include "core/query/settings.h"

#include <random>

/// The seven elementary searches as a textbook prints them, under every convention. They share no code with the real
/// ones, and count in whole ten-thousandths.
namespace pathglass::textbook {

struct Answer {
    std::vector<Cell> order{}; ///< of taking
    std::vector<Cell> path{};
    long long cost = 0;
    int expanded = 0;
    bool stopped = false; ///< by the settings' step limit
};

/// On a graph, or on squares with 4 moves or costs of 10 and 14. H is the automatic one.
Answer search(const Grid& grid, const Settings& settings, Cell start, Cell goal);

/// By Bellman and Ford's method; empty where the goal cannot be reached.
std::optional<long long> cheapest(const Grid& grid, const Rules& rules, Cell start, Cell goal);

/// With loops, parallel edges, zero costs, four decimals and any guesses.
Graph randomGraph(std::mt19937& random, int mostNodes);
/// Sets the order, the ties, the goal test and the count.
void varyConventions(std::mt19937& random, Settings& settings);

} // namespace pathglass::textbook

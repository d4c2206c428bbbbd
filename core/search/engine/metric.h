#pragma once

#include "core/query/settings.h"

#include <cmath>
#include <cstdlib>

namespace pathglass {

/// Manhattan, Chebyshev, octile and zero are all so much per cell of the longer offset plus so much
/// per cell of the shorter.
struct LinearGuess {
    Cost perLonger = 0;
    Cost perShorter = 0;

    Cost operator()(Cell offset) const {
        const int dx = std::abs(offset.x);
        const int dy = std::abs(offset.y);
        // With both a max and a min, compilers branch on which is longer.
        return perShorter * (dx + dy) + (perLonger - perShorter) * std::max(dx, dy);
    }
};

struct StraightLineGuess {
    Cost perCell = 0;

    double unrounded(double square) const { return std::sqrt(square) * static_cast<double>(perCell); }
    Cost ofSquare(int square) const { return static_cast<Cost>(unrounded(square)); }
    Cost operator()(Cell offset) const { return ofSquare(offset.x * offset.x + offset.y * offset.y); }
};

/// On hexes, Manhattan, Chebyshev and octile are all Hex: the fewest moves over open ground. On a graph every
/// distance is Zero, and Scoring has the guess.
enum class Distance : std::uint8_t { Zero, Manhattan, Chebyshev, Octile, Hex, Euclidean, Formula };

/// How a heuristic measures the way between two cells, knowing nothing of walls or links. It charges every move as if
/// over the cheapest ground. The settings must outlive it.
class Metric {
public:
    Metric(const Settings& settings, const Lattice& lattice, CellCost cheapest);

    Distance distance() const { return distance_; }
    const Lattice& lattice() const { return lattice_; }
    /// The cost of a straight move.
    Cost straight() const { return straight_; }
    bool isLinear() const { return distance_ <= Distance::Octile; }
    LinearGuess linear() const { return linear_; }

    /// What is measured: Lattice::planar's offset or, for a formula on hexes, the columns and rows between.
    Cell offset(Cell from, Cell to) const {
        return distance_ == Distance::Formula && lattice_.isHex() ? to - from
                                                                  : lattice_.planar(to) - lattice_.planar(from);
    }

    Cost across(Cell offset) const {
        switch (distance_) {
        case Distance::Hex: return straight_ * Lattice::hexDistance(offset);
        case Distance::Euclidean: return StraightLineGuess{straight_}.ofSquare(lattice_.squaredLength(offset));
        case Distance::Formula: return byFormula(offset);
        default: return linear_(offset);
        }
    }

    Cost operator()(Cell from, Cell to) const { return across(offset(from, to)); }

private:
    Cost byFormula(Cell offset) const;

    Lattice lattice_;
    Distance distance_;
    Cost straight_;
    LinearGuess linear_;
    const Formula* formula_;
};

Distance distanceOf(const Settings& settings, const Lattice& lattice);

} // namespace pathglass

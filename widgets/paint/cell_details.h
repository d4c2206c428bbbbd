#pragma once

#include "widgets/paint/detail.h"

namespace pathglass {

/// What is written in the cells in view. The numbers go to the surface's lettering.
class CellDetails {
public:
    /// `terrain` lists the cells that show their terrain's pattern.
    CellDetails(const Surface& surface, const Scene& scene, const Detail& detail, std::span<const Cell> terrain);

    /// Comes after the routes, since a cell that one runs through needs no arrow.
    void paintArrows() const;
    /// A corner mark on each cell whose typed H finds no room.
    void paintTypedMarks() const;

private:
    void placeNumbers();
    void placeOrder();
    void placeTypedGuesses();
    void placeCosts(std::span<const Cell> terrain);
    void placeCaptions();

    const Surface& surface_;
    const Scene& scene_;
    const Detail& detail_;
    CellRect cells_;
    std::vector<Node> nodes_; ///< those that are reached, where there is room to say anything of them
    std::vector<Cell> unwritten_;
    double arrowShift_ = 0; ///< on terrain, to make room for its cost
};

} // namespace pathglass

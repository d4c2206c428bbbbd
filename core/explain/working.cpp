#include "core/explain/working.h"

namespace pathglass {

GuessWorking workingOf(const Search& search, Cell cell, int frontier) {
    const bool backward = frontier > 0;
    const Scoring scoring = search.scoring(backward);
    const Metric& metric = scoring.metric();
    const Aim& aim = scoring.aim();
    const Beacon beacon = aim.targets != nullptr ? aim.targets->nearest(cell, metric) : Beacon{aim.goal};
    const Cell offset = metric.offset(cell, beacon.cell);
    GuessWorking working{.distance = metric.distance(),
                         .towards = beacon.cell,
                         .offset = {std::abs(offset.x), std::abs(offset.y)},
                         .upwards = beacon.cell.y < cell.y,
                         .hexMoves = metric.distance() == Distance::Hex ? Lattice::hexDistance(offset) : 0,
                         .measured = metric.across(offset),
                         .link = beacon.link,
                         .beyond = beacon.beyond};
    if (scoring.h(cell) > working.measured + working.beyond) {
        const Cell end = working.provenOf = scoring.leastProof(cell).second;
        working.proof = backward ? aim.landmarks->bestProof(end, cell) : aim.landmarks->bestProof(cell, end);
    }
    return working;
}

} // namespace pathglass

#include "core/check/regions.h"

namespace pathglass {

CellMask CellMask::freeCells(const Grid& grid) {
    CellMask mask{CellIndex(grid.bounds())};
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), mask.cells_.begin() + mask.indexOf({0, y}),
                               [](TerrainId terrain) { return terrain != kWall; });
    }
    return mask;
}

Regions::Regions(const CellMask& mask, int directions, const std::stop_token& stop) : CellIndex(mask), labels_(size()) {
    std::vector<int> pending;
    for (int first = 0; first < size(); ++first) {
        if (!mask.has(first) || labels_[first] != 0) {
            continue;
        }
        const int label = count() + 1;
        int& cells = sizes_.emplace_back();
        labels_[first] = label;
        for (pending = {first}; !pending.empty(); ++cells) {
            if (stop.stop_requested()) {
                return;
            }
            const int index = pending.back();
            pending.pop_back();
            // Sideways last, so that it is taken first and the fill runs along memory.
            for (const int direction : {4, 5, 6, 7, 0, 2, 3, 1}) {
                if (const int next = neighbour(index, direction);
                    direction < directions && mask.has(next) && labels_[next] == 0) {
                    labels_[next] = label;
                    pending.push_back(next);
                }
            }
        }
    }
}

} // namespace pathglass

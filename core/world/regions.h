#pragma once

#include "core/memory/big_vector.h"
#include "core/memory/prefetch.h"
#include "core/world/cell_mask.h"
#include "core/world/move_map.h"

#include <cstdint>
#include <stop_token>

namespace pathglass {

/// The connected parts of a set, numbered from 1 in reading order. Cells outside the set are in 0.
class Regions : public CellIndex {
public:
    /// On squares, joins cells by the first `directions` of kDirections. Once stopped, it leaves all in 0.
    Regions(const CellMask& mask, int directions, const std::stop_token& stop = {});

    enum class Join : std::uint8_t { EitherWay, BothWays };
    /// Joins cells by the map's moves and links. The set holds only free cells.
    Regions(const MoveMap& map, const CellMask& mask, Join join = Join::EitherWay, const std::stop_token& stop = {});
    explicit Regions(const MoveMap& map, Join join = Join::EitherWay, const std::stop_token& stop = {})
        : Regions(map, CellMask::freeCells(map.walkable()), join, stop) {}

    int count() const { return static_cast<int>(sizes_.size()) - 1; }
    int at(int index) const { return labels_[index]; }
    int at(Cell cell) const { return at(indexOf(cell)); }
    [[gnu::always_inline]] void prefetchAt(Cell cell) const { prefetch(&labels_[indexOf(cell)]); }
    int sizeOf(int region) const { return sizes_[region]; }
    /// 0 if there are none.
    int largest() const { return static_cast<int>(std::ranges::max_element(sizes_) - sizes_.begin()); }
    std::optional<Cell> firstOfLargest() const;

private:
    void joinRuns(const CellMask& mask, int directions, const std::stop_token& stop);
    void spread(const MoveMap& map, const CellMask& mask, Join join, Cell seed);

    BigVector<int> labels_;
    std::vector<int> sizes_{0};
};

} // namespace pathglass

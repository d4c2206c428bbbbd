#include "core/search/engine/landmarks.h"

#include <limits>
#include <numeric>
#include <utility>

namespace pathglass {
namespace {

Cost commonFactor(const Topology& topology) {
    const Grid& grid = topology.walkable();
    CellCost ofTerrains = 0;
    for (TerrainId id = 0; const Terrain& terrain : grid.palette()) {
        ofTerrains = grid.count(id++) > 0 ? std::gcd(ofTerrains, terrain.cellCost) : ofTerrains;
    }
    const Lengths lengths = topology.rules().lengths();
    Cost factor = std::gcd(lengths.straight, lengths.diagonal) * ofTerrains;
    for (const Link& link : grid.links()) {
        factor = std::gcd(factor, topology.costOf(link));
    }
    return factor;
}

} // namespace

Landmarks::Landmarks(const Topology& topology, Cell seed, int wanted, const CostsOf& flood)
    : bounds_(topology.walkable().bounds()), unit_(commonFactor(topology)) {
    const CellRect bounds = bounds_;
    const bool directed = topology.isDirected() || !topology.costRange().uniform();
    // The largest maps get fewer landmarks, to keep the table to about this many costs.
    constexpr std::size_t kMostCosts = std::size_t{1} << 25U;
    const std::size_t cells = static_cast<std::size_t>(bounds.width) * bounds.height;
    const std::size_t room = kMostCosts / cells / (directed ? 2 : 1);
    const std::size_t count = std::cmp_greater_equal(room, wanted) ? wanted : std::clamp<std::size_t>(room, 1, kUsual);
    toOffset_ = directed ? count : 0;
    stride_ = count + toOffset_;
    count < kUsual ? costs_.resize(cells * stride_) : packed_.resize(cells * stride_);
    standIns_.assign(stride_, kUnreachable);

    // Each goes as far as it can from those already placed.
    CostField nearest = flood(seed, false);
    for (std::size_t i = 0; i < count; ++i) {
        const auto farthest = static_cast<int>(std::ranges::max_element(nearest.values()) - nearest.values().begin());
        const Cell landmark = cells_.emplace_back(Cell{farthest % bounds.width, farthest / bounds.width});
        const CostField from = flood(landmark, false);
        store(from, i, topology.isDirected());
        if (directed) {
            store(flood(landmark, true), toOffset_ + i, topology.isDirected());
        }
        forEachCell(bounds, [&](Cell cell) {
            if (from[cell] != kUnreachable) {
                nearest[cell] = i == 0 ? from[cell] : std::min(nearest[cell], from[cell]);
            }
        });
    }
}

void Landmarks::widen() {
    costs_.resize(packed_.size());
    std::ranges::transform(packed_, costs_.begin(), [this](Cost units) { return units < 0 ? units : units * unit_; });
    packed_ = BigVector<std::int32_t>();
}

Cost Landmarks::wideBound(std::size_t from, std::size_t to) const {
    Cost best = 0;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        best = std::max(
            {best, costs_[to + i] - costs_[from + i], costs_[from + toOffset_ + i] - costs_[to + toOffset_ + i]});
    }
    return std::min(costs_[from], costs_[to]) < 0 ? 0 : best;
}

void Landmarks::store(const CostField& field, std::size_t column, bool oneWay) {
    // Past a ledge, some cells have no way to or from a landmark. Any cost above all the others keeps the bound sound.
    const Cost above = std::ranges::max(field.values()) + unit_;
    const Cost standIn = standIns_[column] = oneWay ? above : kUnreachable;
    if (!packed_.empty() && above / unit_ >= std::numeric_limits<std::int32_t>::max()) {
        widen();
    }
    for (const Cost found : field.values()) {
        const Cost cost = found == kUnreachable ? standIn : found;
        if (packed_.empty()) {
            costs_[column] = cost;
        } else {
            packed_[column] = static_cast<std::int32_t>(cost < 0 ? cost : cost / unit_);
        }
        column += stride_;
    }
}

Landmarks::Proof Landmarks::bestProof(Cell from, Cell to) const {
    Proof best{.landmark = cells_.front()};
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        for (const Proof& proof :
             {Proof{cells_[i], true, costAt(placeOf(from) + toOffset_ + i), costAt(placeOf(to) + toOffset_ + i)},
              Proof{cells_[i], false, costAt(placeOf(to) + i), costAt(placeOf(from) + i)}}) {
            if (proof.larger - proof.smaller > best.larger - best.smaller) {
                best = proof;
                best.cutOff = proof.larger == standIns_[i + (proof.towardsLandmark ? toOffset_ : 0)];
            }
        }
    }
    return best;
}

} // namespace pathglass

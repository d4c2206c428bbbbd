#include "core/edit/graph_tidying.h"

#include "core/edit/graph_layout.h"
#include "core/world/field.h"

#include <cmath>
#include <utility>

namespace pathglass {
namespace {

// Against these, an edge to the next slot counts 1.
constexpr double kCrossing = 5;
constexpr double kCoveredCost = 12;
constexpr double kPiercedNode = 40;
constexpr double kPullToCentre = 0.12; ///< a compact drawing can be shown larger

double cross(MapPoint a, MapPoint b) { return a.x * b.y - a.y * b.x; }

/// It is 1 between any two slots that touch.
double squaredSteps(MapPoint span) {
    const MapPoint steps{span.x / kNodePitch.x, span.y / kNodePitch.y};
    return steps.x * steps.x + 0.75 * steps.y * steps.y;
}

struct Stroke {
    MapPoint from;
    MapPoint to;

    MapPoint middle() const { return {(from.x + to.x) / 2, (from.y + to.y) / 2}; }
    bool parts(const Stroke& other) const {
        return cross(to - from, other.from - from) * cross(to - from, other.to - from) < 0;
    }
    /// Whether it passes through the box that reaches so far from a centre.
    bool meets(MapPoint centre, MapPoint reach) const {
        const MapPoint half{std::abs(to.x - from.x) / 2, std::abs(to.y - from.y) / 2};
        const MapPoint apart = centre - middle();
        return std::abs(apart.x) < half.x + reach.x && std::abs(apart.y) < half.y + reach.y &&
               std::abs(cross(to - from, apart)) < 2 * (reach.x * half.y + reach.y * half.x);
    }
};

class SlotTidier {
public:
    SlotTidier(const Neighbours& neighbours, CellRect room, std::vector<Cell>& taken)
        : taken_(taken), room_(room),
          centre_{kNodePitch.x * (room.width - 0.5) / 2, kNodePitch.y * (room.height - 1) / 2} {
        std::ranges::transform(taken, std::back_inserter(places_), placeOfSlot);
        for (int node = 0; node < std::ssize(neighbours); ++node) {
            for (const int other : neighbours[node]) {
                if (node < other) {
                    edges_.emplace_back(node, other);
                }
            }
        }
    }

    /// Returns whether the node moved.
    bool improve(int node) {
        constexpr int kReach = 2;
        const Cell home = taken_[node];
        const double alone = clutterOf(node, node);
        double bestGain = 1e-6;
        Cell best = home;
        forEachCell(room_.intersected({home.x - kReach, home.y - kReach, 2 * kReach + 1, 2 * kReach + 1}),
                    [&](Cell slot) {
                        const int other = nodeOn(slot).value_or(node);
                        const double before = other == node ? alone : clutterOf(node, other);
                        move(node, slot);
                        const double gain = before - clutterOf(node, other, before - bestGain);
                        move(node, home);
                        if (gain > bestGain) {
                            bestGain = gain;
                            best = slot;
                        }
                    });
        move(node, best);
        return best != home;
    }

    double clutter() const {
        double sum = 0;
        for (int node = 0; node < std::ssize(taken_); ++node) {
            sum += clutterOf(node, node) / 2;
        }
        return sum;
    }

private:
    using Ends = std::pair<int, int>;

    std::optional<int> nodeOn(Cell slot) const {
        const auto found = std::ranges::find(taken_, slot);
        return found != taken_.end() ? std::optional(static_cast<int>(found - taken_.begin())) : std::nullopt;
    }

    /// A node that stands there takes this one's slot.
    void move(int node, Cell slot) {
        const int other = nodeOn(slot).value_or(node);
        taken_[other] = taken_[node];
        places_[other] = places_[node];
        taken_[node] = slot;
        places_[node] = placeOfSlot(slot);
    }

    Stroke strokeOf(Ends edge) const { return {places_[edge.first], places_[edge.second]}; }

    double pullOn(int node) const { return kPullToCentre * squaredSteps(places_[node] - centre_); }

    double piercing(Ends edge, int node) const {
        constexpr MapPoint kReach{kNodeSize.x / 2 + 0.3, kNodeSize.y / 2 + 0.3};
        return node != edge.first && node != edge.second && strokeOf(edge).meets(places_[node], kReach) ? kPiercedNode
                                                                                                        : 0;
    }

    static double clash(const Stroke& one, const Stroke& other) {
        constexpr MapPoint kCostReach{0.4, 0.3};
        return (one.parts(other) && other.parts(one) ? kCrossing : 0) +
               (one.meets(other.middle(), kCostReach) || other.meets(one.middle(), kCostReach) ? kCoveredCost : 0);
    }

    /// All that depends on where these two nodes are. It stops counting once it is past `enough`.
    double clutterOf(int node, int partner, double enough = HUGE_VAL) const {
        const auto moves = [&](Ends edge) {
            return edge.first == node || edge.second == node || edge.first == partner || edge.second == partner;
        };
        double sum = pullOn(node) + (partner != node ? pullOn(partner) : 0);
        for (const Ends& edge : edges_) {
            if (moves(edge)) {
                sum += squaredSteps(places_[edge.first] - places_[edge.second]);
            } else {
                sum += piercing(edge, node) + (partner != node ? piercing(edge, partner) : 0);
            }
        }
        for (auto edge = edges_.begin(); edge != edges_.end() && sum < enough; ++edge) {
            if (!moves(*edge)) {
                continue;
            }
            for (int other = 0; other < std::ssize(places_); ++other) {
                sum += piercing(*edge, other);
            }
            const Stroke stroke = strokeOf(*edge);
            for (const Ends& other : edges_) {
                sum += other < *edge || !moves(other) ? clash(stroke, strokeOf(other)) : 0;
            }
        }
        return sum;
    }

    std::vector<Cell>& taken_;
    CellRect room_;
    MapPoint centre_;
    std::vector<MapPoint> places_;
    std::vector<Ends> edges_;
};

} // namespace

MapPoint placeOfSlot(Cell slot) {
    return {kNodePitch.x * (slot.x + (slot.y % 2 != 0 ? 0.5 : 0)), kNodePitch.y * slot.y};
}

double tidySlots(const Neighbours& neighbours, CellRect room, std::vector<Cell>& taken) {
    constexpr int kMostRounds = 6;
    SlotTidier tidier(neighbours, room, taken);
    bool moved = true;
    for (int round = 0; round < kMostRounds && std::exchange(moved, false); ++round) {
        for (int node = 0; node < std::ssize(taken); ++node) {
            moved = tidier.improve(node) || moved;
        }
    }
    return tidier.clutter();
}

} // namespace pathglass

#include "core/edit/graph_layout.h"

#include "core/edit/graph_tidying.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace pathglass {
namespace {

/// A set of nodes that no edge leaves, with a slot for each.
struct GraphIsland {
    std::vector<int> nodes{};
    Neighbours neighbours{}; ///< by place in `nodes`
    std::vector<Cell> taken{};
    Cell size{};
};

/// The island of `first` comes first, and begins with it.
std::vector<GraphIsland> islandsOf(int count, std::span<const Graph::Edge> edges, int first) {
    Neighbours all(count);
    for (const Graph::Edge& edge : edges) {
        all[edge.from].push_back(edge.to);
        all[edge.to].push_back(edge.from);
    }
    std::vector<GraphIsland> islands;
    std::vector<int> placeOf(count, -1);
    for (int tried = 0; tried < count; ++tried) {
        const int seed = (first + tried) % count;
        if (placeOf[seed] >= 0) {
            continue;
        }
        GraphIsland& island = islands.emplace_back(GraphIsland{{seed}});
        placeOf[seed] = 0;
        for (int next = 0; next < std::ssize(island.nodes); ++next) {
            std::vector<int> near;
            for (const int other : all[island.nodes[next]]) {
                if (placeOf[other] < 0) {
                    placeOf[other] = static_cast<int>(island.nodes.size());
                    island.nodes.push_back(other);
                }
                near.push_back(placeOf[other]);
            }
            std::ranges::sort(near);
            near.erase(std::unique(near.begin(), near.end()), near.end());
            std::erase(near, next);
            island.neighbours.push_back(std::move(near));
        }
    }
    return islands;
}

/// Gives each node a slot of its own near where it wants to be, by halving the room. A half that is too full passes its
/// nearest nodes to the other.
void seat(std::span<int> nodes, CellRect room, std::span<const MapPoint> wanted, std::vector<Cell>& taken) {
    if (nodes.empty()) {
        return;
    }
    if (room.width * room.height == 1) {
        taken[nodes.front()] = room.corner();
        return;
    }
    const bool across = room.width >= room.height;
    CellRect low = room;
    (across ? low.width : low.height) /= 2;
    const CellRect high = across ? CellRect{low.endX(), room.y, room.width - low.width, room.height}
                                 : CellRect{room.x, low.endY(), room.width, room.height - low.height};
    const auto along = [&](int node) { return across ? wanted[node].x : wanted[node].y; };
    const auto inLow =
        std::ranges::count_if(nodes, [&](int node) { return along(node) < (across ? high.x : high.y) - 0.5; });
    const int split = std::clamp(static_cast<int>(inLow), static_cast<int>(nodes.size()) - high.width * high.height,
                                 low.width * low.height);
    std::ranges::nth_element(nodes, nodes.begin() + split, {}, [&](int node) { return std::pair(along(node), node); });
    seat(nodes.first(split), low, wanted, taken);
    seat(nodes.subspan(split), high, wanted, taken);
}

/// Turns a sketch into columns and rows, with its first node to the left and its second above. Returns the room.
CellRect fitToRoom(std::vector<MapPoint>& places) {
    const double side = std::sqrt(static_cast<double>(places.size()));
    const auto fit = [&](double MapPoint::* along, std::size_t early, double stretch, double least, double most) {
        const auto [low, high] = std::ranges::minmax(places, {}, along);
        const double span = std::max(high.*along - low.*along, 1e-9);
        const double length = std::min(span * stretch, most);
        const double count = std::ceil(std::max(length, least)) + 1;
        const bool flips = places[std::min(early, places.size() - 1)].*along - low.*along > span / 2;
        for (MapPoint& place : places) {
            const double share = (place.*along - low.*along) / span - 0.5;
            place.*along = (count - 1) / 2 + (flips ? -share : share) * length;
        }
        return static_cast<int>(count);
    };
    const int rows = fit(&MapPoint::y, 1, 2 / std::numbers::sqrt3, side, 2.2 * side);
    const int columns = fit(&MapPoint::x, 0, 1, side, 1.5 * side);
    for (MapPoint& place : places) {
        place.x -= std::lround(place.y) % 2 != 0 ? 0.25 : -0.25;
    }
    return {0, 0, columns, rows};
}

/// Tidying takes time by the square of the edges, so `effort` is shared among the islands.
void arrange(GraphIsland& island, double effort) {
    constexpr double kMostAttempts = 6;
    const auto ends = static_cast<double>(std::transform_reduce(island.neighbours.begin(), island.neighbours.end(),
                                                                std::size_t{1}, std::plus(), std::ranges::size));
    const int tidied = ends > 3 ? static_cast<int>(std::min(effort / (ends * ends), kMostAttempts)) : 0;
    double least = HUGE_VAL;
    for (int attempt = 0; attempt < std::max(tidied, 1); ++attempt) {
        std::vector<MapPoint> wanted = sketchOf(island.neighbours, attempt);
        const CellRect room = fitToRoom(wanted);
        std::vector<int> nodes(wanted.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        std::vector<Cell> taken(wanted.size());
        seat(nodes, room, wanted, taken);
        if (const double clutter = tidied > 0 ? tidySlots(island.neighbours, room, taken) : 0; clutter < least) {
            least = clutter;
            island.taken = std::move(taken);
        }
    }
    const auto [left, right] = std::ranges::minmax(island.taken, {}, [](Cell slot) { return placeOfSlot(slot).x; });
    if (2 * placeOfSlot(island.taken.front()).x > placeOfSlot(left).x + placeOfSlot(right).x) {
        for (Cell& slot : island.taken) {
            slot.x = -slot.x - slot.y % 2;
        }
    }
    // Rows move only by twos, so that the same ones stay shifted.
    const Cell corner{std::ranges::min(island.taken, {}, &Cell::x).x,
                      std::ranges::min(island.taken, {}, &Cell::y).y / 2 * 2};
    for (Cell& slot : island.taken) {
        slot = slot - corner;
        island.size = {std::max(island.size.x, slot.x + 1), std::max(island.size.y, slot.y + 1)};
    }
}

} // namespace

std::vector<MapPoint> laidOut(int count, std::span<const Graph::Edge> edges, int first) {
    constexpr double kEffort = 60'000;
    std::vector<GraphIsland> islands = islandsOf(count, edges, first);
    int area = 0;
    for (GraphIsland& island : islands) {
        arrange(island, kEffort * static_cast<double>(island.nodes.size()) / count);
        area += island.size.x * island.size.y;
    }
    std::ranges::stable_sort(islands, std::greater(), [](const GraphIsland& island) { return island.size.y; });
    std::vector<MapPoint> places(count);
    const double shelfWidth = std::sqrt(area) + 1;
    Cell next;
    int shelfHeight = 0;
    for (const GraphIsland& island : islands) {
        if (next.x > 0 && next.x + island.size.x > shelfWidth) {
            next = {0, next.y + std::exchange(shelfHeight, 0)};
        }
        for (std::size_t node = 0; node < island.nodes.size(); ++node) {
            places[island.nodes[node]] =
                placeOfSlot(island.taken[node]) + MapPoint{next.x * kNodePitch.x, next.y * kNodePitch.y};
        }
        next.x += island.size.x;
        shelfHeight = std::max(shelfHeight, island.size.y);
    }
    return places;
}

std::vector<MapPoint> withPlacesForAll(std::span<const std::optional<MapPoint>> places,
                                       std::span<const Graph::Edge> edges, int first) {
    std::vector<int> looseIndex;
    int loose = 0;
    std::optional<MapPoint> corner;
    for (const std::optional<MapPoint>& place : places) {
        looseIndex.push_back(place ? -1 : loose++);
        if (const MapPoint below = place.value_or(MapPoint{}) + MapPoint{0, kNodePitch.y}; place) {
            corner = {std::min(corner.value_or(below).x, below.x), std::max(corner.value_or(below).y, below.y)};
        }
    }
    std::vector<Graph::Edge> looseEdges;
    for (const Graph::Edge& edge : edges) {
        if (!places[edge.from] && !places[edge.to]) {
            looseEdges.push_back({looseIndex[edge.from], looseIndex[edge.to]});
        }
    }
    const std::vector<MapPoint> laid = laidOut(loose, looseEdges, loose > 0 ? std::max(looseIndex[first], 0) : 0);
    std::vector<MapPoint> all;
    all.reserve(places.size());
    for (std::size_t node = 0; node < places.size(); ++node) {
        all.push_back(places[node] ? *places[node] : laid[looseIndex[node]] + corner.value_or(MapPoint{}));
    }
    return all;
}

double roomyScale(std::span<const MapPoint> places) {
    constexpr std::size_t kMostSampled = 100;
    std::vector<double> gaps; // to the nearest other node, in pitches
    for (std::size_t node = 0; node < places.size() && places.size() > 1; node += 1 + places.size() / kMostSampled) {
        double& gap = gaps.emplace_back(HUGE_VAL);
        for (std::size_t other = 0; other < places.size(); ++other) {
            const MapPoint offset = places[other] - places[node];
            gap = other == node
                      ? gap
                      : std::min(gap, std::max(std::abs(offset.x) / kNodePitch.x, std::abs(offset.y) / kNodePitch.y));
        }
    }
    if (gaps.empty()) {
        return 1;
    }
    std::ranges::sort(gaps);
    // The usual gap becomes nearly a pitch. A close pair may widen that, but not without end.
    const double usual = gaps[gaps.size() / 2];
    return usual < 1e-9 ? 0 : std::clamp(0.65 / std::max(gaps.front(), 1e-9), 0.85 / usual, 2 / usual);
}

} // namespace pathglass

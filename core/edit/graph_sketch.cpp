#include "core/edit/graph_sketch.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace pathglass {
namespace {

using Column = std::vector<double>;

/// Above this, knowing the distance between every two nodes costs too much.
constexpr std::size_t kMostRelaxed = 150;

Column hopsFrom(const Neighbours& neighbours, int source) {
    Column hops(neighbours.size(), -1);
    hops[source] = 0;
    std::vector<int> queue{source};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int other : neighbours[queue[next]]) {
            if (hops[other] < 0) {
                hops[other] = hops[queue[next]] + 1;
                queue.push_back(other);
            }
        }
    }
    return hops;
}

double dot(const Column& a, const Column& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

/// Squared distances from a few nodes that lie far apart, centred both ways.
std::vector<Column> pivotColumns(const Neighbours& neighbours) {
    constexpr std::size_t kPivots = 24;
    const std::size_t count = neighbours.size();
    std::vector<Column> columns;
    Column nearest(count, static_cast<double>(count));
    Column means(count);
    while (columns.size() < std::min(count, kPivots)) {
        Column column = hopsFrom(neighbours, static_cast<int>(std::ranges::max_element(nearest) - nearest.begin()));
        const double mean = dot(column, column) / static_cast<double>(count);
        for (std::size_t node = 0; node < count; ++node) {
            nearest[node] = std::min(nearest[node], column[node]);
            column[node] = column[node] * column[node] - mean;
            means[node] += column[node] / static_cast<double>(std::min(count, kPivots));
        }
        columns.push_back(std::move(column));
    }
    for (Column& column : columns) {
        std::ranges::transform(column, means, column.begin(), std::minus());
    }
    return columns;
}

/// Brandes and Pich's pivot scaling: the two directions in which the columns vary most.
std::vector<MapPoint> scaledFromPivots(const Neighbours& neighbours) {
    const std::vector<Column> columns = pivotColumns(neighbours);
    std::vector<Column> products;
    for (const Column& column : columns) {
        std::ranges::transform(columns, std::back_inserter(products.emplace_back()),
                               [&](const Column& other) { return dot(column, other); });
    }
    std::vector<MapPoint> places(neighbours.size());
    Column before(columns.size());
    for (const auto along : {&MapPoint::x, &MapPoint::y}) {
        Column axis(columns.size());
        std::ranges::generate(
            axis, [turn = along == &MapPoint::x ? 1.0 : 2.5, at = 0]() mutable { return std::sin(turn * ++at); });
        double strength = 0;
        for (int round = 0; round < 60; ++round) {
            const double shared = dot(axis, before);
            std::ranges::transform(axis, before, axis.begin(),
                                   [&](double own, double other) { return own - shared * other; });
            Column next(axis.size());
            std::ranges::transform(products, next.begin(), [&](const Column& row) { return dot(row, axis); });
            strength = std::max(std::sqrt(dot(next, next)), 1e-9);
            std::ranges::transform(next, axis.begin(), [&](double part) { return part / strength; });
        }
        for (std::size_t pivot = 0; pivot < columns.size(); ++pivot) {
            for (std::size_t node = 0; node < places.size(); ++node) {
                places[node].*along += columns[pivot][node] * axis[pivot] / std::pow(strength, 0.25);
            }
        }
        before = axis;
    }
    return places;
}

double lengthOf(MapPoint offset) { return std::sqrt(offset.x * offset.x + offset.y * offset.y); }

void scaleToUnitEdges(const Neighbours& neighbours, std::vector<MapPoint>& places) {
    double length = 0;
    double edges = 0;
    for (std::size_t node = 0; node < places.size(); ++node) {
        for (const int other : neighbours[node]) {
            length += lengthOf(places[node] - places[other]);
            ++edges;
        }
    }
    const double scale = length > 1e-9 ? edges / length : 1;
    for (MapPoint& place : places) {
        place = {place.x * scale, place.y * scale};
    }
}

/// Stress majorisation: moves each node to where its distances to all others best match the hops to them.
void relax(const Neighbours& neighbours, std::vector<MapPoint>& places) {
    std::vector<Column> hops;
    hops.reserve(places.size());
    for (int node = 0; node < std::ssize(places); ++node) {
        hops.push_back(hopsFrom(neighbours, node));
    }
    for (int round = 0; round < 40; ++round) {
        for (std::size_t node = 0; node < places.size(); ++node) {
            MapPoint sum;
            double weights = 0;
            for (std::size_t other = 0; other < places.size(); ++other) {
                if (const double wanted = hops[node][other]; wanted > 0) {
                    const MapPoint offset = places[node] - places[other];
                    const double stretch = wanted / std::max(lengthOf(offset), 1e-9);
                    const double weight = 1 / (wanted * wanted);
                    sum.x += weight * (places[other].x + stretch * offset.x);
                    sum.y += weight * (places[other].y + stretch * offset.y);
                    weights += weight;
                }
            }
            places[node] = {sum.x / weights, sum.y / weights};
        }
    }
}

void turnLongSideAcross(std::vector<MapPoint>& places) {
    const MapPoint sum = std::accumulate(places.begin(), places.end(), MapPoint{});
    const MapPoint centre{sum.x / static_cast<double>(places.size()), sum.y / static_cast<double>(places.size())};
    MapPoint moment;
    for (MapPoint& place : places) {
        place = place - centre;
        moment = moment + MapPoint{place.x * place.x - place.y * place.y, 2 * place.x * place.y};
    }
    const double angle = std::atan2(moment.y, moment.x) / 2;
    for (MapPoint& place : places) {
        place = {place.x * std::cos(angle) + place.y * std::sin(angle),
                 place.y * std::cos(angle) - place.x * std::sin(angle)};
    }
}

} // namespace

std::vector<MapPoint> sketchOf(const Neighbours& neighbours, int attempt) {
    if (neighbours.size() < 3) {
        std::vector<MapPoint> pair{{0, 0}, {1, 0}};
        pair.resize(neighbours.size());
        return pair;
    }
    std::vector<MapPoint> places = scaledFromPivots(neighbours);
    scaleToUnitEdges(neighbours, places);
    if (places.size() <= kMostRelaxed) {
        std::minstd_rand random(attempt + 1);
        const auto shake = [&] { return (static_cast<double>(random() % 1000) / 1000 - 0.5) * (0.1 + attempt); };
        for (MapPoint& place : places) {
            place = place + MapPoint{shake(), shake()};
        }
        relax(neighbours, places);
        turnLongSideAcross(places);
    }
    return places;
}

} // namespace pathglass

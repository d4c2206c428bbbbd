#pragma once

namespace pathglass {

/// A place in a drawing of a map, from its top left. Whatever its shape, a cell has an area of 1.
struct MapPoint {
    double x = 0;
    double y = 0;

    friend constexpr MapPoint operator+(MapPoint a, MapPoint b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr MapPoint operator-(MapPoint a, MapPoint b) { return {a.x - b.x, a.y - b.y}; }
    friend bool operator==(MapPoint, MapPoint) = default;
};

} // namespace pathglass

#pragma once

#include "core/formats/json_value.h"
#include "core/world/placement.h"

#include <QSet>

namespace pathglass {

// What a map has beyond its terrains, as documents and plain JSON both hold it.

/// An object's "width" and "height", within the size limit.
std::pair<int, int> readSize(const JsonValue& object);

Placement readPlacement(const JsonValue& world);
QJsonObject toJson(const Placement& placement);

/// A square one if it is absent.
Lattice readLattice(const JsonValue& object);
/// Empty for a square one.
QJsonObject toJson(const Lattice& lattice);
/// `[x, y, toX, toY]`. Fails, naming the move, unless its cells are on the grid and share a side.
BarredMove readBarredMove(const JsonValue& entry, const Grid& grid);
QJsonArray toJson(BarredMove move);
/// `{from, to, cost}`. Fails, naming the link, unless it joins two cells within `bounds`.
Link readLink(const JsonValue& entry, CellRect bounds);
QJsonObject toJson(const Link& link);
/// `{name, size}`. Its name must not be among those given, and joins them.
UnitType readUnitType(const JsonValue& entry, QSet<QString>& names);

/// The same move anywhere, on the grid or off it.
BarredMove readAnyMove(const JsonValue& entry);
/// Fails, naming the move, unless the grid can bar it.
void checkBarredMove(const JsonValue& place, BarredMove move, const Grid& grid);

} // namespace pathglass

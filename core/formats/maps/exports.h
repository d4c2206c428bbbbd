#pragma once

#include "core/formats/encoded.h"

// The formats that are read as levels. What they write reopens with no options.
namespace pathglass {

/// One tile per terrain, with the tileset's picture as a companion.
Encoded writeTmx(const Project& project, const QString& path);
/// 0 for plain ground, 1 for a wall, and otherwise the cost.
Encoded writeCsv(const Project& project, const QString& path = {});
/// A black or white pixel per cell.
Encoded writePng(const Project& project, const QString& path = {});
/// Flat arrays for a game engine, with the active query's path in world coordinates.
Encoded writePlainJson(const Project& project, const QString& path = {});

} // namespace pathglass

#pragma once

#include "core/formats/encoded.h"

namespace pathglass {

/// Whether the project is linked to a Tiled map, which withPaintedLayer needs.
bool linksTiledMap(const Project& project);

/// A copy of the linked Tiled map, to be saved at `path`, with one more layer: objects for the cells, thin walls,
/// ledges and links that were drawn here. Throws InputError.
Encoded withPaintedLayer(const Project& project, const QString& path);

} // namespace pathglass

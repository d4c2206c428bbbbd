#include "core/formats/levels/level.h"

namespace pathglass {

bool Level::takesColliderBox() const {
    return std::ranges::any_of(sources, [](const LevelSource& source) {
        return source.kind == SourceKind::ObjectLayer || source.kind == SourceKind::TileShapes;
    });
}

QStringList Level::layerNames() const {
    QStringList names;
    for (const LevelLayer& layer : layers) {
        if (!layer.wallSource.isEmpty()) {
            names.append(layer.name);
        }
    }
    return names;
}

} // namespace pathglass

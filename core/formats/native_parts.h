#pragma once

#include "core/formats/json_value.h"
#include "core/formats/levels/import_mapping.h"

#include <QJsonObject>

namespace pathglass {

/// An object's "width" and "height", within the size limit.
std::pair<int, int> readSize(const JsonValue& object);

Placement readPlacement(const JsonValue& world);
QJsonObject toJson(const Placement& placement);

/// The "level" object of the .pathglass file at `documentPath`, whose map is `grid`.
LevelLink readLevelLink(const JsonValue& object, const Grid& grid, const QString& documentPath);
QJsonObject toJson(const LevelLink& link, const Grid& grid, const QString& documentPath);

} // namespace pathglass

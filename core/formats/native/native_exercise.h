#pragma once

#include "core/document/exercise.h"
#include "core/formats/json_value.h"

namespace pathglass {

/// A page's question or task in a .pathglass file. One that nobody could get right is an error.
Exercise readExercise(const JsonValue& entry);
QJsonObject toJson(const Exercise& exercise);

} // namespace pathglass

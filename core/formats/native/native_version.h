#pragma once

#include <QJsonObject>

namespace pathglass {

/// The newest format, which holds whatever the released readers of versions 1 to 3 do not know.
constexpr int kNativeVersion = 4;

/// The oldest format whose readers would neither refuse nor lose anything in this document.
int lowestVersionOf(const QJsonObject& document);

} // namespace pathglass

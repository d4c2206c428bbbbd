#pragma once

#include "widgets/export/web/web_book.h"

#include <QJsonObject>

namespace pathglass {

/// A page's question, with what to say to each choice or to each of `cells`. A task needs a new search, so it is only
/// described.
QJsonObject exerciseJson(const WebPage& page, std::span<const Cell> cells);

} // namespace pathglass

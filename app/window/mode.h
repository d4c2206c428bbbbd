#pragma once

#include <cstdint>

namespace pathglass {

/// What a tab shows of its document.
enum class Mode : std::uint8_t { Search, Play };

} // namespace pathglass

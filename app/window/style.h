#pragma once

#include <cstdint>

namespace pathglass {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Sets the application's font, palette and style sheet, and remembers the choice.
void setAppearance(Appearance appearance);
Appearance currentAppearance();

} // namespace pathglass

#pragma once

#include <cstdint>

namespace pathglass {

enum class CellNames : std::uint8_t { XY, RowColumn, A1, YUp };
/// G and the open list, or g(n) and the frontier.
enum class Vocabulary : std::uint8_t { Plain, Textbook };

/// How a search is written down. It changes no step of it.
struct Notation {
    CellNames cellNames = CellNames::XY;
    Vocabulary vocabulary = Vocabulary::Plain;

    friend bool operator==(Notation, Notation) = default;
};

} // namespace pathglass

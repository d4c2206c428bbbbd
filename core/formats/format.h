#pragma once

#include "core/formats/encoded.h"
#include "core/formats/loaded.h"

namespace pathglass {

struct Level;

/// One line of the catalogue of formats. Its functions throw InputError.
struct Format {
    QString name;
    QStringList suffixes; ///< lower case, the usual one first
    Loaded (*read)(const SourceFile& file) = nullptr;
    Encoded (*write)(const Project& project, const QString& path) = nullptr;
    /// Set for a format that needs a mapping; `read` then guesses one.
    Level (*readLevel)(const SourceFile& file, const QString& name) = nullptr;
    enum class Worlds : std::uint8_t { Maps, Graphs, Both } worlds = Worlds::Maps;

    bool writes(const Grid& grid) const {
        return write != nullptr && worlds != (grid.graph() != nullptr ? Worlds::Maps : Worlds::Graphs);
    }
};

} // namespace pathglass

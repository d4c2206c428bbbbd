#pragma once

#include "core/document/project.h"
#include "core/formats/source_file.h"

#include <QStringList>

namespace pathglass {

/// Why a document's map or queries may not be what its author meant.
struct Doubt {
    enum class Kind : std::uint8_t { Damaged, LevelUnreadable, LinkNotFollowed };

    Kind kind = Kind::Damaged;
    QString text{};      ///< one of the remarks
    QStringList files{}; ///< for LinkNotFollowed: those that are out of reach
};

/// What reading a file gave.
struct Loaded {
    Project project;
    QStringList remarks{};   ///< what was guessed or left out, in sentences for the user
    bool rewritable = false; ///< writing the project back in this format keeps all that the file held
    QStringList layers{};
    QStringList levels{};
    QStringList sources{}; ///< files that it was made from and holds only part of, such as a level and its pictures
    std::optional<Doubt> doubt{};
};

} // namespace pathglass

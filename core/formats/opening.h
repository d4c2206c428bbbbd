#pragma once

#include "core/formats/encoded.h"
#include "core/formats/levels/level.h"
#include "core/formats/loaded.h"
#include "core/formats/reach.h"

namespace pathglass {

/// How the user wants a file opened.
struct Opening {
    ImportOptions import{};
    std::optional<ImportMapping> mapping{}; ///< a saved one, for a level; `import` replaces its values
    bool followLinks = false;               ///< also those that leave the document's folder and repository
    std::optional<Reach> reach{};           ///< in place of that folder and repository

    Reach reachFrom(const QString& path) const { return followLinks ? Reach() : reach.value_or(Reach::around(path)); }
};

/// As load(), but a linked document catches up with its level, or else stays as it was saved and has a doubt.
Loaded openFile(const QString& path, const Opening& opening = {});
/// A new project from a level that has been read.
Loaded openLevel(const Level& level, const Opening& opening);

/// Throws OutOfReach if the level, or anything that it brings in, is out of reach.
Level readLinkedLevel(const LevelLink& link, const Reach& reach);

/// As encode(), but leaves out a link that would be followed unasked from `path` although it leads to `withheld`,
/// which the user has not agreed to read.
Encoded encodeWithheld(Project project, const QString& path, const QStringList& withheld);

} // namespace pathglass

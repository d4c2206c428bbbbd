#pragma once

#include "core/formats/levels/level_sources.h"
#include "core/formats/loaded.h"

// From a Level (see readLevel in catalogue.h) to a project. Whatever is wrong throws InputError.
namespace pathglass {

struct Guess {
    ImportMapping mapping;
    QStringList sentences{}; ///< what was guessed
};

Guess guessMapping(const Level& level, const ImportOptions& options = {});
/// What the user chose in a mapping, as far as it applies to this level. Guessing under these options gives the
/// mapping back if the level is unchanged, and otherwise what a fresh import would, but for those choices.
ImportOptions chosenIn(const ImportMapping& mapping, const Level& level);

ImportedMap applyMapping(const Level& level, const ImportMapping& mapping);
/// A sentence for the user if the grid is all plain ground or all wall.
std::optional<QString> emptinessWarning(const Grid& grid);

/// A new project, linked to the level. Its remarks hold the level's and any emptinessWarning.
Loaded importLevel(const Level& level, const ImportMapping& mapping);
/// The same under the guessed mapping. Its remarks begin with what was guessed.
Loaded importGuessing(const Level& level, const ImportOptions& options);

/// A linked project on the level as it is now, under its link's mapping (change that first to map it
/// anew). The user's own cells, palette, pins and bounds stay. If nothing changed, the
/// project comes back equal.
Loaded reimport(const Project& project, const Level& level);

constexpr int kMaxArtSide = 4096;

struct LevelArt {
    QImage image{}; ///< null if there is none
    QStringList remarks{};
};

/// From a frame's cell space to the pixels of its art.
QTransform cellsToArt(const Level& level, const LevelFrame& frame, QSize art);
/// The level's own pictures as its editor shows them, covering exactly the box round the Layout of the map that
/// applyMapping gives. Square cells get a whole number of pixels each. Reads the picture files; those that fail are
/// only remarked on.
LevelArt paintArt(const Level& level, const ImportMapping& mapping);

} // namespace pathglass

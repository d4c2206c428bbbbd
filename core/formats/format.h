#pragma once

#include "core/document/project.h"
#include "core/formats/output_file.h"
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

/// A file that belongs in the same folder as another.
struct Companion {
    QString name;
    QByteArray bytes;
};

/// What a project would look like in one format.
struct Encoded {
    QByteArray bytes;
    QStringList dropped{}; ///< what the format cannot hold, as noun phrases
    QList<Companion> companions{};
};

/// Writes the file and its companions, each whole or not at all. A companion never replaces a
/// different file. Throws InputError.
void save(const Encoded& encoded, const QString& path);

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

/// The parts of a project beyond its walls, which a format may or may not hold.
struct Holds {
    bool costs = false;
    bool terrainNames = false;
    bool startAndGoal = false;
    bool allQueries = false;
    bool placement = false;
    bool lattice = false;
    bool isometric = false;
    bool barredMoves = false;
    bool links = false;
    bool unitTypes = false;
    bool severalGoals = false;
    bool guesses = false;
};

/// The whole of a map or graph, with its ends: all but the names and unit types that go with terrains.
constexpr Holds kHoldsWorld{.costs = true,
                            .startAndGoal = true,
                            .placement = true,
                            .lattice = true,
                            .isometric = true,
                            .barredMoves = true,
                            .links = true,
                            .severalGoals = true,
                            .guesses = true};

/// Names each part that the project has and such a format lacks.
QStringList droppedParts(const Project& project, Holds holds);
/// What a format drops if it can mark only cells of the map.
QStringList endsOffTheMap(const Project& project);

} // namespace pathglass

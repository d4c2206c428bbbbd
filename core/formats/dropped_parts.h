#pragma once

#include "core/document/project.h"

#include <QStringList>

namespace pathglass {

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

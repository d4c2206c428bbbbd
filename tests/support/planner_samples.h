#pragma once

#include "core/methods/guarantee.h"
#include "core/world/field.h"
#include "tests/support/fixtures.h"

namespace pathglass {

/// A random map and settings for this algorithm, changed until the catalogue accepts them.
inline Project servedProject(std::mt19937& random, Algorithm algorithm, int longestSide) {
    for (;;) {
        Project project = randomProject(random, longestSide);
        Settings& settings = project.settings = randomSettings(random);
        settings.algorithm = algorithm;
        if (const int pick = randomInt(random, 0, 3); pick < 2) {
            settings.heuristic = pick == 0 ? Heuristic::Auto : Heuristic::Landmarks;
        }
        settings.smoothing = static_cast<Smoothing>(randomInt(random, 0, 3));
        settings.clusterSize = randomInt(random, kMinClusterSize, 9);
        settings.maxSteps = settings.traits().deepens ? std::optional(200) : settings.maxSteps;
        if (!refusalOf(settings, project.grid)) {
            return project;
        }
    }
}

/// Changes a few cells to terrains that the map has, and sometimes moves the start.
inline void editAtRandom(std::mt19937& random, Project& project, const std::vector<Cell>& path) {
    Grid& grid = project.grid;
    const auto anyCell = [&] {
        return path.empty() || randomInt(random, 0, 1) == 0
                   ? Cell{randomInt(random, 0, grid.width() - 1), randomInt(random, 0, grid.height() - 1)}
                   : path[randomInt(random, 0, static_cast<int>(path.size()) - 1)];
    };
    for (int left = randomInt(random, 0, 3); left > 0; --left) {
        grid.set(anyCell(), static_cast<TerrainId>(randomInt(random, 0, static_cast<int>(grid.palette().size()) - 1)));
    }
    if (randomInt(random, 0, 3) == 0) {
        project.query().start = anyCell();
    }
}

inline void addAlgorithmRows() {
    QTest::addColumn<int>("number");
    for (const Algorithm algorithm : kAlgorithms) {
        QTest::newRow(methodOf(algorithm).name) << static_cast<int>(algorithm);
    }
}

} // namespace pathglass

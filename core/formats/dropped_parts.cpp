#include "core/formats/dropped_parts.h"

#include "core/formats/input_error.h"

namespace pathglass {

QStringList droppedParts(const Project& project, Holds holds) {
    const Grid& grid = project.grid;
    bool costs = false;
    bool terrainNames = false;
    for (std::size_t id = kWall + 1; id < grid.palette().size(); ++id) {
        if (const Terrain& terrain = grid.palette()[id]; grid.count(static_cast<TerrainId>(id)) > 0) {
            costs = costs || terrain.cellCost != kPlainToll;
            terrainNames =
                terrainNames || !terrain.name.empty() || terrain.colour != Terrain::costing(terrain.cellCost).colour;
        }
    }
    const Query& query = project.query();
    QStringList dropped;
    const auto drop = [&](bool lost, const QString& part) {
        if (lost) {
            dropped.append(part);
        }
    };
    drop(grid.lattice().isHex() && !holds.lattice, Text::tr("hexes (the cells become squares)"));
    drop(grid.lattice().tiling == Tiling::Staggered && !holds.lattice,
         Text::tr("the staggered rows (the cells become squares)"));
    drop(grid.barredCount() > 0 && !holds.barredMoves, Text::tr("thin walls and ledges"));
    drop(!grid.links().empty() && !holds.links, Text::tr("links, such as teleporters"));
    drop(!grid.unitTypes().empty() && !holds.unitTypes, Text::tr("unit types and their costs"));
    const auto hasGuess = [](const Graph::Node& node) { return node.guess != 0; };
    drop(!holds.guesses && (grid.graph() != nullptr ? std::ranges::any_of(grid.graph()->nodes(), hasGuess)
                                                    : !grid.typedGuesses().empty()),
         Text::tr("the typed H"));
    drop(costs && !holds.costs, Text::tr("terrain costs"));
    drop(terrainNames && !holds.terrainNames, Text::tr("terrain names and colours"));
    drop((query.start || query.goal) && !holds.startAndGoal, Text::tr("the start and goal"));
    const auto hasMoreGoals = [](const Query& each) { return !each.moreGoals.isEmpty(); };
    drop(holds.startAndGoal && !holds.severalGoals &&
             (holds.allQueries ? std::ranges::any_of(project.queries, hasMoreGoals) : hasMoreGoals(query)),
         Text::tr("every goal but the first"));
    drop(query.isRange() && !holds.allQueries, Text::tr("the budget of the movement range"));
    drop((project.queries.size() > 1 || !query.name.isEmpty() || (query.budget && !query.isRange())) &&
             !holds.allQueries,
         Text::tr("the list of queries"));
    const Placement& world = project.placement;
    drop(Placement{world.cellWidth, world.cellHeight, world.origin, world.yUp} != Placement{} && !holds.placement,
         Text::tr("the cell size and origin"));
    drop(world.isometric && grid.lattice().isSquare() && !holds.isometric, Text::tr("the isometric view"));
    drop(project.settings != Settings{} || !project.comparisons.isEmpty(), Text::tr("the search settings"));
    drop(!project.notes.isEmpty(), Text::tr("notes"));
    drop(!project.bookmarks.isEmpty(), Text::tr("bookmarks"));
    drop(!project.annotations.isEmpty(), Text::tr("annotations"));
    drop(!project.slides.isEmpty(), Text::tr("the storyboard"));
    drop(project.play != PlayScene{}, Text::tr("the play scene"));
    drop(project.level.has_value(), Text::tr("the imported level's own art, layers and objects, and the link to it"));
    return dropped;
}

QStringList endsOffTheMap(const Project& project) {
    const auto off = [&](std::optional<Cell> end) { return end && !project.grid.contains(*end); };
    return off(project.query().start) || std::ranges::any_of(project.query().goals(), off)
               ? QStringList{Text::tr("a start or goal outside the map")}
               : QStringList();
}

} // namespace pathglass

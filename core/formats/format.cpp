#include "core/formats/format.h"

namespace pathglass {

QStringList droppedParts(const Project& project, Holds holds) {
    const Grid& grid = project.grid;
    bool costs = false;
    bool terrainNames = false;
    for (std::size_t id = kWall + 1; id < grid.palette().size(); ++id) {
        if (grid.count(static_cast<TerrainId>(id)) > 0) {
            costs = costs || grid.palette()[id].toll != kPlainToll;
            terrainNames = terrainNames || grid.palette()[id] != Terrain::costing(grid.palette()[id].toll);
        }
    }
    const Query& query = project.query();
    QStringList dropped;
    const auto drop = [&](bool lost, const QString& part) {
        if (lost) {
            dropped.append(part);
        }
    };
    drop(costs && !holds.costs, Text::tr("terrain costs"));
    drop(terrainNames && !holds.terrainNames, Text::tr("terrain names and colours"));
    drop((query.start || query.goal) && !holds.startAndGoal, Text::tr("the start and goal"));
    drop((project.queries.size() > 1 || !query.name.isEmpty() || query.budget) && !holds.allQueries,
         Text::tr("the list of queries"));
    drop(project.placement != Placement{} && !holds.placement, Text::tr("the cell size and origin"));
    drop(project.settings != Settings{} || !project.comparisons.isEmpty(), Text::tr("the search settings"));
    drop(!project.notes.isEmpty(), Text::tr("notes"));
    drop(!project.bookmarks.isEmpty(), Text::tr("bookmarks"));
    drop(!project.annotations.isEmpty(), Text::tr("annotations"));
    drop(!project.frames.isEmpty(), Text::tr("the storyboard"));
    return dropped;
}

} // namespace pathglass

#pragma once

#include "widgets/model/workspace.h"
#include "widgets/text/wording.h"

namespace pathglass {

struct PlayShot;

/// All that one picture of a map shows. The canvas and every export paint from this.
struct Scene {
    /// Without a snapshot, it is the bare map.
    Scene(Project shown, SnapshotPtr moment, Look how, OverlayPtr over = {});
    /// What the workspace is showing in one search.
    static Scene of(const Workspace& workspace, int searchIndex);
    /// A map without a search, for a run to be drawn on.
    static Scene of(const Project& project, const ViewState& view);

    const Grid& grid() const { return project.grid; }
    bool shows(Layer layer) const { return look.layers.testFlag(layer); }
    bool showsSearch() const {
        return snapshot && shows(Layer::Search) && !(overlay && overlay->hidesSearch) && explorers.empty();
    }
    bool showsArt() const { return art && !art->isNull() && project.level && shows(Layer::Art); }
    bool showsObjects() const { return project.level && shows(Layer::Objects); }
    /// Every cell within the budget has been found.
    bool showsRange() const {
        return snapshot && routeIsPath && snapshot->atEnd() && project.query().isRange() &&
               !(overlay && overlay->hidesSearch);
    }
    bool isGoal(Cell cell) const { return std::ranges::binary_search(goals, cell); }
    /// The settings use them, or they are there to be edited.
    bool showsTypedGuesses() const {
        return usesTypedGuess(settings(), grid()) ||
               (editable && !showsSearch() && (grid().graph() != nullptr || !grid().typedGuesses().empty()));
    }
    /// The step's cell is marked, unless it is the goal that a finished path leads to.
    bool showsStep() const;
    /// The last step so far that expanded the cell, or 0.
    int stepThatTook(Cell cell) const;
    const Settings& settings() const { return snapshot ? snapshot->search().settings : project.settings; }
    const Rules& rules() const { return settings().rules; }
    operator Wording() const { return {grid(), settings()}; } // NOLINT(*-explicit-*)
    /// The name of the unit type that the rules are for; empty if there is none.
    std::string unit() const;
    /// For each terrain but the wall, whether it is on the map and blocks that unit type.
    std::vector<bool> blockingTerrains() const;

    Project project;
    SnapshotPtr snapshot;
    Look look;
    OverlayPtr overlay;
    std::vector<Cell> goals; ///< in reading order
    std::optional<Cell> hovered;
    std::shared_ptr<const QImage> art;
    std::vector<SnapshotPtr> explorers; ///< every search, under Insight::Explorers
    std::vector<Cell> route;            ///< the path, or the way to the chosen or current cell
    std::vector<GridPoint> taut;        ///< in its place, a path that is any-angle or smoothed
    bool routeIsPath = false;
    std::vector<Cell> traced; ///< a second way back: from the hovered cell, or the chosen one beside the path
    std::shared_ptr<const PlayShot> play; ///< the units, in a picture of a run
    bool marksMoves = false;              ///< each move of this step that changed a cell gets a pointer with its cost
    bool leavesBubblesOut = false;        ///< notes and callouts keep their room, for the caller to fill
    bool editable = false;                ///< it is on a canvas, where a click types a number
};

} // namespace pathglass

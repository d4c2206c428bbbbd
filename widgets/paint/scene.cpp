#include "widgets/paint/scene.h"

#include "widgets/paint/per_thread.h"

namespace pathglass {
namespace {

/// The last answer is kept: there may be thousands, and every picture asks.
const std::vector<Cell>& goalsInReadingOrder(const Query& query) {
    return remembered(query, [&] {
        std::vector<Cell> goals = query.goals();
        std::ranges::sort(goals);
        return goals;
    });
}

} // namespace

Scene::Scene(Project shown, SnapshotPtr moment, Look how, OverlayPtr over)
    : project(std::move(shown)), snapshot(std::move(moment)), look(std::move(how)), overlay(std::move(over)),
      goals(goalsInReadingOrder(std::as_const(project).query())) {
    if (look.chosen && !grid().contains(*look.chosen)) {
        look.chosen.reset();
    }
    if (overlay && overlay->onlyAtEnd && !(snapshot && snapshot->atEnd())) {
        overlay.reset();
    }
    if (!snapshot || !shows(Layer::Route)) {
        return;
    }
    const Trace& trace = snapshot->trace();
    if (look.chosen && showsSearch()) {
        traced = trace.routeBack(*look.chosen, snapshot->moment);
    }
    routeIsPath = snapshot->atEnd() || (overlay && overlay->hidesSearch);
    if (routeIsPath) {
        const Result& result = trace.search().result;
        taut = result.points;
        route = taut.empty() ? result.path : std::vector<Cell>();
    } else if (snapshot->step.takesNode()) {
        route =
            traced.empty() ? trace.routeBack(snapshot->step.node.cell, snapshot->moment) : std::exchange(traced, {});
    }
}

bool Scene::showsStep() const {
    return showsSearch() && snapshot->moment.step > 0 && snapshot->step.takesNode() &&
           !(snapshot->atEnd() && isGoal(snapshot->step.node.cell));
}

int Scene::stepThatTook(Cell cell) const {
    float step = 0;
    snapshot->trace().sampleClosed(cell.y, {&cell.x, 1}, snapshot->moment.step, Measure::Order, {&step, 1});
    return std::max(0, static_cast<int>(step));
}

std::string Scene::unit() const {
    const UnitType* type = grid().findUnitType(rules().unit);
    return type != nullptr ? type->name : std::string();
}

std::vector<bool> Scene::blockingTerrains() const {
    const std::string name = unit();
    std::vector<bool> blocking(grid().palette().size());
    for (TerrainId id = 0; id < blocking.size(); ++id) {
        blocking[id] = id != kWall && grid().count(id) > 0 && grid().palette()[id].costFor(name) == kWallCost;
    }
    return blocking;
}

Scene Scene::of(const Project& project, const ViewState& view) {
    Scene scene(project, nullptr, *view.look, *view.highlight);
    scene.look.layers.setFlag(Layer::Numbers, false); // units and their routes would cross the terrain's costs
    scene.art = *view.art;
    scene.hovered = *view.hovered;
    return scene;
}

Scene Scene::of(const Workspace& workspace, int searchIndex) {
    const OverlayPtr explained = searchIndex == workspace.activeSearch() ? workspace.explanation().overlay : nullptr;
    Scene scene(workspace.project(), workspace.searches.snapshot(searchIndex), *workspace.look,
                *workspace.highlight ? *workspace.highlight : explained);
    scene.art = *workspace.art;
    scene.hovered = *workspace.hovered;
    scene.editable = true;
    scene.project.annotations += workspace.project().slides.value(*workspace.slide).annotations;
    for (int other = 0; workspace.look->insight == Insight::Explorers && workspace.searches.recording(other); ++other) {
        scene.explorers.push_back(workspace.searches.snapshot(other));
    }
    if (*workspace.hovered && scene.showsSearch()) {
        if (auto way = scene.snapshot->trace().routeBack(**workspace.hovered, scene.snapshot->moment); !way.empty()) {
            scene.traced = std::move(way);
        }
    }
    return scene;
}

} // namespace pathglass

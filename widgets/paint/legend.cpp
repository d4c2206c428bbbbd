#include "widgets/paint/legend.h"

#include "core/formats/input_error.h"
#include "core/world/topology.h"
#include "widgets/paint/barriers.h"
#include "widgets/paint/cell_colours.h"
#include "widgets/paint/play_painter.h"
#include "widgets/paint/routes.h"
#include "widgets/paint/working.h"
#include "widgets/text/choices.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr std::size_t kMostTerrains = 6;

} // namespace

Legend::Legend(const Scene& scene, const Theme& theme, double typeSize)
    : grid_(scene.grid()), theme_(theme), typeSize_(typeSize) {
    if (scene.play) {
        addPlay(*scene.play);
    } else {
        entries_ = {{Swatch::Start, Text::tr("Start")}};
        if (!scene.project.query().isRange()) {
            entries_.append({Swatch::Goal,
                             scene.goals.size() > 1 ? Text::tr("%1 goals").arg(countText(std::ssize(scene.goals)))
                                                    : Text::tr("Goal"),
                             theme.goal});
        }
    }
    if (scene.showsSearch()) {
        addSearch(scene);
    }
    addWorking(scene);
    addOverlay(scene);
    if (scene.showsArt() && scene.grid().count(kWall) > 0) {
        entries_.append({Swatch::Hatched, Text::tr("Wall"), theme.ground, theme.thinWall});
    }
    if (scene.snapshot && agentSizeOn(scene.grid(), scene.rules()) > 1) {
        entries_.append({Swatch::Fill, Text::tr("Agent does not fit"), tooNarrowColour(theme)});
    }
    if (!unsmoothedRoute(scene).empty()) {
        entries_.append({Swatch::Line, Text::tr("Before smoothing"), theme.faintInk});
    }
    if (scene.route.size() > 1 || !scene.taut.empty()) {
        const bool isPath = scene.routeIsPath && scene.snapshot->search().result.outcome == Outcome::Found;
        entries_.append({Swatch::Line, isPath ? Text::tr("Path") : Text::tr("Route so far"), theme.route});
    }
    if (scene.routeIsPath && scene.showsSearch() && scene.look.chosen &&
        scene.snapshot->node(*scene.look.chosen).parent && scene.shows(Layer::Route)) {
        entries_.append({Swatch::Edge, inTerms(scene, Text::tr("Way to the chosen cell")), theme.g});
    }
    if (scene.showsRange()) {
        entries_.append({Swatch::Ring,
                         Text::tr("Within %1").arg(numberText(*scene.project.query().budget, decimalsOf(scene))),
                         theme.route});
    }
    if (!imaginedRoute(scene).empty()) {
        entries_.append({Swatch::Dashes, inTerms(scene, Text::tr("H's route")), theme.h});
    }
    if (grid_.graph() != nullptr) {
        addGraph(scene);
    } else {
        addTerrains(scene);
        addWorld(scene);
    }
    if (scene.showsTypedGuesses()) {
        const bool invites = scene.editable && grid_.graph() != nullptr;
        entries_.append(
            {Swatch::Field, inTerms(scene, invites ? Text::tr("Click to type H") : Text::tr("Typed H")), theme.h});
    }
}

void Legend::addGraph(const Scene& scene) {
    const std::vector<Graph::Edge>& edges = scene.grid().graph()->edges();
    if (std::ranges::any_of(edges, &Graph::Edge::bothWays)) {
        entries_.append({Swatch::Edge, Text::tr("Both ways"), theme_.faintInk});
    }
    if (!std::ranges::all_of(edges, &Graph::Edge::bothWays)) {
        entries_.append({Swatch::Arrow, Text::tr("One way"), theme_.faintInk});
    }
}

void Legend::addSearch(const Scene& scene) {
    const std::size_t own = scene.snapshot->search().settings.traits().direction == SearchDirection::Backward ? 1 : 0;
    if (showsOpenCells(scene)) {
        entries_.append(
            {Swatch::Fill, inTerms(scene, Text::tr("Open: waiting")), theme_.open[own], theme_.openOutline[own]});
    }
    if (const Measure measure = scene.look.colouring; measure != Measure::Frontier) {
        const Span range = scene.snapshot->recording->series.rangeOf(measure);
        entries_.append({Swatch::Ramp, Text::tr("%1: %2 to %3")
                                           .arg(inTerms(scene, colouringChoices()[static_cast<int>(measure)].label),
                                                numberText(range.low, 1), numberText(range.high, 1))});
    } else {
        entries_.append({Swatch::Fill, inTerms(scene, Text::tr("Closed: done")), theme_.closed[own]});
    }
    if (scene.snapshot->trace().frontierCount() > 1) {
        if (showsOpenCells(scene)) {
            entries_.append(
                {Swatch::Fill, inTerms(scene, Text::tr("Open, from the goal")), theme_.open[1], theme_.openOutline[1]});
        }
        entries_.append({Swatch::Fill, inTerms(scene, Text::tr("Closed, from the goal")), theme_.closed[1]});
    }
    if (scene.showsStep() || (!scene.snapshot->atEnd() && scene.snapshot->step.kind != StepKind::Strayed)) {
        entries_.append({Swatch::Ring, Text::tr("This step"), theme_.current});
    }
}

void Legend::addPlay(const PlayShot& shot) {
    const PlayScene& scene = shot.scene;
    const QColor team = teamColour(scene.units.empty() ? 0 : scene.units.front().team, theme_);
    const auto addIf = [this](bool shown, const Entry& entry) {
        if (shown) {
            entries_.append(entry);
        }
    };
    const bool wallsMove = !scene.doors.empty() || !scene.obstacles.empty();
    const bool paints = std::ranges::count(scene.orders, Order::Kind::Wall, &Order::kind) > 0;
    const bool patrols = std::ranges::any_of(scene.units, [](const UnitSpec& unit) { return !unit.beat.empty(); });
    const bool attacks = std::ranges::any_of(scene.behaviours, [](const Behaviour& behaviour) {
        return std::ranges::count(behaviour.nodes, Task::Attack, &BehaviourNode::task) > 0;
    });
    entries_.append({Swatch::Disc, Text::tr("Unit"), team});
    addIf(shot.showsRoutes, {Swatch::Goal, Text::tr("Goal"), team});
    addIf(shot.showsRoutes, {Swatch::Line, Text::tr("Path"), theme_.route});
    addIf(shot.showsRoutes && (wallsMove || paints),
          {Swatch::Line, Text::tr("Repaired stretch"), repairColour(theme_)});
    addIf(shot.showsRoutes && patrols, {Swatch::Diamond, Text::tr("Beat"), team});
    addIf(wallsMove, {Swatch::Fill, Text::tr("Door or obstacle"), theme_.adapt(kMovingWallColour)});
    addIf(shot.selected.size() == 1 && scene.options.avoidance && scene.units.size() > 1,
          {Swatch::Fill, Text::tr("Velocities ruled out"), theme_.adapt(mix(theme_.ground, tints::kBad, 0.25))});
    addIf(attacks, {Swatch::Dashes, Text::tr("Line of fire"), theme_.adapt(tints::kBad)});
    addIf(shot.showsRoutes && !shot.state.memory.fields.empty(),
          {Swatch::Arrow, Text::tr("Flow field"), theme_.faintInk});
}

void Legend::addWorking(const Scene& scene) {
    for (const ShapeKind kind : kindsShown(scene)) {
        const ShapeStyle style = styleOf(kind, theme_);
        Swatch swatch = style.dashes == Qt::SolidLine ? Swatch::Line : Swatch::Dashes;
        if (kind < ShapeKind::Scan) {
            swatch = kind == ShapeKind::Corridor ? Swatch::Fill : Swatch::Ring;
        }
        entries_.append({kind >= ShapeKind::Entrance ? Swatch::Diamond : swatch, style.label, style.colour});
    }
}

void Legend::addOverlay(const Scene& scene) {
    const std::size_t panes = scene.explorers.size();
    for (std::size_t searchIndex = 0; searchIndex < panes; ++searchIndex) {
        entries_.append({Swatch::Fill,
                         Text::tr("Only %1").arg(searchName(scene.project, static_cast<int>(searchIndex))),
                         explorersColour(theme_, 1U << searchIndex, panes)});
    }
    if (panes > 2) {
        entries_.append({Swatch::Fill, Text::tr("Several"), explorersColour(theme_, 3, panes)});
    }
    if (panes > 1) {
        entries_.append({Swatch::Fill, panes == 2 ? Text::tr("Both") : Text::tr("All"),
                         explorersColour(theme_, (1U << panes) - 1, panes)});
    }
    if (!scene.overlay) {
        return;
    }
    if (scene.look.insight == Insight::Doctor && scene.overlay->captionOf && grid_.graph() != nullptr) {
        entries_.append({Swatch::Disc, inTerms(scene, Text::tr("H, then the true cost")), theme_.h});
    }
    for (const Tint& tint : scene.overlay->tints) {
        entries_.append({Swatch::Fill, tint.label, shadeColour(theme_, tint)});
    }
    for (const auto& [figures, swatch] :
         {std::pair(&scene.overlay->lines, Swatch::Line), std::pair(&scene.overlay->marks, Swatch::Ring)}) {
        for (const Figure& figure : *figures) {
            if (!figure.tint.label.isEmpty()) {
                entries_.append(
                    {figure.dashed ? Swatch::Dashes : swatch, figure.tint.label, theme_.adapt(figure.tint.colour)});
            }
        }
    }
}

void Legend::addWorld(const Scene& scene) {
    const BarrierKinds barriers = barrierKindsOf(scene.grid());
    if (barriers.thinWalls) {
        entries_.append({Swatch::ThinWall, Text::tr("Thin wall"), theme_.thinWall});
    }
    if (barriers.ledges) {
        entries_.append({Swatch::Ledge, Text::tr("Ledge: only as it points"), theme_.ledge});
    }
    const Links& links = scene.grid().links();
    if (!links.empty()) {
        entries_.append({Swatch::Link, Text::tr("Link"), theme_.link});
    }
    if (std::ranges::any_of(links, [&](const Link& link) { return links.between(link.to, link.from) == nullptr; })) {
        entries_.append({Swatch::LinkExit, Text::tr("Exit only"), theme_.link});
    }
    if (scene.showsObjects() &&
        std::ranges::count(scene.project.level->base.objects, LevelObject::Role::Shown, &LevelObject::role) > 0) {
        entries_.append({Swatch::Diamond, Text::tr("Object"), theme_.ink});
    }
}

void Legend::addTerrains(const Scene& scene) {
    const Grid& grid = scene.grid();
    const std::string unit = scene.unit();
    const std::vector<bool> blocking = scene.blockingTerrains();
    std::vector<TerrainId> used;
    for (TerrainId id = kWall + 1; id < grid.palette().size(); ++id) {
        if (grid.count(id) > 0 && !blocking[id]) {
            used.push_back(id);
        }
    }
    std::ranges::stable_sort(used, {}, [&](TerrainId id) { return grid.palette()[id].costFor(unit); });
    if (used.size() > kMostTerrains) {
        used = {used.front(), used[used.size() / 2], used.back()};
    }
    const QFontMetricsF metrics(textFont(typeSize_));
    for (const TerrainId id : used) {
        const Terrain& terrain = grid.palette()[id];
        const QString name = metrics.elidedText(terrainName(grid, id), Qt::ElideRight, typeSize_ * 10);
        entries_.append({scene.showsArt() ? Swatch::Ring : Swatch::Terrain,
                         terrain.name.empty() && terrain.costFor(unit) == terrain.cellCost
                             ? name
                             : u"%1 ×%2"_s.arg(name, cellCostText(terrain.costFor(unit))),
                         scene.showsArt() ? theme_.adapt(QColor::fromRgb(terrain.colour)) : QColor(),
                         {},
                         id});
    }
    if (const auto first = std::ranges::find(blocking, true); first != blocking.end()) {
        const auto id = static_cast<TerrainId>(first - blocking.begin());
        const QString who = metrics.elidedText(QString::fromStdString(unit), Qt::ElideRight, typeSize_ * 10);
        if (std::ranges::count(blocking, true) == 1) {
            const QString name = metrics.elidedText(terrainName(grid, id), Qt::ElideRight, typeSize_ * 10);
            entries_.append({Swatch::Hatched, Text::tr("%1 blocks %2").arg(name, who), theme_.of(grid, id)});
        } else {
            entries_.append({Swatch::Hatched, Text::tr("Blocks %1").arg(who), theme_.ground});
        }
    }
}

} // namespace pathglass

#include "widgets/paint/fog_scene.h"

#include "core/formats/input_error.h"

namespace pathglass {
namespace {

enum FogShade : std::uint8_t { Clear, Unseen, UnseenWall, UnseenCost };

Field<std::uint8_t> shadesOf(const FogMap& map, int move) {
    const Grid& truth = map.truth();
    std::vector<std::uint8_t> hidden;
    for (const Terrain& terrain : truth.palette()) {
        hidden.push_back(terrain.cellCost > truth.costRange().cheapest ? UnseenCost : Unseen);
    }
    hidden[kWall] = UnseenWall;
    Field<std::uint8_t> shades(truth.bounds());
    for (int y = 0; y < truth.height(); ++y) {
        const std::span<const int> seen(&map.seenAt()[{0, y}], truth.row(y).size());
        std::ranges::transform(truth.row(y), seen, &shades[{0, y}], [&](TerrainId terrain, int at) {
            return at <= move ? std::uint8_t{Clear} : hidden[terrain];
        });
    }
    return shades;
}

} // namespace

Scene fogScene(const Project& project, const FogWalk& walk, int move) {
    const int made = std::min(move, walk.moves());
    const FogPlan& plan = walk.planAt(made);
    Overlay overlay{shadesOf(walk.map, made),
                    {{Text::tr("Not yet seen"), QColor(0x7C, 0x8D, 0xA8)},
                     {Text::tr("Wall, not yet seen"), QColor(0x00, 0x08, 0x1C)}}};
    if (!walk.map.truth().costRange().uniform()) {
        overlay.tints.append({Text::tr("Costly, not yet seen"), QColor(0x7A, 0x55, 0x20)});
    }
    overlay.lines = {{{Text::tr("Walked"), tints::kGood}, {walk.walked.begin(), walk.walked.begin() + made + 1}},
                     {{Text::tr("Its plan"), tints::kNeutral}, {}, true}};
    if (!plan.path.empty()) {
        overlay.lines.last().cells.assign(plan.path.begin() + (made - plan.move), plan.path.end());
    }
    if (!walk.plans.front().cells.empty()) {
        overlay.marks = {{{Text::tr("Expanded for a new plan"), QColor(0xE0, 0xB0, 0x20)},
                          plan.move == move ? plan.cells : std::vector<Cell>()}};
    }
    overlay.marks.append({{Text::tr("Agent"), tints::kAlternative}, {walk.walked[made]}});
    overlay.labels = {{walk.walked[made], Text::tr("Agent")}};
    Project known{walk.map.knownAt(made), project.placement, {project.query()}};
    known.settings.notation = project.settings.notation;
    return {std::move(known), nullptr, {}, std::make_shared<const Overlay>(std::move(overlay))};
}

} // namespace pathglass

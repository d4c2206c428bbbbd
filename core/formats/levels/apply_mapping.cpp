#include "core/formats/levels/coverage.h"
#include "core/formats/levels/import.h"
#include "core/formats/levels/placed_objects.h"

namespace pathglass {
namespace {

TerrainId terrainOf(const LevelSource& source, const ImportRule& rule, bool asStated, Grid& grid) {
    if (rule.effect != Effect::Costs) {
        return rule.effect == Effect::Wall ? kWall : kGround;
    }
    Terrain terrain = Terrain::costing(std::clamp(rule.cellCost, 1, kMaxCellCost));
    if (asStated) {
        terrain = *source.stated;
    } else {
        terrain.name = source.name.toStdString();
    }
    return terrain == Terrain::costing(kPlainToll) ? kGround : grid.terrainLike(terrain);
}

/// Lays a level's tiles and objects on a grid, row by row and from the bottom layer up.
class GridPainter {
public:
    GridPainter(const Level& level, const RuleBook& book, Coverage& coverage, Grid& grid)
        : level_(level), book_(book), coverage_(coverage), grid_(grid), row_(grid.width()), marks_(grid.width()),
          marksAbove_(grid.width()) {
        for (int id = 0; id < std::ssize(level.sources); ++id) {
            terrains_.push_back(terrainOf(level.sources[id], book.ruleOf(id), book.keepsStatedCost(id), grid));
        }
        for (const Coverage::Item& item : coverage.items()) {
            rulings_.push_back(book.rulingOn(*item.sources));
            closesSides_ = closesSides_ || rulings_.back().closer >= 0;
        }
    }

    void paint() {
        for (int y = 0; y < grid_.height(); ++y) {
            std::ranges::fill(row_, kGround);
            for (const Coverage::Run& run : coverage_.runsIn(y)) {
                paintRun(run);
            }
            grid_.write({0, y}, row_);
            if (closesSides_) {
                barSides(y);
            }
        }
        barPartings();
    }

private:
    struct Mark {
        ClosedSides sides{};
        bool replaced = false;
    };

    void paintRun(const Coverage::Run& run) {
        const Ruling& ruling = rulings_[run.item];
        const Effect effect = book_.effectOf(ruling.cover);
        for (int x = run.x; closesSides_ && x < run.endX; ++x) {
            Mark& mark = marks_[x];
            if (ruling.replaces || effect == Effect::Free) {
                mark = {.replaced = ruling.replaces};
                row_[x] = row_[x] == kWall ? kGround : row_[x];
            }
            mark.sides = {mark.sides.entry | ruling.sides.entry, mark.sides.exit | ruling.sides.exit};
        }
        if (effect == Effect::Ignore) {
            return;
        }
        const bool yields = effect == Effect::Wall && level_.sources[ruling.cover].stacking == Stacking::Yields;
        const TerrainId terrain = terrains_[ruling.cover];
        for (int x = run.x; x < run.endX; ++x) {
            const bool stays = (effect == Effect::Costs && row_[x] == kWall) || (yields && marks_[x].replaced);
            row_[x] = stays ? row_[x] : terrain;
        }
    }

    void barSides(int y) {
        const auto bar = [&](Cell from, const Mark& left, unsigned out, Cell to, const Mark& entered, unsigned in) {
            if (((left.sides.exit & out) != 0 || (entered.sides.entry & in) != 0) && grid_.isFree(from) &&
                grid_.isFree(to)) {
                grid_.setBarred(from, to);
            }
        };
        for (int x = 0; x < grid_.width() && coverage_.frame().isSquare(); ++x) {
            bar({x, y}, marks_[x], ClosedSides::kUp, {x, y - 1}, marksAbove_[x], ClosedSides::kDown);
            bar({x, y - 1}, marksAbove_[x], ClosedSides::kDown, {x, y}, marks_[x], ClosedSides::kUp);
            if (x > 0) {
                bar({x, y}, marks_[x], ClosedSides::kLeft, {x - 1, y}, marks_[x - 1], ClosedSides::kRight);
                bar({x - 1, y}, marks_[x - 1], ClosedSides::kRight, {x, y}, marks_[x], ClosedSides::kLeft);
            }
        }
        std::swap(marks_, marksAbove_);
        std::ranges::fill(marks_, Mark{});
    }

    void barPartings() {
        for (const auto& [left, right, item, line] : coverage_.partings()) {
            const bool needed = line != Collider::Line::Plain || (grid_.isFree(left) && grid_.isFree(right));
            if (needed && book_.effectOf(rulings_[item].cover) == Effect::Wall) {
                grid_.setBarred(right, left);
                if (line != Collider::Line::Ledge) {
                    grid_.setBarred(left, right);
                }
            }
        }
    }

    const Level& level_;
    const RuleBook& book_;
    Coverage& coverage_;
    Grid& grid_;
    std::vector<TerrainId> terrains_; ///< of each source
    std::vector<Ruling> rulings_;     ///< on each item
    bool closesSides_ = false;
    std::vector<TerrainId> row_;
    std::vector<Mark> marks_;
    std::vector<Mark> marksAbove_;
};

} // namespace

ImportedMap applyMapping(const Level& level, const ImportMapping& mapping) {
    const RuleBook book(level, mapping);
    Coverage coverage(level, mapping, book.inUse());
    const LevelFrame& frame = coverage.frame();
    ImportedMap map{.grid = Grid(frame.width, frame.height), .placement = level.placementOf(frame)};
    map.grid.setLattice(frame.lattice);
    const Placement& world = map.placement;
    if (!std::isnormal(world.cellWidth) || !std::isnormal(world.cellHeight) || !std::isfinite(world.origin.x) ||
        !std::isfinite(world.origin.y)) {
        throw InputError(level.path, 0, Text::tr("the cell size or the origin is too large or too small to work with"));
    }
    withinLimits(level.path, 0, [&] {
        GridPainter(level, book, coverage, map.grid).paint();
        for (const auto& [from, to] : level.barred) {
            if (map.grid.canBar(from, to)) {
                map.grid.setBarred(from, to);
            }
        }
        map.grid.setUnitTypes(level.unitTypes);
        map.grid.setTypedGuesses(level.guesses);
        placeObjects(level, book, frame, map);
    });
    return map;
}

} // namespace pathglass

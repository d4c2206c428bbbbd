#include "core/document/merge.h"

#include "core/document/alignment.h"
#include "core/document/level_queries.h"
#include "core/document/own_edits.h"
#include "core/edit/transform.h"
#include "core/world/field.h"

#include <set>

namespace pathglass {
namespace {

/// Its place in the palette, to which it is added if need be.
TerrainId placeOf(const Terrain& terrain, Grid& grid) { return grid.terrainLike(terrain, kWall + 1); }

class Merge {
public:
    Merge(const Project& project, const ImportedMap& fresh)
        : project_(project), link_(*project.level), fresh_(fresh), alignment_(link_.base, fresh) {
        const bool reframed = link_.corner != Cell{} || project.grid.bounds() != link_.base.grid.bounds();
        keepsBounds_ = reframed && alignment_.sameScale();
        corner_ = keepsBounds_ ? link_.corner - alignment_.forth(Cell{}) : Cell{};
    }

    Project result() const {
        Project after = project_;
        after.grid = freshGrid();
        OwnEdits setAside;
        for (const OwnEdits& edits : {link_.setAside, ownEditsOf(project_)}) {
            paint(edits, after.grid, setAside);
            bar(edits.barred, true, after.grid, setAside.barred);
            bar(edits.unbarred, false, after.grid, setAside.unbarred);
            relink(edits, after.grid, setAside);
        }
        after.grid.setUnitTypes(unitTypes());
        if (!setAside.runs.isEmpty()) {
            setAside.palette = after.grid.palette();
        }
        after.level = {link_.path, link_.mapping, fresh_, corner_, setAside};
        after.placement = placement();
        const CellMove move = [this](Cell own) { return alignment_.forth(own - link_.corner) + corner_; };
        after.grid.setTypedGuesses(guesses(after.grid, move));
        moveEverything(after, move);
        followQueries(project_, fresh_, corner_, move, after);
        return after;
    }

private:
    /// The level's, unless the user has set another; and likewise the view.
    Placement placement() const {
        const Placement& base = link_.base.placement;
        Placement own = project_.placement;
        const bool isometric = own.isometric != base.isometric ? own.isometric : fresh_.placement.isometric;
        own.isometric = base.isometric;
        if (own == base.startingAt(Cell{} - link_.corner)) {
            own = fresh_.placement.startingAt(Cell{} - corner_);
        } else if (!keepsBounds_) {
            own = own.startingAt(alignment_.back({}) + link_.corner);
        }
        own.isometric = isometric;
        return own;
    }

    Lattice lattice() const {
        const Lattice& own = project_.grid.lattice();
        if (own == link_.base.grid.lattice().startingAt(Cell{} - link_.corner)) {
            return fresh_.grid.lattice().startingAt(Cell{} - corner_);
        }
        return keepsBounds_ ? own : own.startingAt(alignment_.back({}) + link_.corner);
    }

    /// The level's, but where the user has typed another or removed one.
    TypedGuesses guesses(const Grid& grid, const CellMove& move) const {
        const TypedGuesses& own = project_.grid.typedGuesses();
        const TypedGuesses& base = link_.base.grid.typedGuesses();
        TypedGuesses all;
        for (const auto& [cell, guess] : fresh_.grid.typedGuesses()) {
            if (const Cell old = alignment_.back(cell); !base.contains(old) || own.contains(old + link_.corner)) {
                all[cell + corner_] = guess;
            }
        }
        for (const auto& [cell, guess] : own) {
            if (const auto old = base.find(cell - link_.corner); old == base.end() || old->second != guess) {
                all[move(cell)] = guess;
            }
        }
        std::erase_if(all, [&](const auto& typed) { return !grid.contains(typed.first); });
        return all;
    }

    /// The user's, and those that are new in the level.
    std::vector<UnitType> unitTypes() const {
        std::vector<UnitType> types = project_.grid.unitTypes();
        std::ranges::copy_if(fresh_.grid.unitTypes(), std::back_inserter(types), [&](const UnitType& type) {
            return project_.grid.findUnitType(type.name) == nullptr &&
                   link_.base.grid.findUnitType(type.name) == nullptr;
        });
        return types;
    }

    /// The project's terrain for each of the new import's, added to `grid` where it has none.
    std::vector<TerrainId> adoptTerrains(Grid& grid) const {
        const std::vector<TerrainId> ownOfBase = followTerrains(project_);
        const std::vector<Terrain>& before = link_.base.grid.palette();
        std::vector<TerrainId> ids{kGround, kWall};
        for (std::size_t id = ids.size(); id < fresh_.grid.palette().size(); ++id) {
            const Terrain& terrain = fresh_.grid.palette()[id];
            const auto old = std::ranges::find(before, terrain) - before.begin();
            if (old < std::ssize(before) && ownOfBase[old] != kGoneTerrain) {
                ids.push_back(ownOfBase[old]);
            } else {
                ids.push_back(placeOf(terrain, grid));
            }
        }
        return ids;
    }

    /// The new import, with the project's bounds and palette.
    Grid freshGrid() const {
        const CellRect bounds = keepsBounds_ ? project_.grid.bounds() : fresh_.grid.bounds();
        Grid grid = project_.grid.blank(bounds.width, bounds.height);
        grid.setLattice(lattice());
        const std::vector<TerrainId> ownOfFresh = adoptTerrains(grid);
        const CellRect shared = bounds.intersected({corner_.x, corner_.y, fresh_.grid.width(), fresh_.grid.height()});
        std::vector<TerrainId> row(shared.width);
        for (int y = shared.y; y < shared.endY() && !shared.empty(); ++y) {
            std::ranges::transform(fresh_.grid.row(y - corner_.y).subspan(shared.x - corner_.x, shared.width),
                                   row.begin(), [&](TerrainId id) { return ownOfFresh[id]; });
            grid.write({shared.x, y}, row);
        }
        for (const BarredMove move : fresh_.grid.barredMoves()) {
            if (grid.canBar(move.from + corner_, move.to + corner_)) {
                grid.setBarred(move.from + corner_, move.to + corner_);
            }
        }
        moveLinks(grid, fresh_.grid.links().all(), [this](Cell cell) { return cell + corner_; });
        return grid;
    }

    /// In these three, what falls outside the grid goes to `setAside`.
    void paint(const OwnEdits& edits, Grid& grid, OwnEdits& setAside) const {
        const CellRect bounds{-corner_.x, -corner_.y, grid.width(), grid.height()};
        for (const PaintedRun& run : edits.runs) {
            const Terrain& terrain = edits.palette[run.terrain];
            const bool inPlace =
                run.terrain <= kWall || (run.terrain < grid.palette().size() && grid.palette()[run.terrain] == terrain);
            const TerrainId id = inPlace ? run.terrain : placeOf(terrain, grid);
            const CellRect area = alignment_.forth(CellRect{run.first.x, run.first.y, run.length, 1});
            const auto keep = [&](int x, int endX, int y) {
                if (x < endX) {
                    setAside.runs.append({{x, y}, endX - x, id});
                }
            };
            for (int y = std::max(area.y, -kMaxSide); y < std::min(area.endY(), 2 * kMaxSide); ++y) {
                const CellRect inside = bounds.intersected({area.x, y, area.width, 1});
                if (inside.empty()) {
                    keep(area.x, area.endX(), y);
                } else {
                    grid.fill(inside.corner() + corner_, inside.width, id);
                    keep(area.x, inside.x, y);
                    keep(inside.endX(), area.endX(), y);
                }
            }
        }
    }

    void bar(const std::vector<BarredMove>& moves, bool barred, Grid& grid, std::vector<BarredMove>& setAside) const {
        for (const BarredMove move : moves) {
            // At a finer scale, one side has become several.
            const CellRect beyond = alignment_.forth(CellRect{move.to.x, move.to.y, 1, 1});
            const CellRect nearby{-kMaxSide, -kMaxSide, 3 * kMaxSide, 3 * kMaxSide};
            forEachCell(alignment_.forth(CellRect{move.from.x, move.from.y, 1, 1}).intersected(nearby), [&](Cell from) {
                const Cell to = from + move.to - move.from;
                if (!beyond.contains(to)) {
                    return;
                }
                if (grid.canBar(from + corner_, to + corner_)) {
                    grid.setBarred(from + corner_, to + corner_, barred);
                } else {
                    setAside.push_back({from, to});
                }
            });
        }
    }

    void relink(const OwnEdits& edits, Grid& grid, OwnEdits& setAside) const {
        std::set<std::pair<Cell, Cell>> replaced;
        const auto carry = [&](const std::vector<Link>& links, std::vector<Link>& aside) {
            std::vector<Link> onGrid;
            for (const Link& link : links) {
                const Link moved{alignment_.forth(link.from), alignment_.forth(link.to), link.cost};
                const Link placed{moved.from + corner_, moved.to + corner_, link.cost};
                if (moved.from != moved.to) {
                    const bool fits = grid.contains(placed.from) && grid.contains(placed.to);
                    (fits ? onGrid : aside).push_back(fits ? placed : moved);
                    replaced.emplace(placed.from, placed.to);
                }
            }
            return onGrid;
        };
        carry(edits.unlinked, setAside.unlinked);
        const std::vector<Link> drawn = carry(edits.links, setAside.links);
        std::vector<Link> links(grid.links().begin(), grid.links().end());
        std::erase_if(links, [&](const Link& link) { return replaced.contains({link.from, link.to}); });
        links.insert(links.end(), drawn.begin(), drawn.end());
        grid.setLinks(links);
    }

    const Project& project_;
    const LevelLink& link_;
    const ImportedMap& fresh_;
    Alignment alignment_;
    bool keepsBounds_ = false;
    Cell corner_; ///< of the new import in the merged grid
};

} // namespace

Project merged(const Project& project, const ImportedMap& fresh) { return Merge(project, fresh).result(); }

} // namespace pathglass

#include "widgets/paint/cell_colours.h"

#include "core/world/topology.h"
#include "widgets/paint/barriers.h"
#include "widgets/paint/cell_image.h"
#include "widgets/paint/level_picture.h"
#include "widgets/paint/sweep.h"
#include "widgets/paint/terrain_marks.h"
#include "widgets/paint/tiles.h"

#include <bit>

namespace pathglass {
namespace {

constexpr int kHeatLevels = 256;
/// Of the edge of a level's walls, from afar. Near-black would be lost in a dark picture.
constexpr QColor kWallEdge{0x8E, 0x0E, 0x2C};

QRgb halfway(QRgb a, QRgb b) { return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1U); }

QRgb either(bool first, QRgb a, QRgb b) { return b ^ ((a ^ b) & -static_cast<QRgb>(first)); }

/// Its cost and colour may have been edited since the level was read.
bool sameTerrain(const Terrain& one, const Terrain& other) {
    return one.name == other.name && (!one.name.empty() || one.cellCost == other.cellCost);
}

/// Colours an image of the visible cells.
class CellColours {
public:
    CellColours(const Surface& surface, const Scene& scene)
        : scene_(scene), theme_(surface.theme), cellSize_(surface.view.cell), overArt_(scene.showsArt()),
          image_(surface, scene.grid(), overArt_ ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32),
          columns_(image_.columns()), carded_(hasRoomForCards(surface.view) && image_.hasEveryCell()),
          agentSize_(agentSizeOn(scene.grid(), scene.rules())) {
        prepareColours();
        fillRows();
        plotThinThings();
    }

    const CellImage& image() const { return image_; }

    /// Takes the colours that cover terrain or art out of the image, and lists the cells whose terrain then shows.
    void liftCards(const Detail& detail, std::vector<Card>& cards, std::vector<Cell>& patterned) {
        forEachCell(carded_ ? image_.cells() : CellRect{}, [&](Cell cell) {
            const TerrainId id = scene_.grid().at(cell);
            QRgb& pixel = image_.at(cell);
            const QRgb bare = bareAt(cell, id);
            // A caption needs plain ground to stand on.
            const bool covered = pixel != bare || (detail.crowded && detail.keyPixels == 0 && id > kWall && bare != 0);
            if (covered && (id > kWall || (overArt_ && !detail.crowded))) {
                cards.push_back({cell, QColor::fromRgb(pixel)});
                pixel = detail.crowded ? terrain_[id] : bare;
            }
            if (id > kWall && pixel != 0) {
                patterned.push_back(cell);
            }
        });
    }

private:
    QRgb pixelOf(const QColor& colour) const {
        return overArt_ && !carded_ ? qPremultiply(withAlpha(colour, 0.72).rgba()) : colour.rgb();
    }

    /// Without a search or an overlay. Art is left clear, except under terrain that the user has painted on it.
    QRgb bareAt(Cell cell, TerrainId id) const {
        if (!overArt_) {
            return terrain_[id];
        }
        const Grid& base = scene_.project.level->base.grid;
        const Cell own = cell - scene_.project.level->corner;
        return id > kWall &&
                       !(base.contains(own) && sameTerrain(base.palette()[base.at(own)], scene_.grid().palette()[id]))
                   ? terrain_[id]
                   : 0;
    }

    /// A search's colour, through which terrain shows if there is no room for a card.
    QRgb over(QRgb under, TerrainId id, QRgb colour) const {
        // Masks, because on a noisy map branches here would be mispredicted half of the time.
        return either(id > (carded_ || overArt_ ? kMaxTerrains : kWall), halfway(colour, under), colour);
    }

    void fillOverArt(int y, std::span<QRgb> out) const {
        const Grid& grid = scene_.grid();
        const int reach = std::max(1, image_.cells().width / static_cast<int>(columns_.size()));
        const auto isOpen = [&](Cell cell) { return grid.contains(cell) && grid.at(cell) != kWall; };
        std::ranges::transform(columns_, out.begin(), [&](int x) {
            const TerrainId id = grid.at({x, y});
            const bool edge =
                id == kWall && cellSize_ < kSmallestOutlinedCell &&
                (isOpen({x - reach, y}) || isOpen({x + reach, y}) || isOpen({x, y - reach}) || isOpen({x, y + reach}));
            return edge ? theme_.adapt(kWallEdge).rgb() : bareAt({x, y}, id);
        });
    }

    void prepareColours() {
        for (std::size_t id = 0; id < scene_.grid().palette().size(); ++id) {
            terrain_.push_back(theme_.of(scene_.grid(), static_cast<TerrainId>(id)).rgb());
        }
        const std::vector<bool> blocking = scene_.blockingTerrains();
        for (TerrainId id = 0; id < blocking.size(); ++id) {
            // Larger cells are hatched instead.
            if (blocking[id] && cellSize_ < kSmallestShapedCell) {
                terrain_[id] = pixelOf(mix(theme_.of(scene_.grid(), id), theme_.wall, 0.5));
            }
            unfit_.push_back(blocking[id] || id == kWall ? 0 : pixelOf(tooNarrowColour(theme_)));
        }
        if (scene_.showsSearch() && scene_.look.colouring != Measure::Frontier) {
            const Span range = scene_.snapshot->recording->series.rangeOf(scene_.look.colouring);
            lowest_ = static_cast<float>(range.low);
            levelsPerUnit_ =
                range.high > range.low ? static_cast<float>((kHeatLevels - 1) / (range.high - range.low)) : 0;
            for (int level = 0; level < kHeatLevels; ++level) {
                closed_.push_back(pixelOf(theme_.heatAt(level / (kHeatLevels - 1.0))));
            }
        } else {
            closed_ = {pixelOf(theme_.closed[0]), pixelOf(theme_.closed[1])};
        }
        for (unsigned mask = 0; mask < 1U << scene_.explorers.size(); ++mask) {
            explorers_.push_back(pixelOf(explorersColour(theme_, mask, scene_.explorers.size())));
        }
        if (scene_.overlay && scene_.overlay->shades.bounds() == scene_.grid().bounds()) {
            for (const Tint& tint : scene_.overlay->tints) {
                shades_.push_back(pixelOf(shadeColour(theme_, tint)));
            }
        }
    }

    /// Null unless one would save time.
    Sweep* sweepToUse() const {
        constexpr std::size_t kPixelsWorthASweep = 20'000;
        if (!scene_.showsSearch() || columns_.size() * image_.rows().size() < kPixelsWorthASweep ||
            !scene_.snapshot->trace().closesCellsOnce()) {
            return nullptr;
        }
        const RecordingPtr& recording = scene_.snapshot->recording;
        return keptSweep(recording, {recording.get(), shades_.empty() ? nullptr : scene_.overlay, scene_.grid(),
                                     overArt_ ? scene_.project.level : std::nullopt, &theme_, scene_.look.colouring,
                                     cellSize_, columns_, image_.rows()});
    }

    /// Calls `fill` with each row's y, where its pixels begin, and room for a value for each.
    void forEachRow(const std::function<void(int y, std::size_t first, std::span<float> values)>& fill) const {
        inBands(image_.image().size(), [&](int first, int end) {
            std::vector<float> values(columns_.size());
            for (int row = first; row < end; ++row) {
                fill(image_.rows()[row], row * columns_.size(), values);
            }
        });
    }

    void fillRows() {
        const std::span<QRgb> all = image_.pixels();
        const int step = scene_.snapshot ? scene_.snapshot->moment.step : 0;
        Sweep* sweep = sweepToUse();
        if (sweep == nullptr) {
            forEachRow([&](int y, std::size_t first, std::span<float> values) {
                fillRow(y, step, values, all.subspan(first, values.size()));
            });
            return;
        }
        if (sweep->closedAt.empty()) {
            const Trace& trace = scene_.snapshot->trace();
            *sweep = {std::vector<QRgb>(all.size()), std::vector<QRgb>(all.size()), std::vector<float>(all.size())};
            forEachRow([&](int y, std::size_t first, std::span<float> values) {
                fillRow(y, std::nullopt, values, std::span(sweep->before).subspan(first, values.size()));
                fillRow(y, trace.lastStep(), values, std::span(sweep->after).subspan(first, values.size()));
                trace.sampleClosed(y, columns_, trace.lastStep(), Measure::Order,
                                   std::span(sweep->closedAt).subspan(first, values.size()));
            });
        }
        sweep->fill(step, all);
    }

    /// Without a step, no cell is closed.
    void fillRow(int y, std::optional<int> step, std::span<float> values, std::span<QRgb> out) const {
        const std::span<const TerrainId> terrains = scene_.grid().row(y);
        if (overArt_) {
            fillOverArt(y, out);
        } else {
            std::ranges::transform(columns_, out.begin(), [&](int x) { return terrain_[terrains[x]]; });
        }
        if (scene_.snapshot && agentSize_ > 1) {
            const std::span<const TerrainId> walkable = scene_.snapshot->search().topology.walkable().row(y);
            for (std::size_t i = 0; i < out.size(); ++i) {
                const TerrainId id = terrains[columns_[i]];
                out[i] = walkable[columns_[i]] != id && unfit_[id] != 0 ? unfit_[id] : out[i];
            }
        }
        if (scene_.showsSearch() && step) {
            scene_.snapshot->trace().sampleClosed(y, columns_, *step, scene_.look.colouring, values);
            addClosed(terrains, values, out);
        } else if (!scene_.explorers.empty()) {
            addExplorers(y, terrains, values, out);
        }
        for (std::size_t i = 0; i < out.size() && !shades_.empty(); ++i) {
            const int shade = scene_.overlay->shades[{columns_[i], y}];
            out[i] = shade > 0 ? over(out[i], terrains[columns_[i]], shades_[shade - 1]) : out[i];
        }
        if (const std::span<const std::uint8_t> barred = scene_.grid().barredRow(y);
            !barred.empty() && cellSize_ < kSmallestBarrierCell) {
            const QRgb shade = theme_.thinWall.rgb();
            for (std::size_t i = 0; i < out.size(); ++i) {
                out[i] = either(barred[columns_[i]] != 0, halfway(out[i], halfway(out[i], shade)), out[i]);
            }
        }
    }

    void addClosed(std::span<const TerrainId> terrains, std::span<const float> values, std::span<QRgb> out) const {
        const int highest = static_cast<int>(closed_.size()) - 1;
        const float lowest = lowest_;
        const float levelsPerUnit = levelsPerUnit_;
        for (std::size_t i = 0; i < out.size(); ++i) {
            const QRgb colour =
                closed_[std::min(std::max(static_cast<int>((values[i] - lowest) * levelsPerUnit), 0), highest)];
            out[i] = either(values[i] >= 0, over(out[i], terrains[columns_[i]], colour), out[i]);
        }
    }

    void addExplorers(int y, std::span<const TerrainId> terrains, std::span<float> values, std::span<QRgb> out) const {
        std::vector<unsigned> masks(out.size());
        for (unsigned bit = 1; const SnapshotPtr& explorer : scene_.explorers) {
            explorer->trace().sampleClosed(y, columns_, explorer->moment.step, Measure::Frontier, values);
            for (std::size_t i = 0; i < out.size(); ++i) {
                masks[i] |= values[i] >= 0 ? bit : 0;
            }
            bit *= 2;
        }
        for (std::size_t i = 0; i < out.size(); ++i) {
            out[i] = masks[i] != 0 ? over(out[i], terrains[columns_[i]], explorers_[masks[i]]) : out[i];
        }
    }

    /// Sampling would skip a frontier or a route that is one cell wide, so each of their cells is plotted.
    void plotThinThings() {
        const bool tiny = cellSize_ < kSmallestShapedCell;
        if (showsOpenCells(scene_)) {
            const auto& colours = tiny ? theme_.openOutline : theme_.open;
            image_.plot(scene_.snapshot->open.cells(), {pixelOf(colours[0]), pixelOf(colours[1])}, image_.sideFor(1));
        }
        if (!tiny) {
            plotEnd(scene_.project.query().start, theme_.startCell);
            for (const Cell goal : scene_.goals) {
                plotEnd(goal, theme_.goalCell);
            }
            return;
        }
        image_.plotLine(scene_.route, theme_.route.darker(110), 3);
        image_.plotLine(scene_.traced, theme_.g, 1.5);
        for (const Figure& line : scene_.overlay ? scene_.overlay->lines : QList<Figure>()) {
            image_.plotLine(line.cells, theme_.adapt(line.tint.colour), 2);
        }
    }

    void plotEnd(std::optional<Cell> cell, const QColor& colour) {
        if (cell && image_.cells().contains(*cell) && scene_.grid().isFree(*cell) && !overArt_) {
            image_.at(*cell) = pixelOf(colour);
        }
    }

    const Scene& scene_;
    const Theme& theme_;
    double cellSize_;
    bool overArt_;
    CellImage image_;
    const std::vector<int>& columns_;
    bool carded_;
    int agentSize_;
    std::vector<QRgb> terrain_;
    std::vector<QRgb> unfit_; ///< for a terrain on which the agent cannot stand; 0 if it blocks anyway
    std::vector<QRgb> closed_;
    std::vector<QRgb> explorers_;
    std::vector<QRgb> shades_;
    float lowest_ = 0;
    float levelsPerUnit_ = 1;
};

} // namespace

QColor shadeColour(const Theme& theme, const Tint& tint) { return theme.adapt(mix(theme.ground, tint.colour, 0.42)); }

QColor tooNarrowColour(const Theme& theme) { return mix(theme.ground, theme.wall, 0.35); }

QColor explorersColour(const Theme& theme, unsigned mask, std::size_t searchCount) {
    if (std::has_single_bit(mask)) {
        return shadeColour(theme, {{}, tints::kSearches[std::countr_zero(mask)]});
    }
    return std::cmp_equal(std::popcount(mask), searchCount) ? theme.closed[0] : mix(theme.ground, theme.faintInk, 0.3);
}

std::vector<Cell> paintCellColours(const Surface& surface, const Scene& scene, const Detail& detail) {
    CellColours colours(surface, scene);
    std::vector<Card> cards;
    std::vector<Cell> patterned;
    colours.liftCards(detail, cards, patterned);
    surface.painter.setRenderHint(QPainter::Antialiasing, false);
    if (scene.showsArt()) {
        paintLevelArt(surface, scene);
    }
    double ruled = surface.view.cell < 20 ? 0.45 : 1;
    ruled = scene.showsArt() && !detail.crowded ? 0.18 : ruled;
    ruled = surface.view.cell >= kSmallestShapedCell && scene.shows(Layer::GridLines) ? ruled : 0;
    paintTiles(surface, colours.image().image(), colours.image().cells(), withAlpha(surface.theme.gridLine, ruled));
    paintPatterns(surface, scene, detail, patterned);
    paintCards(surface, detail, cards);
    return patterned;
}

} // namespace pathglass

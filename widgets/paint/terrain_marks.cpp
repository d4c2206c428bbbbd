#include "widgets/paint/terrain_marks.h"

#include "widgets/paint/glyphs.h"
#include "widgets/paint/stamp.h"

#include <QPainterPath>

#include <bitset>

namespace pathglass {
namespace {

enum class Pattern : std::uint8_t { Dots, Waves, Tufts, Dashes, Crosses, Peaks, Rings, Slants, None };
constexpr auto kPatternCount = static_cast<std::size_t>(Pattern::None);

/// With more unnamed terrains than this, the map is a field of costs, on which patterns would only be noise.
constexpr std::size_t kMostUnnamedPatterns = 10;

Pattern patternSuiting(const QColor& colour) {
    if (colour.hsvSaturation() < 25) {
        return Pattern::Dashes;
    }
    if (colour.hsvHue() >= 170 && colour.hsvHue() < 260) {
        return Pattern::Waves;
    }
    return colour.hsvHue() >= 65 && colour.hsvHue() < 170 ? Pattern::Tufts : Pattern::Dots;
}

/// By terrain. Each takes the pattern that suits its colour or, if an earlier one has that, a free one.
std::vector<Pattern> patternsOf(const Grid& grid) {
    const auto& palette = grid.palette();
    const bool isField =
        std::cmp_greater(std::ranges::count_if(palette, [](const Terrain& terrain) { return terrain.name.empty(); }),
                         kMostUnnamedPatterns + 2);
    std::vector<Pattern> patterns(palette.size(), Pattern::None);
    std::bitset<kPatternCount> taken;
    for (std::size_t id = kWall + 1; id < palette.size(); ++id) {
        if (isField && palette[id].name.empty()) {
            continue;
        }
        if (taken.all()) {
            taken.reset();
        }
        auto choice = static_cast<std::size_t>(patternSuiting(QColor::fromRgb(palette[id].colour)));
        for (auto spare = static_cast<std::size_t>(Pattern::Crosses); taken.test(choice); ++spare) {
            choice = spare % kPatternCount;
        }
        taken.set(choice);
        patterns[id] = static_cast<Pattern>(choice);
    }
    return patterns;
}

/// One mark, which reaches `reach` to either side.
void addMark(QPainterPath& path, Pattern pattern, QPointF centre, double reach) {
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * reach; };
    const auto stroke = [&](std::initializer_list<QPointF> corners) { path.addPolygon(QList<QPointF>(corners)); };
    switch (pattern) {
    case Pattern::Dots:
        path.addEllipse(at(-0.5, -0.25), reach * 0.12, reach * 0.12);
        path.addEllipse(at(0.55, 0.35), reach * 0.03, reach * 0.03);
        break;
    case Pattern::Waves:
        path.moveTo(at(-1, 0.15));
        path.cubicTo(at(-0.3, -1), at(0.3, 1), at(1, -0.15));
        break;
    case Pattern::Tufts:
        stroke({at(-0.55, -0.3), at(-0.25, 0.45)});
        stroke({at(0, -0.55), at(0, 0.1)});
        stroke({at(0.55, -0.3), at(0.25, 0.45)});
        break;
    case Pattern::Dashes: stroke({at(-0.7, 0), at(0.7, 0)}); break;
    case Pattern::Crosses:
        stroke({at(-0.5, 0), at(0.5, 0)});
        stroke({at(0, -0.5), at(0, 0.5)});
        break;
    case Pattern::Peaks: stroke({at(-0.7, 0.4), at(0, -0.4), at(0.7, 0.4)}); break;
    case Pattern::Rings: path.addEllipse(centre, reach * 0.45, reach * 0.45); break;
    case Pattern::Slants: stroke({at(-0.5, -0.5), at(0.5, 0.5)}); break;
    case Pattern::None: break;
    }
}

void drawMarks(QPainter& painter, Pattern pattern, const QPolygonF& centres, double reach, bool onDark) {
    QPainterPath path;
    for (const QPointF centre : centres) {
        addMark(path, pattern, centre, reach);
    }
    painter.strokePath(path, roundPen(withAlpha(terrainInk(onDark), onDark ? 0.7 : 0.5),
                                      std::max(1.0, reach * (pattern == Pattern::Dots ? 0.3 : 0.2))));
}

/// From a cell's centre. Some always fall outside a card, and none where a cost or an arrow may stand.
QPolygonF markPlaces(const Viewport& view, const Detail& detail) {
    const double spread = view.cell * (view.layout.isOrthogonal() ? 1 : 0.88);
    if (view.cell < kSmallestNumberCell) {
        return QTransform::fromScale(spread, spread)
            .map(QPolygonF({{-0.22, -0.38}, {0.36, -0.2}, {0.22, 0.38}, {-0.36, 0.2}, {0, 0}}));
    }
    QPolygonF places =
        QTransform::fromScale(spread, spread)
            .map(QPolygonF(
                {{-0.2, -0.38}, {0.2, -0.38}, {-0.36, -0.14}, {0, -0.14}, {0.36, -0.14}, {-0.18, 0.1}, {0.18, 0.1}}));
    return places << QPointF(-0.33 * spread, detail.footY());
}

} // namespace

bool hasRoomForCards(const Viewport& view) { return view.cell >= (view.layout.isOrthogonal() ? 14 : 22); }

QPolygonF cardShape(const Viewport& view, const Detail& detail) {
    if (!detail.crowded) {
        return inset(view.shape(), view.cell * 0.23);
    }
    // The outline is cut where it passes the top of the foot.
    const QPolygonF whole = inset(view.shape(), 0.5);
    QPolygonF upper;
    for (QPointF from = whole.last(); const QPointF to : whole) {
        if ((from.y() < detail.footTop) != (to.y() < detail.footTop)) {
            upper.append(QLineF(from, to).pointAt((detail.footTop - from.y()) / (to.y() - from.y())));
        }
        if (to.y() < detail.footTop) {
            upper.append(to);
        }
        from = to;
    }
    return upper;
}

void paintCards(const Surface& surface, const Detail& detail, std::span<const Card> cards) {
    if (cards.empty()) {
        return;
    }
    const Viewport& view = surface.view;
    const QPolygonF shape = cardShape(view, detail);
    const QRectF box = shape.boundingRect().translated(0.49, 0.49);
    surface.painter.setRenderHint(QPainter::Antialiasing, view.cell >= 2 * kSmallestNumberCell);
    surface.painter.setPen(Qt::NoPen);
    for (const auto& [cell, colour] : cards) {
        if (view.layout.isOrthogonal()) {
            surface.painter.fillRect(surface.snapped(box.translated(view.centreOf(cell))), colour);
        } else {
            surface.painter.setBrush(colour);
            surface.painter.drawConvexPolygon(shape.translated(view.centreOf(cell)));
        }
    }
}

void paintPatterns(const Surface& surface, const Scene& scene, const Detail& detail, std::span<const Cell> cells) {
    if (cells.empty()) {
        return;
    }
    const Grid& grid = scene.grid();
    const std::vector<Pattern> patterns = patternsOf(grid);
    const std::vector<bool> hatched = scene.blockingTerrains();
    std::vector<unsigned> kinds(patterns.size());
    for (std::size_t id = 0; id < kinds.size(); ++id) {
        kinds[id] = 2 * static_cast<unsigned>(patterns[id]) +
                    static_cast<unsigned>(isDark(surface.theme.of(grid, static_cast<TerrainId>(id))));
    }
    const QPolygonF places = markPlaces(surface.view, detail);
    surface.painter.setRenderHint(QPainter::Antialiasing);
    CellStamps stamps(surface, [&](QPainter& painter, unsigned kind) {
        drawMarks(painter, static_cast<Pattern>(kind / 2), places, surface.view.cell * 0.11, kind % 2 == 1);
    });
    for (const Cell cell : cells) {
        if (const TerrainId id = grid.at(cell); patterns[id] != Pattern::None && !hatched[id]) {
            stamps.add(cell, kinds[id]);
        }
    }
    stamps.draw();
}

void drawTerrainSwatch(QPainter& painter, const QRectF& box, const Grid& grid, TerrainId terrain, const Theme& theme) {
    const QColor colour = theme.of(grid, terrain);
    const double side = std::min(box.width(), box.height());
    painter.setPen(QPen(mix(colour, theme.ink, 0.25), 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(box, side * 0.2, side * 0.2);
    const QPointF offset(side * 0.1, side * 0.19);
    drawMarks(painter, patternsOf(grid)[terrain], QPolygonF({box.center() - offset, box.center() + offset}),
              side * 0.27, isDark(colour));
}

} // namespace pathglass

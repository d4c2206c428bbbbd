#pragma once

#include "widgets/paint/detail.h"

/// Terrain has a pattern as well as a colour, so that it can be told apart in print and beside a search's colours.
namespace pathglass {

/// For what is written on a terrain.
inline QColor terrainInk(bool onDark) { return onDark ? QColor(Qt::white) : QColor(0x22, 0x22, 0x22); }

/// A cell in which terrain or art shows around the colour of a search or an overlay.
struct Card {
    Cell cell;
    QColor colour;
};

/// Whether the cells are large enough for cards and patterns. Smaller ones mix the two colours.
bool hasRoomForCards(const Viewport& view);
/// In a cell whose centre is at 0,0: all but its foot among numbers, and otherwise its middle.
QPolygonF cardShape(const Viewport& view, const Detail& detail);
void paintCards(const Surface& surface, const Detail& detail, std::span<const Card> cards);

void paintPatterns(const Surface& surface, const Scene& scene, const Detail& detail, std::span<const Cell> cells);
/// A terrain's colour and pattern, for a key or a list.
void drawTerrainSwatch(QPainter& painter, const QRectF& box, const Grid& grid, TerrainId terrain, const Theme& theme);

} // namespace pathglass

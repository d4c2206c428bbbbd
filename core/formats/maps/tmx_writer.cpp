#include "core/formats/dropped_parts.h"
#include "core/formats/levels/tiled/tiled_object_writer.h"
#include "core/formats/maps/cell_text.h"
#include "core/formats/maps/exports.h"
#include "core/formats/output_file.h"

#include <QColor>
#include <QCryptographicHash>
#include <QImage>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr int kTilesetColumns = 16;

/// The map's own tile, where that is a fair one, so that places in the world stay as they are.
TileShape tilePixelsFor(const Project& project) {
    const Placement& placement = project.placement;
    const auto fair = [&](double width, double height) {
        return std::min(width, height) >= 8 &&
               width * height * static_cast<double>(project.grid.palette().size()) <= kMaxSide * kMaxSide;
    };
    if (project.grid.lattice().isSquare() && !placement.isometric) {
        const double side = placement.cellWidth;
        return side == placement.cellHeight && side == std::floor(side) && fair(side, side) ? TileShape{side, side}
                                                                                            : TileShape{16, 16};
    }
    const TileShape shape = placement.tileOn(project.grid.lattice());
    const double scale = fair(shape.width, shape.height) ? 1 : 32 / std::max(shape.width, shape.height);
    // Tiled halves these in whole pixels.
    const auto even = [&](double length) { return 2 * std::round(length * scale / 2); };
    return {std::max(2.0, even(shape.width)), std::max(2.0, even(shape.height)), even(shape.side)};
}

/// The attributes of the map's element that say how its cells lie.
TiledNode arrangementOf(const Project& project, const SourceFile& file) {
    const Lattice& lattice = project.grid.lattice();
    const TileShape tile = tilePixelsFor(project);
    TiledNode map{.file = &file,
                  .attributes = {{"orientation", project.placement.isometric ? "isometric" : "orthogonal"},
                                 {"tilewidth", scalarText(tile.width)},
                                 {"tileheight", scalarText(tile.height)}}};
    if (!lattice.isSquare()) {
        map.attributes.insert({{"orientation", lattice.isHex() ? "hexagonal" : "staggered"},
                               {"staggeraxis", lattice.axis == StaggerAxis::X ? "x" : "y"},
                               {"staggerindex", lattice.shiftsEven ? "even" : "odd"}});
    }
    if (lattice.isHex()) {
        map.attributes.insert("hexsidelength", scalarText(tile.side));
    }
    return map;
}

class TmxWriter {
public:
    TmxWriter(const Project& project, Encoded& encoded)
        : project_(project), encoded_(encoded), xml_(&encoded.bytes), arrangement_(arrangementOf(project, file_)),
          projection_(projectionOf(arrangement_)) {}

    void write() {
        const Grid& grid = project_.grid;
        const TiledObjectWriter objects = markers();
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        openElement(xml_, "map",
                    {{"version", "1.8"},
                     {"renderorder", "right-down"},
                     {"width", grid.width()},
                     {"height", grid.height()},
                     {"infinite", 0},
                     {"nextlayerid", 3},
                     {"nextobjectid", objects.nextId()}});
        for (const char* name :
             {"orientation", "tilewidth", "tileheight", "hexsidelength", "staggeraxis", "staggerindex"}) {
            if (arrangement_.has(name)) {
                xml_.writeAttribute(name, arrangement_.text(name));
            }
        }
        writePlacement();
        writeTileset();
        openElement(xml_, "layer",
                    {{"id", 1}, {"name", "Terrain"}, {"width", grid.width()}, {"height", grid.height()}});
        openElement(xml_, "data", {{"encoding", "csv"}});
        const auto gidOf = [](const Terrain&, TerrainId id) { return QByteArray::number(id + 1); };
        xml_.writeCharacters(QString::fromLatin1('\n' + cellsAsText(grid, ",\n", gidOf) + '\n'));
        xml_.writeEndElement();
        xml_.writeEndElement();
        objects.writeLayer(xml_, 2, "Markers");
        xml_.writeEndDocument();
    }

private:
    TiledObjectWriter markers() const {
        const Grid& grid = project_.grid;
        const Query& query = project_.query();
        TiledObjectWriter objects(projection_, 1);
        if (query.start && grid.contains(*query.start)) {
            objects.addPoint("start", *query.start);
        }
        for (const Cell goal : query.goals()) {
            if (grid.contains(goal)) {
                objects.addPoint("goal", goal);
            }
        }
        std::vector<BarredMove> barred = grid.barredMoves();
        std::ranges::sort(barred);
        objects.addBarriers(barred);
        for (const Link& link : grid.links()) {
            objects.addLink(link);
        }
        return objects;
    }

    void writePlacement() {
        const Placement& placement = project_.placement;
        TiledProperties properties{{"pathglass:cellWidth", "float", placement.cellWidth},
                                   {"pathglass:cellHeight", "float", placement.cellHeight},
                                   {"pathglass:originX", "float", placement.origin.x},
                                   {"pathglass:originY", "float", placement.origin.y},
                                   {"pathglass:yUp", "bool", placement.yUp}};
        if (const std::optional<TileShape>& tile = placement.tile) {
            properties.insert(properties.end(), {{"pathglass:tileWidth", "float", tile->width},
                                                 {"pathglass:tileHeight", "float", tile->height},
                                                 {"pathglass:tileSide", "float", tile->side}});
        }
        writeProperties(xml_, properties);
    }

    QImage tilesetPicture(int columns) const {
        const std::vector<Terrain>& palette = project_.grid.palette();
        const auto count = static_cast<int>(palette.size());
        const QSize tile = projection_.tile.toSize();
        const Layout layout({0, 0, 1, 1}, projection_.lattice,
                            {.origin = {}, .isometric = projection_.isometric, .tile = projection_.shape()});
        QPolygonF outline;
        for (const MapPoint corner : layout.corners()) {
            outline.append({(corner.x / layout.cellSize().x + 0.5) * tile.width(),
                            (corner.y / layout.cellSize().y + 0.5) * tile.height()});
        }
        QImage image(columns * tile.width(), (count + columns - 1) / columns * tile.height(), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        for (int id = 0; id < count; ++id) {
            painter.setBrush(QColor(palette[id].colour));
            painter.drawPolygon(outline.translated(QPoint(id % columns * tile.width(), id / columns * tile.height())));
        }
        return image;
    }

    void writeTileset() {
        const std::vector<Terrain>& palette = project_.grid.palette();
        const int columns = std::min(static_cast<int>(palette.size()), kTilesetColumns);
        const QSize tile = projection_.tile.toSize();
        const QImage image = tilesetPicture(columns);
        // Named after its content, so that maps can share it and none overwrites another's.
        const QByteArray png = pngOf(image);
        const QString name = u"pathglass-tiles-%1.png"_s.arg(
            QString::fromLatin1(QCryptographicHash::hash(png, QCryptographicHash::Sha256).toHex().left(8)));
        encoded_.companions.append({name, png});
        openElement(xml_, "tileset",
                    {{"firstgid", 1},
                     {"name", "Pathglass"},
                     {"tilewidth", tile.width()},
                     {"tileheight", tile.height()},
                     {"tilecount", columns * image.height() / tile.height()},
                     {"columns", columns}});
        openElement(xml_, "image", {{"source", name}, {"width", image.width()}, {"height", image.height()}});
        xml_.writeEndElement();
        for (int id = kWall; id < std::ssize(palette); ++id) {
            openElement(xml_, "tile", {{"id", id}});
            writeProperties(xml_, terrainProperties(palette[id], encoded_.dropped));
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    const Project& project_;
    Encoded& encoded_;
    QXmlStreamWriter xml_;
    SourceFile file_;
    TiledNode arrangement_;
    Projection projection_;
};

} // namespace

Encoded writeTmx(const Project& project, const QString& path) {
    Holds holds = kHoldsWorld;
    holds.terrainNames = true;
    holds.guesses = false;
    Encoded encoded{{}, droppedParts(project, holds)};
    encoded.dropped += endsOffTheMap(project);
    withinLimits(path, 0, [&] { TmxWriter(project, encoded).write(); });
    encoded.dropped.removeDuplicates();
    return encoded;
}

} // namespace pathglass

#include "core/formats/dropped_parts.h"
#include "core/formats/maps/moving_ai.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr qsizetype kPlainHeader = 4;
constexpr qsizetype kLongestHeader = 16;

struct Header {
    qint64 width = -1;
    qint64 height = -1;
    qsizetype length = 0; ///< in lines, "map" included
};

Header readHeader(const SourceFile& file, const QList<Line>& lines) {
    Header header;
    for (const Line& line : lines.first(std::min(lines.size(), kLongestHeader))) {
        ++header.length;
        const QStringList words = line.text.left(100).toLower().simplified().split(u' ');
        if (words.first() == u"width" || words.first() == u"height") {
            bool isNumber = false;
            (words.first() == u"width" ? header.width : header.height) = words.last().toLongLong(&isNumber);
            if (!isNumber) {
                file.fail(line.number, Text::tr("the %1 is not a whole number").arg(words.first()));
            }
        } else if (words.first() == u"type" && words.last() != u"octile") {
            file.fail(line.number,
                      Text::tr("the map's type is “%1”; only “octile” is a square grid").arg(words.last()));
        } else if (words == QStringList{"map"} && header.width != -1 && header.height != -1) {
            return header;
        }
    }
    file.fail(lines.first().number,
              Text::tr("a Moving AI map starts with the lines “type”, “height”, “width” and “map”"));
}

/// For each byte: kGround, kWall, or more if it is no symbol of the format.
constexpr std::array<TerrainId, 256> kTerrainOf = [] {
    std::array<TerrainId, 256> terrains{};
    terrains.fill(kWall + 1);
    for (const char symbol : std::string_view(".GSBgsb")) {
        terrains[symbol] = kGround;
    }
    for (const char symbol : std::string_view("@OTWotw")) {
        terrains[symbol] = kWall;
    }
    return terrains;
}();

} // namespace

Loaded readMovingAiMap(const SourceFile& file) {
    const QList<Line> lines = file.lines(kMaxSide + kLongestHeader, sizeLimitText());
    const Header header = readHeader(file, lines);
    Loaded loaded{.project = {file.blankGrid(lines[header.length - 1].number, header.width, header.height)},
                  .rewritable = header.length <= kPlainHeader};
    Grid& grid = loaded.project.grid;
    if (const qsizetype rows = lines.size() - header.length; rows != grid.height()) {
        file.fail(lines.last().number,
                  Text::tr("there are %1 rows, but the header says %2").arg(rows).arg(grid.height()));
    }
    std::vector<TerrainId> row(grid.width());
    bool hasWater = false;
    for (int y = 0; y < grid.height(); ++y) {
        const Line& line = lines[header.length + y];
        if (line.text.size() != grid.width()) {
            file.fail(
                line.number,
                Text::tr("this row has %1 cells, but the header says %2").arg(line.text.size()).arg(grid.width()));
        }
        const QByteArray symbols = line.text.toLatin1();
        std::ranges::transform(symbols, row.begin(), [](unsigned char symbol) { return kTerrainOf[symbol]; });
        if (const auto column = std::ranges::find(row, kWall + 1) - row.begin(); column < grid.width()) {
            file.fail(line.number, Text::tr("“%1” in column %2 is not one of . G S B @ O T W")
                                       .arg(line.text[column], QString::number(column + 1)));
        }
        grid.write({0, y}, row);
        hasWater = hasWater || symbols.contains('W') || symbols.contains('w');
        loaded.rewritable =
            loaded.rewritable && std::ranges::count(symbols, '.') + std::ranges::count(symbols, '@') == symbols.size();
    }
    if (hasWater) {
        loaded.remarks.append(Text::tr("Water (W) cannot be entered from ground, so it is read as wall."));
    }
    return loaded;
}

Encoded writeMovingAiMap(const Project& project, const QString& /*path*/) {
    const Grid& grid = project.grid;
    QByteArray bytes = u"type octile\nheight %1\nwidth %2\nmap\n"_s.arg(grid.height()).arg(grid.width()).toLatin1();
    QByteArray line(grid.width() + 1, '\n');
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), line.data(), [](TerrainId id) { return id == kWall ? '@' : '.'; });
        bytes += line;
    }
    return {bytes, droppedParts(project, {})};
}

} // namespace pathglass

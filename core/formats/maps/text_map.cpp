#include "core/formats/maps/text_map.h"

#include "core/formats/dropped_parts.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

void mark(const SourceFile& file, const Line& line, std::optional<Cell>& marker, Cell cell) {
    if (marker) {
        file.fail(line.number, Text::tr("there is a second “%1”; the first is in cell %2,%3")
                                   .arg(line.text[cell.x])
                                   .arg(marker->x)
                                   .arg(marker->y));
    }
    marker = cell;
}

TerrainId readRareSymbol(const SourceFile& file, const Line& line, Cell cell, Project& project) {
    const char16_t symbol = line.text[cell.x].unicode();
    if (symbol >= u'1' && symbol <= u'9') {
        return project.grid.terrainCosting((symbol - u'0') * kPlainToll);
    }
    if (symbol == u'S' || symbol == u's') {
        mark(file, line, project.query().start, cell);
    } else if (symbol == u'G' || symbol == u'g') {
        mark(file, line, project.query().goal, cell);
    } else {
        file.fail(line.number, Text::tr("“%1” in column %2 is not one of . # S G or 1 to 9")
                                   .arg(line.text[cell.x], QString::number(cell.x + 1)));
    }
    return kGround;
}

/// Words, as opposed to a row with a slip in it or one drawn in other symbols.
bool isTitle(const Line& line, const Line& next) {
    static const QRegularExpression word(uR"((?![SGsg]{2})(\p{L})(?!\1)\p{L})"_s);
    return line.text.contains(word) && (line.text.contains(u' ') || line.text.size() != next.text.size());
}

char symbolOf(CellCost cellCost) {
    if (cellCost == kWallCost) {
        return '#';
    }
    const int digit = std::clamp((cellCost + kPlainToll / 2) / kPlainToll, 1, 9);
    return digit == 1 ? '.' : static_cast<char>('0' + digit);
}

} // namespace

Loaded readTextMap(const SourceFile& file) {
    constexpr int kMostTitleLines = 8;
    QList<Line> lines = file.lines(kMaxSide + kMostTitleLines, sizeLimitText());
    QStringList remarks;
    while (lines.size() > 1 && remarks.size() < kMostTitleLines && isTitle(lines[0], lines[1])) {
        remarks.append(Text::tr("Line %1 was taken for a title, and left out.").arg(lines.takeFirst().number));
    }
    Project project{file.blankGrid(lines.first().number, lines.first().text.size(), lines.size())};
    std::vector<TerrainId> row(project.grid.width());
    for (int y = 0; y < lines.size(); ++y) {
        const Line& line = lines[y];
        if (line.text.size() != project.grid.width()) {
            file.fail(line.number, Text::tr("this row has %1 cells, but the first has %2")
                                       .arg(line.text.size())
                                       .arg(project.grid.width()));
        }
        for (int x = 0; x < line.text.size(); ++x) {
            const QChar symbol = line.text[x];
            const bool common = symbol == u'.' || symbol == u'#';
            row[x] = common ? static_cast<TerrainId>(symbol == u'#') : readRareSymbol(file, line, {x, y}, project);
        }
        project.grid.write({0, y}, row);
    }
    return {.project = project, .remarks = remarks, .rewritable = remarks.isEmpty()};
}

bool isPlainTextMap(const SourceFile& file) {
    try {
        // Where nothing else is a wall or a cost, 1 is not just another way to spell plain ground.
        const Grid grid = readTextMap(file).project.grid;
        return grid.count(kGround) < grid.width() * grid.height() || !file.bytes.contains("11");
    } catch (const InputError&) {
        return false;
    }
}

Encoded writeTextMap(const Project& project, const QString& /*path*/) {
    const Grid& grid = project.grid;
    Encoded encoded{.bytes = {}, .dropped = droppedParts(project, {.costs = true, .startAndGoal = true})};
    std::vector<char> symbols;
    for (const Terrain& terrain : grid.palette()) {
        const bool fits = terrain.cellCost % kPlainToll == 0 && terrain.cellCost <= 9 * kPlainToll;
        if (const int cells = grid.count(static_cast<TerrainId>(symbols.size())); !fits && cells > 0) {
            encoded.dropped.append(Text::tr("exact costs (they are rounded to 1–9)"));
        }
        symbols.push_back(symbolOf(terrain.cellCost));
    }
    const qsizetype stride = grid.width() + 1;
    encoded.bytes.fill('\n', stride * grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), encoded.bytes.data() + y * stride,
                               [&](TerrainId id) { return symbols[id]; });
    }
    for (const auto& [marker, letter] : {std::pair(project.query().start, 'S'), std::pair(project.query().goal, 'G')}) {
        if (!marker) {
            continue;
        }
        char* symbol = grid.isFree(*marker) ? encoded.bytes.data() + marker->y * stride + marker->x : nullptr;
        if (symbol == nullptr || *symbol == 'S') {
            encoded.dropped.append(Text::tr("a start or goal that has no free cell of its own"));
        } else if (std::exchange(*symbol, letter) != '.') {
            encoded.dropped.append(Text::tr("the terrain under the start or goal"));
        }
    }
    encoded.dropped.removeDuplicates();
    return encoded;
}

} // namespace pathglass

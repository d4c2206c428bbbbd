#include "core/formats/finite_number.h"
#include "core/formats/levels/level_builder.h"
#include "core/formats/levels/plain_reading.h"
#include "core/formats/levels/readers.h"
#include "core/formats/levels/text/literal.h"
#include "core/formats/levels/text/meanings.h"
#include "core/formats/levels/text/other_kinds.h"
#include "core/formats/levels/text/symbols.h"
#include "core/formats/levels/text/table.h"
#include "core/formats/levels/text/wall_bits.h"
#include "core/world/field.h"

namespace pathglass {
namespace {

/// More different symbols than this are writing or data.
constexpr qsizetype kMostSymbols = 80;

TokenGrid gridIn(const SourceFile& file) {
    refuseOtherFiles(file);
    const QString text = file.textWithPlainLineEnds();
    const TextLines lines = linesOf(file, text);
    refuseOtherTexts(file, lines);
    std::optional<TokenGrid> grid = literalIn(file, text);
    if (!grid || grid->width() <= 2) {
        refuseLogs(file, lines);
    }
    // Rooms take two lines each, and some files have an empty line after each row.
    if (!grid && lines.size() > qsizetype{2} * (kMaxSide + kTextMargin)) {
        file.fail(qsizetype{2} * (kMaxSide + kTextMargin), sizeLimitText());
    }
    if (!grid) {
        const bool csv =
            file.path.endsWith(u".csv", Qt::CaseInsensitive) || file.path.endsWith(u".tsv", Qt::CaseInsensitive);
        grid = isTable(lines, csv) ? tableIn(file, lines) : symbolsIn(file, lines);
    }
    if (!grid->rows.empty() && !grid->isDrawn()) {
        refuseOtherTables(file, *grid);
    } else if (const auto words = std::ranges::count_if(lines, isProse);
               grid->rows.empty() || grid->tokens.size() > kMostSymbols ||
               (grid->height() < 3 && words > 2 * grid->height())) {
        file.fail(0, Text::tr("this is writing or a program, and holds no grid of symbols or numbers"));
    }
    if (grid->width() <= 2 && grid->form == TokenGrid::Form::Symbols && grid->height() > 2 &&
        !grid->remarks.isEmpty()) {
        file.fail(0, Text::tr("this is a list with one value on each line, not a grid"));
    }
    grid->checkShape(file);
    findWallBits(*grid);
    return *std::move(grid);
}

TokenGrid plainGridIn(const SourceFile& file) {
    const QString text = file.textWithPlainLineEnds();
    TokenGrid grid = plainTableIn(file, linesOf(file, text));
    if (grid.rows.empty()) {
        file.fail(0, Text::tr("the file is empty, so it holds no grid"));
    }
    grid.checkShape(file);
    return grid;
}

LevelSource sourceOf(const QString& token, const TokenUse& use, bool drawn) {
    LevelSource source{"value:" + token, SourceKind::Value, Text::tr("Value %1").arg(token)};
    if (token.isEmpty() || token == kPastTheEnd) {
        source.label = token.isEmpty() ? Text::tr("Blank cells") : Text::tr("Past the end of a line");
    } else if (!finiteNumber(token)) {
        source.label = drawn ? Text::tr("Symbol %1").arg(token) : source.label;
        source.name = token;
    }
    if (use.cellCost) {
        source.stated = use.cellCost == kWallCost ? statedWall() : Terrain::costing(*use.cellCost);
    }
    return source;
}

} // namespace

Level readTextLevel(const SourceFile& file, const QString& name) {
    const bool plain = name == kPlainReading;
    const TokenGrid grid = plain ? plainGridIn(file) : gridIn(file);
    const Meanings meanings = plain ? plainMeaningsOf(file, grid) : meaningsOf(file, grid);
    LevelBuilder builder(file);
    Level& level = builder.level();
    level.name = plain ? name : QString();
    level.remarks = grid.remarks + meanings.remarks;
    level.convention = meanings.convention;
    level.frame = {.width = grid.width(), .height = grid.height()};
    LevelLayer layer{.frame = level.frame};
    std::vector<std::uint16_t> stampOfCode(grid.tokens.size());
    for (qsizetype code = 0; code < grid.tokens.size(); ++code) {
        if (const TokenUse& use = meanings.uses[code]; use.count > 0) {
            const bool drawn = grid.form != TokenGrid::Form::Table;
            stampOfCode[code] = builder.addStamp(layer, {{builder.source(sourceOf(grid.tokens[code], use, drawn))}});
        }
    }
    layer.cells.reserve(static_cast<std::size_t>(grid.width()) * grid.height());
    forEachCell(grid.bounds(), [&](Cell cell) {
        const std::uint16_t code = grid.rows[cell.y].cells[cell.x];
        const TokenUse& use = meanings.uses[code];
        const QPointF centre(cell.x + 0.5, cell.y + 0.5);
        layer.cells.push_back(stampOfCode[code]);
        if (use.end != TokenEnd::None && cell == use.first) {
            (use.end == TokenEnd::Start ? level.start : level.goal) = Marker{centre};
        } else if (use.end == TokenEnd::Goal && !plain) {
            level.moreGoals.push_back(centre);
        }
    });
    for (const auto& [one, other] : grid.thinWalls) {
        level.barred.insert(level.barred.end(), {{one, other}, {other, one}});
    }
    level.layers.push_back(std::move(layer));
    return builder.finish();
}

} // namespace pathglass

#include "core/formats/maps/moving_ai.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSize>

#include <cmath>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

struct Entry {
    QString map;
    QSize size;
    Query query;
};

QString outsideText(CellRect bounds) {
    return Text::tr("the start or goal is outside the %1 × %2 map").arg(bounds.width).arg(bounds.height);
}

/// The oldest scenarios have no version line, and their queries do not give the map's size.
bool givesSize(const Line& line) {
    static const QRegularExpression sevenNumbers(uR"((\s+[-0-9.,]+){7}$)"_s);
    return line.text.contains(sevenNumbers);
}

Entry readEntry(const SourceFile& file, const Line& line, bool sized) {
    // Counted from the end, because the map's name may hold spaces.
    constexpr qsizetype kNumbers = 7;
    QStringList fields = line.text.simplified().split(u' ');
    if (!sized && fields.size() >= kNumbers) {
        fields.insert(fields.size() - 5, 2, QString::number(kMaxSide));
    }
    if (fields.size() < kNumbers + 2) {
        file.fail(line.number,
                  Text::tr("a query has nine fields (bucket, map, width, height, start x and y, goal x and "
                           "y, length), but this has %1")
                      .arg(fields.size()));
    }
    std::array<int, kNumbers - 1> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const QString& field = fields[fields.size() - kNumbers + static_cast<qsizetype>(i)];
        bool isNumber = false;
        numbers[i] = field.toInt(&isNumber);
        if (!isNumber) {
            file.fail(line.number, Text::tr("“%1” is not a whole number").arg(field));
        }
    }
    bool isNumber = false;
    const double length = fields.last().toDouble(&isNumber);
    if (!isNumber || !std::isfinite(length) || length < 0) {
        file.fail(line.number, Text::tr("“%1” is not a length such as 12.5").arg(fields.last()));
    }
    const auto [width, height, startX, startY, goalX, goalY] = numbers;
    const CellRect bounds{0, 0, width, height};
    if (!bounds.contains({startX, startY}) || !bounds.contains({goalX, goalY})) {
        file.fail(line.number, outsideText(bounds));
    }
    return {fields.mid(1, fields.size() - kNumbers - 1).join(u' '),
            {width, height},
            {.start = Cell{startX, startY}, .goal = Cell{goalX, goalY}, .listedCost = length}};
}

/// Published scenarios name folders that are rarely there, so the scenario's own is tried too.
QString findMap(const SourceFile& file, const Line& line, QString name) {
    const QFileInfo scenario(file.path);
    name.replace(u'\\', u'/');
    for (const QString& candidate : {name, QFileInfo(name).fileName(), scenario.completeBaseName()}) {
        if (const QFileInfo map(scenario.dir(), candidate); map.isFile()) {
            return map.filePath();
        }
    }
    file.fail(line.number, Text::tr("the map “%1” is not beside the scenario").arg(name));
}

void scaleTo(Grid& grid, CellRect bounds) {
    Grid scaled = grid.blank(bounds.width, bounds.height);
    std::vector<TerrainId> row(scaled.width());
    for (int y = 0; y < scaled.height(); ++y) {
        for (int x = 0; x < scaled.width(); ++x) {
            row[x] = grid.at({x * grid.width() / scaled.width(), y * grid.height() / scaled.height()});
        }
        scaled.write({0, y}, row);
    }
    grid = std::move(scaled);
}

} // namespace

bool isScenario(const QString& path) { return path.endsWith(u".scen", Qt::CaseInsensitive); }

bool isListedWithoutPath(const Query& query) { return query.listedCost == 0 && query.start != query.goal; }

Loaded readScenario(const SourceFile& file) { return readScenarioOn(file, {}); }

Loaded readScenarioOn(const SourceFile& file, const QString& mapPath, const Opening& opening) {
    const QString tooMany = Text::tr("there are more than %L1 queries").arg(kMaxQueries);
    QList<Line> lines = file.lines(kMaxQueries + 1, tooMany);
    // A query's is as long as a file's path and nine numbers.
    constexpr qsizetype kLongestLine = 5000;
    for (const Line& line : std::as_const(lines)) {
        if (line.text.size() > kLongestLine) {
            file.fail(line.number, Text::tr("this line is over the limit of %L1 characters").arg(kLongestLine));
        }
    }
    const auto version = std::ranges::find_if(
        lines, [](const Line& line) { return line.text.startsWith(u"version", Qt::CaseInsensitive); });
    const bool sized = version != lines.end() || givesSize(lines.first());
    if (version != lines.end()) {
        if (version->text.simplified().section(u' ', 1).toDouble() != 1) {
            file.fail(version->number, Text::tr("only scenarios of version 1 can be read"));
        }
        if (std::any_of(lines.begin(), version, givesSize)) {
            file.fail(version->number, Text::tr("there are queries above this line, which must come first"));
        }
        lines.erase(lines.begin(), version + 1);
    }
    if (lines.size() > kMaxQueries) {
        file.fail(lines.last().number, tooMany);
    }
    if (lines.isEmpty()) {
        file.fail(0, Text::tr("the scenario has no queries"));
    }
    const Entry first = readEntry(file, lines.first(), sized);
    QList<Query> queries;
    for (const Line& line : std::as_const(lines)) {
        const Entry entry = readEntry(file, line, sized);
        if (entry.map != first.map || entry.size != first.size) {
            file.fail(line.number, Text::tr("this query is for another map than the first; split the file by map"));
        }
        queries.append(entry.query);
    }
    const QString map = mapPath.isEmpty() ? findMap(file, lines.first(), first.map) : mapPath;
    if (isScenario(map)) {
        file.fail(lines.first().number, Text::tr("“%1” is a scenario, not a map").arg(map));
    }
    // Published scenarios name maps in other folders, and a Moving AI map is nobody's private file.
    const bool named = mapPath.isEmpty() && QFileInfo(QFileInfo(map).canonicalFilePath()).suffix() != u"map";
    const Reach reach = named ? opening.reachFrom(file.path) : Reach();
    const ReadingFence fence(reach);
    Opening within = opening;
    within.reach = named ? std::optional(reach) : std::nullopt;
    Loaded loaded = openFile(map, within);
    reach.check(fence.refused());
    loaded.sources.append(map);
    loaded.project.level.reset();
    loaded.rewritable = false;
    loaded.project.queries = queries;
    // They are sorted by length, and the first is a step or two.
    loaded.project.activeQuery =
        static_cast<int>(std::ranges::max_element(queries, {}, &Query::listedCost) - queries.begin());
    Grid& grid = loaded.project.grid;
    for (qsizetype index = 0; index < queries.size() && !sized; ++index) {
        if (!grid.contains(*queries[index].start) || !grid.contains(*queries[index].goal)) {
            file.fail(lines[index].number, outsideText(grid.bounds()));
        }
    }
    if (sized && QSize(grid.width(), grid.height()) != first.size) {
        if (!grid.isPlain()) {
            file.fail(lines.first().number,
                      Text::tr("the scenario is for another size, and hexes, ledges and links cannot be scaled"));
        }
        scaleTo(grid, file.blankGrid(lines.first().number, first.size.width(), first.size.height()).bounds());
        loaded.remarks.append(
            Text::tr("The map was scaled to the scenario's %1 × %2.").arg(grid.width()).arg(grid.height()));
    }
    return loaded;
}

} // namespace pathglass

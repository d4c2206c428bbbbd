#include "core/formats/native/native_world.h"

namespace pathglass {
namespace {

/// In the order of Tiling, and under Tiled's names.
QStringList tilingNames() { return {"square", "hex", "staggered"}; }
QStringList axisNames() { return {"y", "x"}; }
QStringList parityNames() { return {"odd", "even"}; }

QString spanText(Cell from, Cell to) {
    return Text::tr("from (%1, %2) to (%3, %4)").arg(from.x).arg(from.y).arg(to.x).arg(to.y);
}

QString offTheMapText(const QString& what, CellRect bounds) {
    return Text::tr("%1 is off the %2 × %3 map").arg(what).arg(bounds.width).arg(bounds.height);
}

} // namespace

std::pair<int, int> readSize(const JsonValue& object) {
    if (object["width"].number() > kMaxSide || object["height"].number() > kMaxSide) {
        object["width"].fail(sizeLimitText());
    }
    return {object["width"].integer(1, kMaxSide), object["height"].integer(1, kMaxSide)};
}

Placement readPlacement(const JsonValue& world) {
    if (!world.present()) {
        return {};
    }
    const auto length = [](const JsonValue& value) {
        if (value.number() <= 0) {
            value.fail(Text::tr("this should be above 0"));
        }
        return value.number();
    };
    Placement placement{length(world["cellWidth"]),
                        length(world["cellHeight"]),
                        {world["originX"].number(), world["originY"].number()},
                        world["yUp"].ifPresent(&JsonValue::boolean).value_or(false),
                        world["isometric"].ifPresent(&JsonValue::boolean).value_or(false)};
    if (const JsonValue tile = world["tile"]; tile.present()) {
        const TileShape shape{length(tile["width"]), length(tile["height"]),
                              tile["side"].ifPresent(&JsonValue::number).value_or(0)};
        if (!canLayOut(shape)) {
            tile.fail(Text::tr("no hex or diamond has this shape"));
        }
        placement.tile = shape;
    }
    return placement;
}

QJsonObject toJson(const Placement& placement) {
    QJsonObject world{{"cellWidth", placement.cellWidth},
                      {"cellHeight", placement.cellHeight},
                      {"originX", placement.origin.x},
                      {"originY", placement.origin.y},
                      {"yUp", placement.yUp}};
    if (placement.isometric) {
        world["isometric"] = true;
    }
    if (const std::optional<TileShape>& tile = placement.tile) {
        world["tile"] =
            withoutDefaults({{"width", tile->width}, {"height", tile->height}, {"side", tile->side}}, {{"side", 0}});
    }
    return world;
}

Lattice readLattice(const JsonValue& object) {
    const auto choice = [&](const char* key, const QStringList& names) {
        return object[key].present() ? object[key].placeAmong(names) : 0;
    };
    return {static_cast<Tiling>(choice("tiling", tilingNames())),
            static_cast<StaggerAxis>(choice("staggerAxis", axisNames())), choice("staggerIndex", parityNames()) == 1};
}

QJsonObject toJson(const Lattice& lattice) {
    if (lattice.isSquare()) {
        return {};
    }
    return {{"tiling", tilingNames().at(static_cast<int>(lattice.tiling))},
            {"staggerAxis", axisNames().at(static_cast<int>(lattice.axis))},
            {"staggerIndex", parityNames().at(static_cast<int>(lattice.shiftsEven))}};
}

BarredMove readAnyMove(const JsonValue& entry) {
    if (entry.size() != 4) {
        entry.fail(Text::tr("this should be a barred move, such as [3, 4, 3, 5]"));
    }
    const auto at = [&](int index) { return entry.element(index).integer(-kFarthestCell, kFarthestCell); };
    return {{at(0), at(1)}, {at(2), at(3)}};
}

void checkBarredMove(const JsonValue& place, BarredMove move, const Grid& grid) {
    if (!grid.canBar(move.from, move.to)) {
        const QString what = Text::tr("the barred move %1").arg(spanText(move.from, move.to));
        place.fail(grid.contains(move.from) && grid.contains(move.to)
                       ? Text::tr("%1 is between cells that share no side").arg(what)
                       : offTheMapText(what, grid.bounds()));
    }
}

BarredMove readBarredMove(const JsonValue& entry, const Grid& grid) {
    const BarredMove move = readAnyMove(entry);
    checkBarredMove(entry, move, grid);
    return move;
}

QJsonArray toJson(BarredMove move) { return {move.from.x, move.from.y, move.to.x, move.to.y}; }

Link readLink(const JsonValue& entry, CellRect bounds) {
    Link link{entry["from"].cell(), entry["to"].cell()};
    const auto what = [&] { return Text::tr("the link %1").arg(spanText(link.from, link.to)); };
    if (!bounds.contains(link.from) || !bounds.contains(link.to)) {
        entry.fail(offTheMapText(what(), bounds));
    }
    if (link.from == link.to) {
        entry.fail(Text::tr("%1 leads to its own cell").arg(what()));
    }
    const std::optional<CellCost> cost = linkCostFromNumber(entry["cost"].ifPresent(&JsonValue::number).value_or(1));
    if (!cost) {
        entry["cost"].fail(Text::tr("the cost of %1 should be from 0 to %2, with at most two decimals")
                               .arg(what())
                               .arg(kMaxLinkCost / kPlainToll));
    }
    link.cost = *cost;
    return link;
}

QJsonObject toJson(const Link& link) {
    return {{"from", toJson(link.from)}, {"to", toJson(link.to)}, {"cost", cellCostToNumber(link.cost)}};
}

UnitType readUnitType(const JsonValue& entry, QSet<QString>& names) {
    const QString name = entry["name"].string();
    if (name.isEmpty() || names.contains(name)) {
        entry["name"].fail(Text::tr("each unit type needs a name of its own"));
    }
    const int size = entry["size"].present() ? entry["size"].integer(1, kMaxAgentSize) : 1;
    names.insert(name);
    return {name.toStdString(), size};
}

} // namespace pathglass

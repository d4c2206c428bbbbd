#include "core/load/load_world.h"

#include "core/load/cost_layers.h"
#include "core/load/value_rules.h"

#include <stdexcept>
#include <unordered_map>

namespace pathglass {
namespace {

/// The world checks what it is given, and this says where that stood.
template <typename Work> void checkedAt(const JsonView& value, Work work) {
    try {
        work();
    } catch (const std::logic_error& error) {
        value.fail(error.what());
    }
}

Cell cellFrom(const JsonView& list, std::size_t first) {
    return {list.at(first).integer(-kFarthestCell, kFarthestCell),
            list.at(first + 1).integer(-kFarthestCell, kFarthestCell)};
}

Cell cellIn(const JsonView& pair) {
    pair.expectList(2, "a cell, such as [3, 4]");
    return cellFrom(pair, 0);
}

Cost decimalIn(const JsonView& value, Cost most) {
    return decimalCost(value.number(0, static_cast<int>(most / kUnitCost)));
}

CostLayer layerIn(const JsonView& costs, std::string unit, const Grid& grid) {
    if (const std::size_t count = costs.size(); count != static_cast<std::size_t>(grid.width()) * grid.height()) {
        costs.fail("there are " + std::to_string(count) + " cells, but the size is " + std::to_string(grid.width()) +
                   " by " + std::to_string(grid.height()));
    }
    return {std::move(unit), [costs](std::size_t cell) {
                const std::optional<CellCost> cost = listedCost(costs.at(cell).number());
                if (!cost) {
                    costs.at(cell).fail("this should be 0 for a wall, or a cost from 0.01 to 1000, in hundredths");
                }
                return *cost;
            }};
}

void loadTerrain(const JsonView& root, Grid& grid) {
    const JsonView listed = root["unitTypes"];
    std::vector<JsonView> entries;
    listed.forEach([&](const JsonView& entry) { entries.push_back(entry); });
    std::vector<CostLayer> layers{layerIn(root["costs"], {}, grid)};
    std::vector<UnitType> types;
    for (const JsonView& entry : entries) {
        types.push_back({entry["name"].text(), entry["size"].present() ? entry["size"].integer(1, kMaxAgentSize) : 1});
        if (entry["costs"].present()) {
            layers.push_back(layerIn(entry["costs"], types.back().name, grid));
        }
    }
    checkedAt(listed, [&] { grid.setUnitTypes(std::move(types)); });
    try {
        drawCosts(layers, grid);
    } catch (const std::length_error& error) {
        root["costs"].fail(error.what());
    }
}

Link linkIn(const JsonView& entry, const Grid& grid) {
    const JsonView given = entry["cost"];
    const std::optional<CellCost> cost = linkCostFromNumber(given.present() ? given.number() : 1);
    if (!cost) {
        given.fail("this should be from 0 to " + std::to_string(kMaxLinkCost / kPlainToll) +
                   ", with at most two decimals");
    }
    const Link link{cellIn(entry["from"]), cellIn(entry["to"]), *cost};
    if (!grid.contains(link.from) || !grid.contains(link.to) || link.from == link.to) {
        entry.fail("a link joins two different cells of the map");
    }
    return link;
}

Grid mapIn(const JsonView& root) {
    const int width = root["width"].integer(1, kMaxSide); // first, so that every compiler names the same fault
    Grid grid(width, root["height"].integer(1, kMaxSide));
    const JsonView lattice = root["lattice"];
    grid.setLattice({static_cast<Tiling>(lattice["tiling"].placeAmong({"square", "hex", "staggered"})),
                     static_cast<StaggerAxis>(lattice["staggerAxis"].placeAmong({"y", "x"})),
                     lattice["staggerIndex"].placeAmong({"odd", "even"}) == 1});
    loadTerrain(root, grid);
    root["barred"].forEach([&](const JsonView& entry) {
        entry.expectList(4, "a barred move, such as [3, 4, 3, 5]");
        const BarredMove move{cellFrom(entry, 0), cellFrom(entry, 2)};
        checkedAt(entry, [&] { grid.setBarred(move.from, move.to); });
    });
    std::vector<Link> links;
    root["links"].forEach([&](const JsonView& entry) { links.push_back(linkIn(entry, grid)); });
    checkedAt(root["links"], [&] { grid.setLinks(links); });
    TypedGuesses guesses;
    root["h"].forEach([&](const JsonView& entry) {
        entry.expectList(3, "a cell and its H, such as [3, 4, 7.5]");
        const Cell cell{entry.at(0).integer(0, grid.width() - 1), entry.at(1).integer(0, grid.height() - 1)};
        guesses[cell] = decimalIn(entry.at(2), kMaxGuess);
    });
    checkedAt(root["h"], [&] { grid.setTypedGuesses(std::move(guesses)); });
    return grid;
}

Rules rulesIn(const JsonView& root, const Grid& grid) {
    Rules rules{.corners = static_cast<Corners>(root["corners"].placeAmong({"strict", "one", "always"})),
                .costs = static_cast<Costs>(root["lengths"].placeAmong({"exact", "classic"}))};
    if (const JsonView moves = root["moves"]; moves.present() && moves.number() != grid.lattice().directionCount()) {
        if (moves.number() != grid.lattice().sideCount()) {
            moves.fail(grid.lattice().isHex() ? "on hexes this should be 6" : "this should be 4 or 8");
        }
        rules.moves = Moves::Four;
    }
    int ownSize = 1;
    if (const JsonView unit = root["unit"]; unit.present()) {
        rules.unit = unit.text();
        const UnitType* type = grid.findUnitType(rules.unit);
        if (type == nullptr) {
            unit.fail("there is no unit type called " + rules.unit);
        }
        ownSize = type->size;
    }
    // A size that comes with the unit type must not stay behind when the game names another.
    if (const JsonView size = root["agentSize"]; size.present() && size.integer(1, kMaxAgentSize) > ownSize) {
        rules.agentSize = size.integer(1, kMaxAgentSize);
    }
    return rules;
}

double lengthIn(const JsonView& value) {
    if (value.number() <= 0) {
        value.fail("this should be above 0");
    }
    return value.number();
}

Placement placementIn(const JsonView& root) {
    if (!root["cellWidth"].present()) {
        return {};
    }
    Placement placement{lengthIn(root["cellWidth"]),
                        lengthIn(root["cellHeight"]),
                        {root["originX"].number(), root["originY"].number()},
                        root["yUp"].flag(),
                        root["isometric"].flag()};
    if (const JsonView tile = root["tile"]; tile.present()) {
        const double side = tile["side"].present() ? tile["side"].number() : 0;
        placement.tile = TileShape{lengthIn(tile["width"]), lengthIn(tile["height"]), side};
        if (!canLayOut(*placement.tile)) {
            tile.fail("no hex or diamond has this shape");
        }
    }
    return placement;
}

LoadedWorld loadMap(const JsonView& root) {
    LoadedWorld world{.grid = mapIn(root), .placement = placementIn(root)};
    world.rules = rulesIn(root, world.grid);
    if (root["start"].present()) {
        world.start = cellIn(root["start"]);
    }
    root["goals"].forEach([&](const JsonView& goal) { world.goals.push_back(cellIn(goal)); });
    if (root["goal"].present() && std::ranges::count(world.goals, cellIn(root["goal"])) == 0) {
        world.goals.insert(world.goals.begin(), cellIn(root["goal"]));
    }
    return world;
}

Graph::Node nodeIn(const JsonView& entry) {
    Graph::Node node{.name = entry["name"].text(),
                     .guess = entry["h"].present() ? decimalIn(entry["h"], kMaxGuess) : 0};
    if (const JsonView at = entry["at"]; at.present()) {
        at.expectList(2, "a place, such as [3, 4.5]");
        constexpr auto kMost = static_cast<int>(kFarthestPlace);
        node.place = {at.at(0).number(-kMost, kMost), at.at(1).number(-kMost, kMost)};
    }
    return node;
}

LoadedWorld loadGraph(const JsonView& root) {
    std::vector<Graph::Node> nodes;
    std::unordered_map<std::string, int> numbers;
    root["nodes"].forEach([&](const JsonView& entry) {
        const std::string& name = nodes.emplace_back(nodeIn(entry)).name;
        if (name.empty() || !numbers.emplace(name, static_cast<int>(numbers.size())).second) {
            entry["name"].fail("each node needs a name of its own");
        }
    });
    const auto named = [&](const JsonView& name) {
        const auto found = numbers.find(name.text());
        if (found == numbers.end()) {
            name.fail("there is no node called " + name.text());
        }
        return found->second;
    };
    std::vector<Graph::Edge> edges;
    root["edges"].forEach([&](const JsonView& entry) {
        edges.push_back({named(entry["from"]), named(entry["to"]),
                         entry["cost"].present() ? decimalIn(entry["cost"], kMaxEdgeCost) : kUnitCost,
                         !entry["oneWay"].flag()});
    });
    LoadedWorld world;
    checkedAt(root, [&] { world.grid = Grid(Graph(std::move(nodes), std::move(edges))); });
    if (root["start"].present()) {
        world.start = Graph::cellOf(named(root["start"]));
    }
    root["goals"].forEach([&](const JsonView& goal) { world.goals.push_back(Graph::cellOf(named(goal))); });
    return world;
}

} // namespace

LoadedWorld loadWorld(const JsonView& root) {
    if (root["costs"].present()) {
        return loadMap(root);
    }
    if (!root["nodes"].present()) {
        root.fail("this has neither a map's costs nor a graph's nodes; make such a file with: pathglass convert FILE "
                  "level.json");
    }
    return loadGraph(root);
}

} // namespace pathglass

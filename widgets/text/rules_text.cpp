#include "widgets/text/rules_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

QString stepRules(const Topology& topology) {
    const Rules& rules = topology.rules();
    const QString straight = costText(rules.lengths().straight * kPlainToll);
    if (topology.directionCount() == topology.lattice().sideCount()) {
        return Text::tr("A move goes to one of the %1 cells that share a side, and costs %2 times the cost of the cell "
                        "entered.")
            .arg(QString::number(topology.directionCount()), straight);
    }
    const QStringList corners{Text::tr("A diagonal needs both cells beside it free."),
                              Text::tr("A diagonal needs one of the cells beside it free."),
                              Text::tr("A diagonal may pass between two walls.")};
    return Text::tr("A straight move, across a side, costs %1, and a diagonal, across a corner, %2, times the cost of "
                    "the cell entered. %3")
        .arg(straight, rules.costs == Costs::Exact ? Text::tr("√2") : costText(rules.lengths().diagonal * kPlainToll),
             corners[static_cast<int>(rules.corners)]);
}

QString barrierRules(const Topology& topology) {
    QString rules = Text::tr("No move crosses a thin wall, and a ledge may be crossed only the way that it points.");
    if (topology.directionCount() == topology.lattice().sideCount()) {
        return rules;
    }
    const QStringList corners{Text::tr("both must be clear"), Text::tr("one must be clear"),
                              Text::tr("one must not be barred")};
    return Text::tr("%1 Of the two L-shaped ways round a diagonal, %2.")
        .arg(rules, corners[static_cast<int>(topology.rules().corners)]);
}

QString linkRules(const Search& search, CellRect view) {
    const Topology& topology = search.topology;
    QStringList links;
    for (const Link& link : topology.walkable().links()) {
        if (view.contains(link.from) || view.contains(link.to)) {
            links.append(
                Text::tr("%1 → %2 for %3")
                    .arg(cellText(search, link.from), cellText(search, link.to), costText(topology.costOf(link))));
        }
    }
    return links.isEmpty()
               ? QString()
               : Text::tr("A link is a move too, at its own cost whatever the ground: %1.").arg(listText(links));
}

QString unitRules(const Search& search) {
    QStringList costs;
    for (TerrainId id = 0; id < search.grid.palette().size(); ++id) {
        const CellCost own = search.topology.walkable().palette()[id].cellCost;
        if (search.grid.count(id) > 0 && id != kWall) {
            const QString name = terrainName(search.grid, id);
            costs.append(own == kWallCost ? Text::tr("%1 counts as a wall").arg(name)
                                          : Text::tr("%1 costs %2").arg(name, cellCostText(own)));
        }
    }
    return Text::tr("For %1, %2.").arg(agentText(search.grid, search.settings.rules), listText(costs));
}

/// A picture does not show the order of a graph's edges, so it is spelt out.
QString edgeOrderText(const Search& search, const Graph& graph) {
    constexpr int kMostListed = 30;
    bool alphabetical = true;
    QStringList orders;
    for (int node = 0; node < graph.size(); ++node) {
        const std::span<const Graph::Arc> arcs = graph.arcsFrom(Graph::cellOf(node));
        alphabetical = alphabetical && std::ranges::is_sorted(arcs, {}, [&](const Graph::Arc& arc) {
                           return graph.ranks()[Graph::indexOf(arc.to)];
                       });
        if (arcs.size() > 1 && graph.size() <= kMostListed) {
            QStringList names;
            for (const Graph::Arc& arc : arcs) {
                names.append(cellText(search, arc.to));
            }
            orders.append(
                Text::tr("from %1 to %2").arg(cellText(search, arcs.front().from), names.join(Text::tr(", "))));
        }
    }
    if (alphabetical) {
        return Text::tr("Neighbours are looked at in alphabetical order.");
    }
    return orders.isEmpty() ? Text::tr("Neighbours are looked at in the order in which their edges were made.")
                            : Text::tr("Neighbours are looked at in this order: %1.").arg(orders.join(Text::tr("; ")));
}

} // namespace

QStringList moveRulesText(const Search& search, CellRect view) {
    const Topology& topology = search.topology;
    if (topology.graph() != nullptr) {
        return {Text::tr("A move follows an edge, and costs what is written on it. An edge with an arrow may be "
                         "followed only the way that it points.")};
    }
    QStringList lines{stepRules(topology), search.grid.barredCount() > 0 ? barrierRules(topology) : QString(),
                      linkRules(search, view), topology.rules().unit.empty() ? QString() : unitRules(search)};
    if (topology.rules().agentSize > 1) {
        lines.append(
            (topology.lattice().isSquare()
                 ? Text::tr("The agent covers %1 × %1 cells, and is placed by its top left, whose cost it pays.")
                 : Text::tr("The agent covers %1 × %1 cells, and is placed by one at its corner, whose cost it pays."))
                .arg(topology.rules().agentSize));
    }
    lines.removeAll(QString());
    return lines;
}

QString neighbourOrderText(const Search& search) {
    if (const Graph* graph = search.grid.graph()) {
        return edgeOrderText(search, *graph);
    }
    const QStringList compass{Text::tr("NW"), Text::tr("N"),  Text::tr("NE"), Text::tr("W"), QString(),
                              Text::tr("E"),  Text::tr("SW"), Text::tr("S"),  Text::tr("SE")};
    QStringList order;
    for (const int direction : search.topology.orderAt({1, 0})) {
        const Cell heading = search.grid.lattice().heading(direction);
        order.append(compass[3 * (heading.y + 1) + heading.x + 1]);
    }
    const QString usual =
        (search.topology.walkable().links().empty()
             ? Text::tr("Neighbours are looked at in the order %1.")
             : Text::tr("Neighbours are looked at in the order %1, and then the far ends of links, in reading order."))
            .arg(order.join(Text::tr(", ")));
    return search.settings.rules.alternate ? Text::tr("%1 The directions are reversed on the top left cell, and on "
                                                      "every other cell from there, as on a chessboard.")
                                                 .arg(usual)
                                           : usual;
}

} // namespace pathglass

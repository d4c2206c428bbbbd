#include "widgets/text/verdict_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/methods/method_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"

namespace pathglass {
namespace {

Markup outcomeMarkup(const Search& search) { return verbatim(outcomeText(search)); }

/// A way that comes back to a cell is no way through, and must not be taken for one.
Markup spurText(const Search& search, const Detour& detour, Cell fork) {
    const auto leaves = std::ranges::find(detour.path, fork);
    const auto rejoins = std::find(leaves + 1, detour.path.end(), fork);
    const bool retraces = std::equal(leaves, rejoins, std::make_reverse_iterator(rejoins + 1));
    return (retraces ? Text::tr("That is only a spur: from %1 it goes in, and straight out again.")
                     : Text::tr("That is only a loop: it leaves %1, and comes back to it."))
        .arg(cellLink(search, fork));
}

/// With diagonals, a way into dear ground can turn back without using any cell twice.
Markup dipText(const Search& search, const Detour& detour) {
    const Grid& walkable = search.topology.walkable();
    const auto at = std::ranges::find(detour.path, detour.asked.front());
    if (detour.verdict != Detour::Verdict::Dearer || at == detour.path.begin() || at + 1 == detour.path.end() ||
        walkable.cellCost(*at) <= kPlainToll) {
        return {};
    }
    const QString terrain = verbatim(terrainName(search.grid, walkable.at(*at)));
    return (walkable.at(at[-1]) != walkable.at(*at) && walkable.at(at[1]) != walkable.at(*at)
                ? Text::tr("That way takes one step into the %1, and goes straight out again.")
                : Text::tr("That way need only touch the cell, so it may go into the %1 and straight out again."))
        .arg(terrain);
}

Markup rangeDetourText(const Search& search, const Detour& detour) {
    const Cost budget = search.budget.value_or(0);
    return withCosts(search,
                     detour.cost <= budget ? Text::tr("<b>Within range.</b> %3 costs %1, of a budget of %2.")
                                           : Text::tr("<b>Out of range.</b> %3 costs %1, and the budget is %2."),
                     detour.cost, budget)
        .arg(detour.asked.size() == 1 ? Text::tr("The cheapest way to %1").arg(cellLink(search, detour.asked.front()))
                                      : Text::tr("The cheapest way that ends with your route"));
}

QString moreOrLess(Cost difference, int decimals = 2) {
    const QString amount =
        costText(std::abs(difference), std::max(decimals, decimalsToTellApart(std::abs(difference), 0)));
    return (difference > 0 ? Text::tr("%1 more") : Text::tr("%1 less")).arg(amount);
}

QList<Markup> differenceText(const Search& search, const Detour& detour) {
    QList<Markup> lines;
    if (detour.extraLinks != 0) {
        lines.append(Text::tr("It pays %1 for links.").arg(moreOrLess(detour.extraLinks)));
    }
    if (detour.extraLength != 0) {
        const bool links = !search.topology.walkable().links().empty();
        const QString longer =
            links ? Text::tr("It walks further, which costs %1.") : Text::tr("It is longer, which costs %1.");
        const QString shorter =
            links ? Text::tr("It walks less far, which costs %1.") : Text::tr("It is shorter, which costs %1.");
        lines.append((detour.extraLength > 0 ? longer : shorter).arg(moreOrLess(detour.extraLength)));
    }
    for (const TerrainShare& share : detour.shares) {
        lines.append(Text::tr("It enters %1 of %2, against the path's %3, which costs %4.")
                         .arg(cellsText(share.viaCells), verbatim(terrainName(search.grid, share.terrain)),
                              countText(share.chosenCells), moreOrLess(share.extra)));
    }
    for (const TerrainShare& share : detour.shares) {
        if (share.evenAt) {
            const double now = cellCostToNumber(search.topology.walkable().palette()[share.terrain].cellCost);
            lines.append((*share.evenAt < now
                              ? Text::tr("The two would swap places if %1 cost less than %2; it costs %3.")
                              : Text::tr("The two would swap places if %1 cost more than %2; it costs %3."))
                             .arg(verbatim(terrainName(search.grid, share.terrain)), numberText(*share.evenAt, 3),
                                  numberText(now)));
        }
    }
    return lines;
}

/// On a graph, two ways differ only in their edges, so each is spelt out.
QList<Markup> routesText(const Search& search, const Detour& detour) {
    QList<Markup> lines;
    const auto add = [&](const QString& sentence, const std::vector<Cell>& route) {
        if (const std::optional<Tally> tally = tallyOf(search.topology, route);
            tally && !tally->edges.empty() && tally->edges.size() <= kMostEdgesTold) {
            QList<Markup> names;
            std::ranges::transform(route, std::back_inserter(names), [&](Cell node) { return cellLink(search, node); });
            lines.append(sentence.arg(names.join(u" › "), tallyText(search, *tally)));
        }
    };
    if (!detour.path.empty() && detour.verdict != Detour::Verdict::OnPath) {
        add(Text::tr("That way is %1, for %2."), detour.path);
    }
    if (!detour.path.empty() && detour.verdict != Detour::Verdict::NoChosenPath) {
        add(Text::tr("The path is %1, for %2."), search.result.path);
    }
    return lines;
}

Markup verdictText(const Search& search, const Detour& detour) {
    const Markup way = detour.asked.size() == 1
                           ? Text::tr("The cheapest way through %1").arg(cellLink(search, detour.asked.front()))
                           : Text::tr("The cheapest way along your route");
    const Cost chosen = search.result.cost;
    const int decimals = decimalsToTellApart(search, detour.cost, chosen);
    switch (detour.verdict) {
    case Detour::Verdict::Barred:
        return Text::tr("<b>Not allowed.</b> %1").arg(illegalMoveText(search, detour.stopped));
    case Detour::Verdict::Unreachable:
        return Text::tr("<b>No way there.</b> The start cannot reach %1.").arg(cellLink(search, detour.asked.front()));
    case Detour::Verdict::NoWayOn:
        return Text::tr("<b>No way on.</b> The start can reach %1, but no way leads from there to %2.")
            .arg(cellLink(search, detour.asked.back()), anyGoalText(search));
    case Detour::Verdict::NoChosenPath:
        return search.isRange()
                   ? rangeDetourText(search, detour)
                   : Text::tr("%1 costs %2. %3").arg(way, costText(search, detour.cost), outcomeMarkup(search));
    case Detour::Verdict::OffGrid:
        return Text::tr("%1 costs %2 in grid moves. The path costs %3, but it goes at any angle, so the two cannot be "
                        "set against each other.")
            .arg(way, costText(detour.cost, decimals), costText(chosen, decimals));
    case Detour::Verdict::OnPath:
        return Text::tr("<b>The path does go this way,</b> at a cost of %1.").arg(costText(search, chosen));
    case Detour::Verdict::Tie:
        return Text::tr("<b>An exact tie.</b> %1 costs %2, as the path does. Neither is better.")
            .arg(way, costText(search, chosen));
    default: break;
    }
    return Text::tr("<b>It costs %1.</b> %2 costs %3; the path costs %4.")
        .arg(moreOrLess(detour.cost - chosen, decimalsOf(search)), way, costText(detour.cost, decimals),
             costText(chosen, decimals));
}

QList<Markup> obstacleNames(const Search& search, const Breach& breach) {
    constexpr qsizetype kMostNamed = 6;
    QList<Markup> named;
    for (std::size_t i = 0; i < breach.walls.size() && named.size() < kMostNamed; ++i) {
        const Cell cell = breach.walls[i];
        named.append(search.grid.isFree(cell)
                         ? Text::tr("the %1 at %2")
                               .arg(verbatim(terrainName(search.grid, search.grid.at(cell))), cellLink(search, cell))
                         : cellLink(search, cell));
    }
    for (std::size_t i = 0; i < breach.barred.size() && named.size() < kMostNamed; ++i) {
        named.append(barrierName(search, breach.barred[i]));
    }
    if (const qsizetype rest = std::ssize(breach.walls) + std::ssize(breach.barred) - named.size(); rest > 0) {
        named.append(Text::tr("%1 more").arg(countText(rest)));
    }
    return named;
}

Markup removalText(const Search& search, const Breach& breach) {
    const qsizetype count = std::ssize(breach.walls) + std::ssize(breach.barred);
    const bool walls = breach.barred.empty() &&
                       std::ranges::none_of(breach.walls, [&](Cell cell) { return search.grid.isFree(cell); });
    const Markup named = listText(obstacleNames(search, breach));
    if (count == 1) {
        return (walls ? Text::tr("Removing one wall would open a way: %1.") : Text::tr("Removing %1 would open a way."))
            .arg(named);
    }
    return (breach.fewest ? Text::tr("No fewer than %1 must go to open a way, such as %2.")
                          : Text::tr("Removing %1 would open a way: %2."))
        .arg((walls ? Text::tr("%1 walls") : Text::tr("%1 obstacles")).arg(countText(count)), named);
}

Markup tiedPathsText(const Search& search, const Result& best, qint64 cells) {
    const Result& found = search.result;
    const bool single = cells == std::ssize(found.points.empty() ? found.path : best.path);
    const Markup finding = Text::tr("<b>%1</b> can lie on a cheapest path, which costs %2.")
                               .arg(cellsText(cells), costText(search, best.cost));
    if (found.outcome != Outcome::Found || isSuspect(search)) {
        return finding + u' ' + outcomeMarkup(search);
    }
    if (!found.points.empty() && found.cost != best.cost) {
        return Text::tr("%1 That counts grid moves. The path found goes at any angle, and costs %2.")
            .arg(finding, costText(found.cost));
    }
    if (found.cost != best.cost) {
        return Text::tr("%1 The path found is not one: it costs %2.")
            .arg(finding, costText(found.cost, decimalsToTellApart(search, found.cost, best.cost)));
    }
    if (!single && search.grid.graph() != nullptr) {
        return Text::tr("%1 Between equally cheap paths, the order in which the search works decides.").arg(finding);
    }
    return single ? Text::tr("%1 They are the path's own.").arg(finding)
                  : Text::tr("%1 Between equally cheap paths, the order in which the search works decides, unless you "
                             "prefer the fewest turns.")
                        .arg(finding);
}

} // namespace

Markup detourText(const Search& search, const Detour& detour) {
    QList<Markup> lines{verdictText(search, detour)};
    const bool clicked = detour.asked.size() == 1;
    if (detour.verdict != Detour::Verdict::OnPath && (detour.spur || clicked)) {
        const Markup shape = detour.spur ? spurText(search, detour, *detour.spur) : dipText(search, detour);
        if (!shape.isEmpty()) {
            lines.append(clicked && search.grid.graph() == nullptr
                             ? Text::tr("%1 To ask about a way right across, drag a route.").arg(shape)
                             : shape);
        }
    }
    if (!detour.path.empty() && search.result.outcome == Outcome::Found && detour.path.back() != search.goal) {
        lines.append(Text::tr("It ends at another goal, %1.").arg(cellLink(search, detour.path.back())));
    }
    lines += search.grid.graph() != nullptr ? routesText(search, detour) : differenceText(search, detour);
    if (detour.verdict == Detour::Verdict::Cheaper) {
        lines.append(verbatim(guaranteeText(search)));
    }
    return inTerms(search, lines.join(u"<br>"));
}

Markup cheapestPathsText(const Search& search, const Result& best, qint64 cells) {
    return inTerms(search, tiedPathsText(search, best, cells));
}

Markup breachText(const Search& search, const Breach& breach) {
    QList<Markup> lines{bold(outcomeMarkup(search))};
    if (breach.regionSize > 0) {
        lines.append(Text::tr("Cells that the start can reach: %1.").arg(countText(breach.regionSize)));
    }
    if (!breach.walls.empty() || !breach.barred.empty()) {
        lines.append(removalText(search, breach));
    }
    return inTerms(search, lines.join(u"<br>"));
}

} // namespace pathglass

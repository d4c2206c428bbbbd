#include "widgets/text/outcome_text.h"

#include "core/formats/input_error.h"
#include "core/search/engine/metric.h"
#include "widgets/text/methods/method_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/refusal_text.h"
#include "widgets/text/setting_text.h"

namespace pathglass {
namespace {

Markup endBlockedText(const Search& search, const QString& sentence, Cell cell) {
    return sentence.arg(cellLink(search, cell), verbatim(blockedText(search.grid, search.settings.rules, cell)));
}

Markup foundText(const Search& search) {
    const Result& result = search.result;
    if (search.start == search.goal) {
        return Text::tr("The start is %1, so the path costs 0.").arg(anyGoalText(search));
    }
    QString work = methodText(search.settings).work(result.expanded);
    if (result.goalUncounted) {
        work = Text::tr("%1, not counting the goal").arg(work);
    }
    const QString cost = costText(search, result.cost);
    return search.goals.size() > 1
               ? Text::tr("Path found to %1, one of %2 goals: cost %3, %4.")
                     .arg(cellLink(search, search.goal), countText(std::ssize(search.goals)), cost, work)
               : Text::tr("Path found: cost %1, %2.").arg(cost, work);
}

Markup noPathText(const Search& search) {
    const Markup goals = goalsText(search);
    if (const QString agent = agentText(search.grid, search.topology.rules()); !agent.isEmpty()) {
        return Text::tr("No path: for %1, no way leads from the start to %2.").arg(verbatim(agent), goals);
    }
    return (search.topology.isDirected() ? Text::tr("No path: no way leads from the start to %1.")
                                         : Text::tr("No path: walls cut %1 off from the start."))
        .arg(goals);
}

/// Whether there is a path, and what the search believes one to cost, may both be among its mistakes.
Markup suspectEndingText(const Search& search) {
    const QString work = methodText(search.settings).work(search.result.expanded);
    const std::vector<Cell>& path = search.result.path;
    const bool legal = std::ranges::adjacent_find(path, [&](Cell from, Cell to) {
                           return !search.topology.move(from, to).legal();
                       }) == path.end();
    if (search.result.outcome == Outcome::Found && !path.empty() && legal) {
        return Text::tr("This search ends at the goal, with %1. The moves of its path add up to %2.")
            .arg(work, costText(search, tallyOf(search.topology, path).value_or(Tally{}).cost));
    }
    return (search.result.outcome == Outcome::Found ? Text::tr("This search ends at the goal, with %1.")
                                                    : Text::tr("This search ends short of the goal, with %1."))
        .arg(work);
}

Markup endingText(const Search& search) {
    const Result& result = search.result;
    switch (result.outcome) {
    case Outcome::Found: return isSuspect(search) ? suspectEndingText(search) : foundText(search);
    case Outcome::NoPath: return isSuspect(search) ? suspectEndingText(search) : noPathText(search);
    case Outcome::Covered:
        return Text::tr("A budget of %1 reaches %2, the start included.")
            .arg(costText(search.budget.value_or(0), 6), cellsText(result.expanded));
    case Outcome::StartBlocked: return endBlockedText(search, Text::tr("The start %1 %2."), search.start);
    case Outcome::GoalBlocked:
        return endBlockedText(search,
                              search.goals.size() > 1 ? Text::tr("Every goal is blocked: %1, for one, %2.")
                                                      : Text::tr("The goal %1 %2."),
                              search.goal);
    case Outcome::StepLimit: return Text::tr("Stopped at the step limit, %1.").arg(countText(result.expanded));
    case Outcome::RecordingFull:
        return (search.settings.reopen
                    ? Text::tr("Stopped after %1 steps, when the recording reached its limit of memory. There may "
                               "still be a "
                               "path. Turn reopening off, or use “pathglass solve”, which does not record.")
                    : Text::tr("Stopped after %1 steps, when the recording reached its limit of memory. There may "
                               "still be a "
                               "path. Use “pathglass solve”, which does not record."))
            .arg(countText(result.expanded));
    case Outcome::GaveUp:
        return Text::tr("Gave up at the limit of %1 steps. %2 remembers only its current path, so it takes a cell "
                        "again by every other way into it, and those ways multiply. There may still be a path: try A*, "
                        "which remembers, or set a higher step limit.")
            .arg(countText(result.expanded), algorithmName(search.settings));
    case Outcome::Refused:
        return verbatim(refusalText(search.settings, search.grid, search.goals.size()).value_or(QString()));
    case Outcome::Cancelled: break;
    }
    return Text::tr("The search was cancelled.");
}

QString promiseText(Guarantee guarantee, const Settings& settings, const Grid& grid) {
    switch (guarantee) {
    case Guarantee::Cheapest:
    case Guarantee::Refused: break;
    case Guarantee::IgnoresLinks:
        return Text::tr("The %1 guess knows nothing of links, and one is a short cut, so the path may not be a "
                        "cheapest one. The automatic heuristic allows for them.")
            .arg(heuristicName(settings, grid));
    case Guarantee::ThroughEntrances:
        return Text::tr("HPA* finds a path whenever there is one, but it plans through the entrances of its clusters, "
                        "so the path may not be a cheapest one.");
    case Guarantee::AnyAngle:
        return Text::tr("The path is made of straight lines at any angle. It is often shorter than any made of grid "
                        "moves, but may not be the shortest there is.");
    case Guarantee::IgnoresCostSoFar:
        return Text::tr("Greedy search ignores the cost so far, so its path may not be a cheapest one.");
    case Guarantee::CountsMoves:
        return settings.traits().deepens
                   ? Text::tr(
                         "Iterative deepening counts moves, not their cost, so its path may not be a cheapest one.")
                   : Text::tr(
                         "Breadth-first search counts moves, not their cost, so its path may not be a cheapest one.");
    case Guarantee::OwnFormula:
        return Text::tr(
            "A formula of your own may guess too high; the heuristic doctor says whether it does on this map.");
    case Guarantee::Weighted:
        return Text::tr("A weight of %1 can make the guess too high, so the path may not be a cheapest one.")
            .arg(numberText(settings.weight, 6));
    case Guarantee::Overestimates:
        return Text::tr("The %1 guess is too high for a diagonal move, so the path may not be a cheapest one.")
            .arg(heuristicName({.heuristic = settings.heuristicInUse()}));
    case Guarantee::FirstFound:
        return Text::tr("Depth-first search keeps the first path that it comes upon, which may not be a cheapest one.");
    case Guarantee::StopsOnSight:
        return Text::tr("This search stops as soon as it sees the goal. A cheaper way in may still be waiting, so the "
                        "path may not be a cheapest one.");
    case Guarantee::TypedGuess:
        return Text::tr("A typed H may be too high, or inconsistent; the heuristic doctor says whether it is here.");
    case Guarantee::TypedInconsistent:
        return Text::tr("The typed H is never too high, but it is not consistent. Unless closed cells are reopened, "
                        "the path may not be a cheapest one.");
    case Guarantee::TypedOverestimates:
        return Text::tr("A typed H is above the true cost, so the path may not be a cheapest one.");
    case Guarantee::Faulty:
        return Text::tr("This search may not keep to its method's rules, so nothing is promised of its path.");
    }
    return Text::tr("With these settings, any path found is a cheapest one.");
}

} // namespace

std::optional<QString> queryProblem(const Project& project) {
    const Query& query = project.query();
    if (!query.start) {
        return inTerms(project,
                       query.goal ? Text::tr("The map has no start.") : Text::tr("The map has no start and no goal."));
    }
    if (!query.goal && !query.isRange()) {
        return inTerms(project, Text::tr("The map has no goal."));
    }
    if (const Graph* graph = project.grid.graph()) {
        const auto isNode = [graph](Cell cell) { return graph->contains(cell); };
        return isNode(*query.start) && std::ranges::all_of(query.goals(), isNode)
                   ? std::nullopt
                   : std::optional(Text::tr("The start or a goal is not a node of the graph."));
    }
    // A place off the map comes from a file or an option, and is given as it was there.
    const Settings plain;
    const auto outside = [&](const QString& sentence, Cell cell) {
        return sentence.arg(cellText({project.grid, plain}, cell))
            .arg(project.grid.width() - 1)
            .arg(project.grid.height() - 1);
    };
    if (!project.grid.contains(*query.start)) {
        return outside(Text::tr("The start %1 is outside the map, which runs from (0, 0) to (%2, %3)."), *query.start);
    }
    for (const Cell goal : query.goals()) {
        if (!project.grid.contains(goal)) {
            return outside(Text::tr("The goal %1 is outside the map, which runs from (0, 0) to (%2, %3)."), goal);
        }
    }
    return std::nullopt;
}

QString outcomeText(const Search& search) {
    const Result& result = search.result;
    QStringList sentences{endingText(search)};
    if (result.outcome != Outcome::Found && !result.path.empty() && !isSuspect(search) &&
        search.grid.graph() == nullptr) {
        sentences.append(Text::tr("The nearest cell reached is %1, at a cost of %2.")
                             .arg(cellLink(search, result.path.back()), costText(search, result.cost)));
    }
    if (costText(result.cost) != costText(result.cost + result.smoothedAway)) {
        sentences.append(Text::tr("Before smoothing it cost %1.").arg(costText(result.cost + result.smoothedAway)));
    }
    if (search.repair && (result.outcome == Outcome::Found || result.outcome == Outcome::NoPath)) {
        sentences.append(Text::tr("Cells expanded by this repair: %1; by A* starting again: %2.")
                             .arg(countText(result.expanded), countText(search.repair->expandedAfresh)));
    }
    return plainText(inTerms(search, sentences.join(u' ')));
}

QString guaranteeHeadline(Guarantee guarantee) {
    if (guarantee == Guarantee::Refused) {
        return Text::tr("Cannot run like this");
    }
    if (guarantee == Guarantee::TypedGuess) {
        return Text::tr("Depends on the typed guesses");
    }
    return guarantee == Guarantee::Cheapest ? Text::tr("Finds a cheapest path")
                                            : Text::tr("May miss the cheapest path");
}

QString guaranteeText(const Search& search) {
    if (search.isRange()) {
        return inTerms(search,
                       Text::tr("With no goal to guess at, this is Dijkstra's search. Each cell's G is the cost "
                                "of its cheapest way, and its parents lead back to the start."));
    }
    return search.guarantee == Guarantee::Refused
               ? guaranteeText(search.settings, search.grid, search.goals.size())
               : inTerms(search, promiseText(search.guarantee, search.settings, search.grid));
}

QString guaranteeText(const Settings& settings, const Grid& grid, std::size_t goalCount) {
    return refusalText(settings, grid, goalCount)
        .value_or(inTerms({grid, settings}, promiseText(guaranteeOf(settings, grid, goalCount), settings, grid)));
}

QString heuristicName(const Settings& settings, const Grid& grid) {
    const Heuristic heuristic = settings.heuristicInUse();
    const bool typed = usesTypedGuess(settings, grid);
    if (grid.graph() != nullptr &&
        (typed || heuristic == Heuristic::Euclidean || settings.heuristic == Heuristic::Auto)) {
        const QString untyped = heuristic == Heuristic::Euclidean ? Text::tr("Straight line") : Text::tr("Zero");
        return typed ? inTerms(settings, Text::tr("Typed H")) : untyped;
    }
    const bool measures = heuristic != Heuristic::Landmarks;
    QString name = measures && distanceOf(settings, grid.lattice()) == Distance::Hex
                       ? Text::tr("Hex distance")
                       : labelledSetting("heuristic").labelOf({.heuristic = heuristic});
    if (measures && !grid.links().empty() && settings.allowsForLinks()) {
        name = Text::tr("%1 with links").arg(name);
    }
    return typed ? inTerms(settings, Text::tr("Typed H or %1")).arg(name) : name;
}

QString algorithmText(const Settings& settings, const Grid& grid) {
    QStringList parts{algorithmName(settings)};
    if (settings.traits().usesHeuristic()) {
        parts.append(heuristicName(settings, grid));
    }
    if (settings.weightInUse() != 1) {
        parts.append(Text::tr("weight %1").arg(numberText(settings.weight, 6)));
    }
    return parts.join(Text::tr(", "));
}

QString searchName(const Project& project, int searchIndex) {
    const Settings& settings = searchSettings(project, searchIndex);
    QStringList parts{algorithmText(settingsInUse(project, searchIndex), project.grid)};
    for (const LabelledSetting& field : labelledSettings()) {
        const auto differs = [&](const Settings& other) { return field.get(other) != field.get(project.settings); };
        if (!QStringList{"algorithm", "heuristic", "weight", "cell-names", "words"}.contains(field.name) &&
            !field.hidden && std::ranges::any_of(project.comparisons, differs)) {
            parts.append(Text::tr("%1: %2").arg(field.label, field.choices.isEmpty()
                                                                 ? field.labelOf(settings)
                                                                 : inTerms(settings, field.labelOf(settings))));
        }
    }
    return parts.join(u" · ");
}

QString failureText(Outcome outcome) {
    switch (outcome) {
    case Outcome::Refused: return Text::tr("cannot run");
    case Outcome::StepLimit: return Text::tr("stopped at the limit");
    case Outcome::RecordingFull: return Text::tr("too long to record");
    case Outcome::GaveUp: return Text::tr("gave up");
    case Outcome::Covered: return Text::tr("range found");
    default: return Text::tr("no path");
    }
}

QString progressText(const Snapshot* snapshot) {
    if (snapshot == nullptr) {
        return {};
    }
    const Result& result = snapshot->search().result;
    QString expanded = Text::tr("%1 expanded").arg(countText(std::min(snapshot->moment.step, result.expanded)));
    if (result.outcome == Outcome::Refused) {
        return Text::tr("cannot run like this");
    }
    if (!snapshot->atEnd()) {
        return expanded;
    }
    if (result.outcome == Outcome::Found && isSuspect(snapshot->search())) {
        return expanded;
    }
    return result.outcome == Outcome::Found ? Text::tr("%1, cost %2").arg(expanded, costText(*snapshot, result.cost))
                                            : Text::tr("%1, %2").arg(expanded, failureText(result.outcome));
}

} // namespace pathglass

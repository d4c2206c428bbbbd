#include "widgets/text/audit_faults.h"

#include "core/formats/input_error.h"
#include "widgets/text/methods/method_text.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/refusal_text.h"
#include "widgets/text/wording.h"

namespace pathglass {
namespace {

/// The line with this trigger, or one so many further on.
QString lineOf(const AuditTask& task, Trigger trigger, int later = 0) {
    const Script script = methodText(task.settings).script(task.settings, task.goals.size());
    const auto found = std::ranges::find(script, trigger, &ScriptLine::trigger);
    return script.end() - found > later ? found[later].text : QString();
}

FaultText wordsOf(const AuditTask& task, const Variation& variation) {
    const QString wrong = Text::tr("The line that seems to be wrong");
    const QString sum = lineOf(task, Trigger::Neighbours, 1);
    const QString take = lineOf(task, Trigger::Take);
    const QString improve = lineOf(task, Trigger::Open, 1);
    switch (variation.fault) {
    case Fault::None: break;
    case Fault::IgnoresTerrain:
        if (task.grid.graph() != nullptr) {
            return {Text::tr("Ignores edge costs"),
                    Text::tr("%1 that charges every edge 1"),
                    Text::tr("Add each edge's own cost to G."),
                    wrong,
                    sum,
                    "graphs"};
        }
        return {Text::tr("Ignores terrain"),
                Text::tr("%1 that charges every cell 1"),
                Text::tr("A move costs its length times the cost of the cell that it enters."),
                wrong,
                sum,
                "terrain"};
    case Fault::NeverImproves:
        return {
            Text::tr("Never improves a cell"),
            task.settings.traits().depthFirst() ? Text::tr("%1 that keeps the first way into a waiting cell")
                                                : Text::tr("%1 that never improves a waiting cell"),
            task.settings.traits().depthFirst()
                ? Text::tr("A waiting cell that is seen again gets the new parent and depth.")
                : Text::tr("When a cheaper way into a waiting cell turns up, give the cell that G and that parent."),
            Text::tr("The line that seems to be missing"),
            improve,
            "better-parent"};
    case Fault::HInG:
        return {Text::tr("Adds H into G"),
                Text::tr("%1 that adds each move to its parent's F"),
                Text::tr("Add the move to the parent's G. The number that comes off the queue is F, which includes H."),
                wrong,
                sum,
                "a-star"};
    case Fault::NoG:
        return {Text::tr("Leaves out G"),
                Text::tr("%1 that sorts by H alone"),
                Text::tr("Without G in the key, this is greedy search."),
                wrong,
                take,
                "greedy"};
    case Fault::NoH:
        return {Text::tr("Leaves out H"),
                Text::tr("%1 that sorts by G alone"),
                Text::tr("Without H in the key, the search spreads evenly in every direction."),
                wrong,
                take,
                "dijkstra"};
    case Fault::OtherHeuristic:
        return {
            Text::tr("Uses another heuristic"),
            Text::tr("%2 that takes H from the heuristic “%1”")
                .arg(verbatim(heuristicName(variation.appliedTo(task.settings), task.grid))),
            task.settings.usesHeuristic()
                ? Text::tr("The heuristic asked for is “%1”.").arg(verbatim(heuristicName(task.settings, task.grid)))
                : Text::tr("The search asked for makes no guess."),
            wrong,
            take,
            "overestimate"};
    case Fault::DiagonalCostsOne:
        return {Text::tr("Diagonals cost 1"),
                Text::tr("%1 that charges a diagonal as a straight move"),
                task.settings.rules.costs == Costs::Classic
                    ? Text::tr("A diagonal is 14 long where a straight move is 10.")
                    : Text::tr("A diagonal is √2 times as long as a straight move."),
                wrong,
                sum,
                "diagonals"};
    case Fault::CutsCorners:
        return {Text::tr("Cuts corners"),
                Text::tr("%1 that cuts corners"),
                task.settings.rules.corners == Corners::Strict
                    ? Text::tr("A diagonal needs both of the cells beside it to be free.")
                    : Text::tr("A diagonal needs one of the cells beside it to be free."),
                wrong,
                lineOf(task, Trigger::Neighbours),
                "corners"};
    case Fault::StaleQueue:
        return {Text::tr("Stale queue"),
                Text::tr("%1 that lowers G but leaves the cell where it stood in the queue"),
                Text::tr("After improving a cell, move it up the queue, or push it again with its new key."),
                wrong,
                improve,
                "better-parent"};
    case Fault::StopsOnSeeingGoal:
        return {Text::tr("Stops on seeing the goal"),
                Text::tr("%1 that stops on seeing the goal"),
                Text::tr("Test for the goal when a cell is taken, and not when it is opened."),
                Text::tr("The line that seems to be in the wrong place"),
                lineOf(task, Trigger::Goal),
                "goal-seen"};
    }
    return {};
}

} // namespace

QString programName(const Settings& settings) {
    return settings.traits().key == SortKey::GPlusH ? algorithmName(settings)
                                                    : Text::tr("%1 search").arg(algorithmName(settings));
}

FaultText faultText(const AuditTask& task, const Variation& variation) {
    FaultText text = wordsOf(task, variation);
    text.program = text.program.arg(programName(task.settings));
    for (QString* part : {&text.label, &text.program, &text.advice, &text.line}) {
        *part = inTerms({task.grid, task.settings}, *part);
    }
    return text;
}

} // namespace pathglass

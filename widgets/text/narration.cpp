#include "widgets/text/narration.h"

#include "core/explain/pick.h"
#include "core/explain/standing.h"
#include "core/formats/input_error.h"
#include "widgets/text/methods/method_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/refusal_text.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

Markup pickText(const Snapshot& snapshot) {
    const Pick pick = pickAt(*snapshot.recording, snapshot.moment.step);
    Markup took = Text::tr("Took %1");
    if (snapshot.trace().frontierCount() > 1) {
        took =
            pick.taken.frontier == 0 ? Text::tr("The start's search took %1") : Text::tr("The goal's search took %1");
    }
    took = took.arg(cellLink(snapshot, pick.taken.cell));
    return pick.wonBy == WonBy::Alone
               ? Text::tr("%1, the only cell waiting.").arg(took)
               : Text::tr("%1: %2.").arg(took, whyAheadText(snapshot, pick.taken, pick.runnerUp));
}

Markup visitText(const Snapshot& snapshot, const Visit& visit) {
    const Search& search = snapshot.search();
    switch (visit.result) {
    case VisitResult::Wall: return blockedCellText(search, visit.cell);
    case VisitResult::Corner:
    case VisitResult::ThinWall:
    case VisitResult::Ledge: return illegalMoveText(search, moveLookedAt(search, snapshot.step.node, visit.cell));
    default: return methodText(search.settings).visit(snapshot, visit);
    }
}

/// What the picture of a step does not make plain: the link that it took, or else a barred side that it met.
Markup worldRemark(const Snapshot& snapshot) {
    const Search& search = snapshot.search();
    const Node& taken = snapshot.step.node;
    if (!search.topology.isDirected() || search.grid.graph() != nullptr) {
        return {};
    }
    for (const Visit& visit : snapshot.visits) {
        if (const Move move = moveLookedAt(search, taken, visit.cell);
            changesCell(visit.result) && move.kind == MoveKind::Link) {
            return Text::tr("A link leads from %1 to %2, for %3.")
                .arg(cellLink(snapshot, move.from), cellLink(snapshot, move.to), costText(move.cost));
        }
    }
    for (const Move& move :
         taken.frontier == 0 ? search.topology.movesFrom(taken.cell) : search.topology.movesInto(taken.cell)) {
        if (move.kind == MoveKind::Straight && (move.passage == Passage::Ledge || move.passage == Passage::ThinWall)) {
            return illegalMoveText(search, move);
        }
    }
    return {};
}

/// A cheaper way into a goal that was waiting is what the goal test is for.
Markup goalRemark(const Snapshot& snapshot) {
    const Search& search = snapshot.search();
    if (stoppedOnSight(search)) {
        return snapshot.atEnd()
                   ? Text::tr("That ends it: this search stops as soon as it sees %1.").arg(anyGoalText(search))
                   : Markup();
    }
    const auto look = std::ranges::find(snapshot.visits, search.goal, &Visit::cell);
    if (!search.settings.traits().cellByCell() || look == snapshot.visits.end() ||
        look->result != VisitResult::Improved) {
        return {};
    }
    const int since = snapshot.trace().history(search.goal).front().step;
    return Text::tr("The goal has been waiting since %1. %2 stops when it takes the goal, not when it first sees it.")
        .arg(stepLink(since), algorithmName(search.settings));
}

/// Only a search that deepens takes a cell more than once without a cheaper way in.
Markup repeatRemark(const Snapshot& snapshot) {
    const Step& step = snapshot.step;
    if (!snapshot.search().settings.traits().deepens || step.kind == StepKind::Deepened ||
        hasLongHistories(snapshot.trace())) {
        return {};
    }
    const int first = nextTaking(snapshot.trace(), step.node.cell, 0).value_or(snapshot.moment.step);
    return first < snapshot.moment.step ? Text::tr("This is a repeat: it was first taken at %1.").arg(stepLink(first))
                                        : Markup();
}

QList<Markup> stepWithReasons(const Snapshot& snapshot) {
    const Search& search = snapshot.search();
    const MethodText& method = methodText(search.settings);
    const Step& step = snapshot.step;
    if (const Visit* visit = snapshot.currentVisit()) {
        return {Text::tr("Looking around %1. %2").arg(cellLink(search, step.node.cell), visitText(snapshot, *visit))};
    }
    const bool chose = step.takesNode() && step.kind != StepKind::Deepened;
    QList<Markup> sentences{chose ? pickText(snapshot) : Markup(), method.ownWork(snapshot), repeatRemark(snapshot)};
    const bool expands = step.kind == StepKind::Expanded || step.kind == StepKind::Deepened;
    const bool looksAround = step.takesNode() && step.kind != StepKind::PassedOver && step.kind != StepKind::Proved;
    if (expands && step.node.frontier == 0 && step.node.cell == search.goal) {
        sentences.append(Text::tr("It is %1.").arg(anyGoalText(search)));
    } else if (looksAround && snapshot.moment.whole()) {
        sentences << method.visits(snapshot) << worldRemark(snapshot) << goalRemark(snapshot);
    }
    return sentences;
}

Markup visitWithoutReason(const Snapshot& snapshot, const Visit& visit) {
    const Markup cell = cellLink(snapshot, visit.cell);
    if (visit.result == VisitResult::Opened) {
        return Text::tr("Opened %1 with G %2.").arg(cell, costText(snapshot, visit.offeredG));
    }
    return changesCell(visit.result)
               ? withCosts(snapshot, Text::tr("Changed the G of %3 from %2 to %1."), visit.offeredG, visit.knownG)
                     .arg(cell)
               : Text::tr("Left %1 as it was.").arg(cell);
}

/// What a suspect search did, without a reason for any of it.
QList<Markup> stepWithoutReasons(const Snapshot& snapshot) {
    constexpr qsizetype kMostNamed = 8;
    const Node& taken = snapshot.step.node;
    const Markup cell = cellLink(snapshot, taken.cell);
    if (const Visit* visit = snapshot.currentVisit()) {
        return {Text::tr("Looking around %1. %2").arg(cell, visitWithoutReason(snapshot, *visit))};
    }
    if (!snapshot.step.takesNode()) {
        return {Text::tr("Took %1, where nothing can stand.").arg(cell)};
    }
    QList<Markup> sentences{Text::tr("Took %1, with G %2.").arg(cell, costText(snapshot, taken.g))};
    QList<Markup> opened;
    for (const Visit& visit : snapshot.visits) {
        if (visit.result == VisitResult::Opened) {
            opened.append(cellLink(snapshot, visit.cell));
        } else if (changesCell(visit.result) && sentences.size() < kMostNamed) {
            sentences.append(visitWithoutReason(snapshot, visit));
        }
    }
    if (!opened.isEmpty()) {
        sentences.append(
            Text::tr("Opened %1.").arg(opened.size() > kMostNamed ? cellsText(opened.size()) : listText(opened)));
    }
    return sentences;
}

} // namespace

QString momentHeading(Moment moment) {
    return moment.whole() || moment.visits == 0
               ? Text::tr("Step %1").arg(countText(moment.step))
               : Text::tr("Step %1, neighbour %2").arg(countText(moment.step)).arg(moment.visits);
}

Markup narrate(const Snapshot& snapshot) {
    const Search& search = snapshot.search();
    const Markup outcome = snapshot.atEnd() ? verbatim(outcomeText(search)) : Markup();
    if (snapshot.moment.step == 0) {
        return snapshot.atEnd() ? outcome : inTerms(search, methodText(search.settings).opening(snapshot));
    }
    QList<Markup> sentences = isSuspect(search) ? stepWithoutReasons(snapshot) : stepWithReasons(snapshot);
    sentences.append(outcome);
    sentences.removeAll(Markup());
    return inTerms(search, sentences.join(u' '));
}

Markup whyAheadText(const Wording& wording, const Node& first, const Node& second) {
    return inTerms(wording, methodText(wording.settings).whyAhead(first, second, wording));
}

QString missingMomentText(const Wording& wording, const Anchor& anchor) {
    return Text::tr("This search no longer has the moment “%1”, so its end is shown.").arg(anchorText(wording, anchor));
}

QString anchorText(const Wording& wording, const Anchor& anchor) {
    switch (anchor.kind) {
    case Anchor::Kind::Step: return anchor.step == 0 ? Text::tr("The search begins") : momentHeading({anchor.step});
    case Anchor::Kind::FirstImprovement: return Text::tr("A cheaper way in is first found");
    case Anchor::Kind::PeakOpen: return inTerms(wording, Text::tr("The open list is at its longest"));
    case Anchor::Kind::GoalSeen: return Text::tr("The goal is first seen");
    case Anchor::Kind::CellTaken: return Text::tr("%1 is taken").arg(cellText(wording, anchor.cell));
    case Anchor::Kind::End: break;
    }
    return Text::tr("The search ends");
}

} // namespace pathglass

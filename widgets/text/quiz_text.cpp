#include "widgets/text/quiz_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/course.h"
#include "widgets/text/narration.h"
#include "widgets/text/wording.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

constexpr qsizetype kMostToRevisit = 3;

QString lessonOnG(const Snapshot& after) {
    const Search& search = after.search();
    const Visit& visit = after.visits.back();
    if (!search.settings.traits().elementary()) {
        return lessonOn(search.settings.algorithm);
    }
    if (visit.result != VisitResult::Opened) {
        return "better-parent";
    }
    if (search.grid.graph() != nullptr) {
        return "graphs";
    }
    const MoveKind kind = moveLookedAt(search, after.step.node, visit.cell).kind;
    if (kind == MoveKind::Link) {
        return "teleporter";
    }
    if (search.grid.cellCost(visit.cell) != kPlainToll) {
        return "terrain";
    }
    return kind == MoveKind::Diagonal ? "diagonals" : "dijkstra";
}

QString lessonOnH(const Search& search) {
    if (search.grid.graph() != nullptr) {
        return "graphs";
    }
    if (search.grid.lattice().isHex()) {
        return "hexes";
    }
    if (search.grid.costRange().cheapest < kPlainToll) {
        return "roads";
    }
    return search.settings.heuristicInUse() == Heuristic::Manhattan ? "greedy" : "diagonals";
}

} // namespace

Markup notOpenText(const Snapshot& snapshot, Cell answer) {
    const Search& search = snapshot.search();
    return inTerms(search, Text::tr("%1 is not on the open list, so it cannot be taken."))
        .arg(cellLink(search, answer));
}

Markup nextCellReason(const Snapshot& snapshot, Cell answer) {
    const Search& search = snapshot.search();
    const Node& next = snapshot.open.front();
    const Markup name = cellLink(search, next.cell);
    const auto [marking, answered] = markNextCell(snapshot, answer);
    switch (marking) {
    case Marking::Right: return Text::tr("%1 is next.").arg(name);
    case Marking::NotOpen: return Text::tr("%1 %2 is next.").arg(notOpenText(snapshot, answer), name);
    case Marking::OtherTurn:
        return Text::tr("%1 waits on the other search's list, and it is not that one's turn. %2 is next.")
            .arg(cellLink(search, answer), name);
    case Marking::Tied:
    case Marking::NotLowest: break;
    }
    return (marking == Marking::Tied ? Text::tr("It ties for first place. The search happens to take %1: %2.")
                                     : Text::tr("%1 is next: %2."))
        .arg(name, whyAheadText(search, next, answered));
}

WeakSpot weakSpotOf(const Search& search, Marking marking) {
    if (marking == Marking::NotOpen) {
        return {inTerms(search, Text::tr("Which cells wait")), "breadth-first"};
    }
    return {inTerms(search, Text::tr("Which cell is next")), lessonOn(search.settings.algorithm)};
}

WeakSpot weakSpotOf(const Snapshot& after, Quantity quantity) {
    const Search& search = after.search();
    const QString what = inTerms(search, Text::tr("Working out %1").arg(keyText(search.settings).nameOf(quantity)));
    switch (quantity) {
    case Quantity::G: return {what, lessonOnG(after)};
    case Quantity::H: return {what, lessonOnH(search)};
    case Quantity::F: break;
    }
    return {what, search.settings.weightInUse() != 1 ? "weighted" : lessonOn(search.settings.algorithm)};
}

QString scoreText(const QuizScore& score) {
    return Text::tr("%1 of %2 right").arg(score.right).arg(score.right + score.wrong);
}

Markup quizSummary(const QuizScore& score) {
    Markup summary = bold(Text::tr("The quiz is over: %1.").arg(scoreText(score)));
    if (score.skipped > 0) {
        summary += u' ' + Text::tr("You skipped %1.").arg(score.skipped);
    }
    QList<WeakSpot> spots;
    for (const WeakSpot& spot : score.weakSpots) {
        if (!spots.contains(spot)) {
            spots.append(spot);
        }
    }
    if (spots.isEmpty()) {
        return summary + "<br>" + Text::tr("There is nothing to revisit.");
    }
    std::ranges::stable_sort(spots, std::greater(), [&](const WeakSpot& spot) { return score.weakSpots.count(spot); });
    summary += "<br>" + Text::tr("Worth another look:");
    for (const WeakSpot& spot : spots.mid(0, kMostToRevisit)) {
        summary += "<br>• " + Text::tr("%1, in the lesson %2").arg(spot.what, lessonLink(spot.lesson));
    }
    return summary;
}

} // namespace pathglass

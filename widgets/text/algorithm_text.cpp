#include "widgets/text/algorithm_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"
#include "widgets/text/script.h"

namespace pathglass {
namespace {

Cue cueOf(Fate fate) {
    switch (fate) {
    case Fate::Opened: return Cue::Open;
    case Fate::Improved: return Cue::Improve;
    case Fate::Reopened: return Cue::Reopen;
    case Fate::Worsened: return Cue::Worsen;
    case Fate::NoBetter:
    case Fate::Closed: return Cue::Skip;
    default: return Cue::Neighbours;
    }
}

std::optional<Cue> cueOf(Deed deed) {
    switch (deed) {
    case Deed::Met: return Cue::Meet;
    case Deed::PassedOver: return Cue::PassOver;
    case Deed::Raised: return Cue::Raise;
    case Deed::Refined: return Cue::Refine;
    case Deed::Straightened: return Cue::Straighten;
    case Deed::Narrowed: return Cue::Narrow;
    case Deed::Turned: return Cue::Turn;
    case Deed::Arrived: return Cue::Arrive;
    default: return std::nullopt;
    }
}

Cue endingCue(const Snapshot& snapshot) {
    const Subject& subject = snapshot.subject();
    if (subject.result.outcome == Outcome::StepLimit) {
        return Cue::Loop;
    }
    const bool ranDry = subject.settings.algorithm == Algorithm::Bidirectional && snapshot.step.deed != Deed::Proved;
    return subject.result.outcome == Outcome::Found && !ranDry ? Cue::Goal : Cue::NoPath;
}

Cue cueAt(const Snapshot& snapshot) {
    if (snapshot.moment.step == 0) {
        return snapshot.subject().repair ? Cue::Repair : Cue::Begin;
    }
    if (snapshot.step.takesNode() && snapshot.moment.whole() &&
        snapshot.moment.step == snapshot.subject().result.expanded) {
        return endingCue(snapshot);
    }
    if (const Visit* visit = snapshot.currentVisit()) {
        return cueOf(visit->fate);
    }
    if (const std::optional<Cue> cue = cueOf(snapshot.step.deed)) {
        return *cue;
    }
    // A whole step is shown by the most telling thing that it did.
    for (const Fate fate : {Fate::Reopened, Fate::Improved, Fate::Opened}) {
        if (std::ranges::count(snapshot.visits, fate, &Visit::fate) > 0) {
            return cueOf(fate);
        }
    }
    return Cue::Take;
}

} // namespace

QString keyName(const Settings& settings) {
    switch (settings.algorithm) {
    case Algorithm::Dijkstra: return Text::tr("G");
    case Algorithm::Greedy: return Text::tr("H");
    case Algorithm::BreadthFirst: return Text::tr("Moves");
    default: return Text::tr("F");
    }
}

Pseudocode pseudocodeOf(const Settings& settings, const Snapshot* snapshot) {
    Pseudocode code;
    const bool ran = snapshot != nullptr && snapshot->subject().result.outcome != Outcome::Refused;
    for (const ScriptLine& line : scriptOf(settings)) {
        if (ran && cueAt(*snapshot) == line.cue) {
            code.lit = code.lines.size();
        }
        code.lines.append(QString(2 * line.depth, u' ') + line.text);
    }
    return code;
}

QString orderRulesText(const Settings& settings) {
    QString ties;
    switch (settings.tiesInUse()) {
    case Ties::LowH:
        ties = Text::tr("Ties on %1 go to the lower H, then to the cell opened or improved most recently.");
        break;
    case Ties::Newest: ties = Text::tr("Ties on %1 go to the cell opened or improved most recently."); break;
    case Ties::Oldest: ties = Text::tr("Ties on %1 go to the cell opened or improved longest ago."); break;
    }
    if (settings.repairs()) {
        ties = Text::tr("Ties on %1 go to the lower G, then to the cell that comes first in reading order.");
    }
    if (settings.jumps()) {
        return ties.arg(keyName(settings));
    }
    return Text::tr("%1 Neighbours are looked at in the order %2.")
        .arg(ties.arg(keyName(settings)),
             settings.rules.moves == Moves::Four ? Text::tr("N, E, S, W") : Text::tr("N, E, S, W, NE, SE, SW, NW"));
}

QString moveRulesText(const Rules& rules) {
    const QString straight = costText(rules.lengths().straight * kPlainToll);
    if (rules.moves == Moves::Four) {
        return Text::tr("Moves go up, down, left or right, and cost %1 times the cost of the cell entered.")
            .arg(straight);
    }
    const QStringList corners{Text::tr("A diagonal needs both cells beside it free."),
                              Text::tr("A diagonal needs one of the cells beside it free."),
                              Text::tr("A diagonal may pass between two walls.")};
    return Text::tr("A straight move costs %1 and a diagonal %2, times the cost of the cell entered. %3")
        .arg(straight, rules.costs == Costs::Exact ? Text::tr("√2") : costText(rules.lengths().diagonal * kPlainToll),
             corners[static_cast<int>(rules.corners)]);
}

} // namespace pathglass

#include "widgets/text/algorithm_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"

namespace pathglass {
namespace {

enum class Line : std::uint8_t { Begin, Loop, Take, Goal, Neighbours, NewG, Open, Improve, Reopen, Skip, NoPath };

Line lineOf(Fate fate) {
    switch (fate) {
    case Fate::Opened: return Line::Open;
    case Fate::Improved: return Line::Improve;
    case Fate::Reopened: return Line::Reopen;
    case Fate::NoBetter:
    case Fate::Closed: return Line::Skip;
    default: return Line::Neighbours;
    }
}

Line lineRun(const Snapshot& snapshot) {
    const Outcome outcome = snapshot.subject().result.outcome;
    if (snapshot.moment.step == 0) {
        return Line::Begin;
    }
    if (snapshot.atEnd()) {
        if (outcome == Outcome::StepLimit) {
            return Line::Loop;
        }
        return outcome == Outcome::Found ? Line::Goal : Line::NoPath;
    }
    if (const Visit* visit = snapshot.currentVisit()) {
        return lineOf(visit->fate);
    }
    // A whole step is shown by the most telling thing that it did.
    for (const Fate fate : {Fate::Reopened, Fate::Improved, Fate::Opened}) {
        if (std::ranges::count(snapshot.visits, fate, &Visit::fate) > 0) {
            return lineOf(fate);
        }
    }
    return Line::Take;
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
    const auto add = [&](Line line, int depth, const QString& text) {
        if (snapshot != nullptr && lineRun(*snapshot) == line) {
            code.lit = code.lines.size();
        }
        code.lines.append(QString(2 * depth, u' ') + text);
    };
    const bool queue = settings.algorithm == Algorithm::BreadthFirst;
    add(Line::Begin, 0, Text::tr("put the start on the open list"));
    add(Line::Loop, 0, Text::tr("while the open list is not empty:"));
    add(Line::Take, 1,
        queue ? Text::tr("take the oldest cell; close it")
              : Text::tr("take the cell with the lowest %1; close it").arg(keyName(settings)));
    add(Line::Goal, 1, Text::tr("if it is the goal: follow the parents back"));
    add(Line::Neighbours, 1, Text::tr("for each neighbour that can be entered:"));
    add(Line::NewG, 2, Text::tr("new G = this cell's G + the move's cost"));
    add(Line::Open, 2, Text::tr("if it is unseen: open it"));
    if (!queue) {
        add(Line::Improve, 2, Text::tr("if open, and new G is lower: update it"));
    }
    if (!queue && settings.reopen) {
        add(Line::Reopen, 2, Text::tr("if closed, and new G is lower: reopen it"));
    }
    add(Line::Skip, 2, Text::tr("otherwise leave it"));
    add(Line::NoPath, 0, Text::tr("there is no path"));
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

#include "widgets/text/cell_story.h"

#include "core/explain/standing.h"
#include "core/formats/input_error.h"
#include "widgets/text/guess_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/world_text.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

Markup eventText(const Search& search, const CellEvent& event, Cost earlierG) {
    const Markup parent = event.parent ? cellLink(search, *event.parent) : Markup();
    const int decimals = decimalsToTellApart(search, earlierG, event.g);
    if (event.estimates) {
        const QString what = event.change == Change::Closed ? Text::tr("Taken: %1") : Text::tr("Now %1");
        return (event.change == Change::Kept ? Text::tr("Kept from before: %1") : what)
            .arg(estimatesText(*event.estimates));
    }
    switch (event.change) {
    case Change::Opened:
        return event.parent ? Text::tr("Opened from %1 with G %2").arg(parent, costText(search, event.g))
                            : Text::tr("Put on the open list");
    case Change::Improved:
        return (isSuspect(search) ? Text::tr("Changed from %1: G %2 → %3")
                                  : Text::tr("Cheaper way in from %1: G %2 → %3"))
            .arg(parent, costText(earlierG, decimals), costText(event.g, decimals));
    case Change::Reopened:
        return Text::tr("Reopened from %1: G %2 → %3")
            .arg(parent, costText(earlierG, decimals), costText(event.g, decimals));
    case Change::Rerouted: return Text::tr("Seen again from %1, its new parent").arg(parent);
    case Change::Forgotten: return Text::tr("Left behind, and forgotten");
    default: break;
    }
    return search.settings.traits().deepens ? Text::tr("Taken, with G %1").arg(costText(search, event.g))
                                            : Text::tr("Taken and closed");
}

bool isCutShort(Outcome outcome) {
    return outcome == Outcome::StepLimit || outcome == Outcome::RecordingFull || outcome == Outcome::Cancelled ||
           outcome == Outcome::GaveUp;
}

/// Only the search's end can say why, and its numbers are not those of an earlier moment.
Markup neverTakenText(const Snapshot& snapshot, Cell cell) {
    const int last = snapshot.trace().lastStep();
    if (!snapshot.atEnd()) {
        return Text::tr("It is never taken; %1 says why.").arg(stepLink(last, Text::tr("the last step")));
    }
    return isCutShort(snapshot.search().result.outcome)
               ? Text::tr("Never taken: the search was stopped first.")
               : methodText(snapshot.search().settings).neverTaken(snapshot, cell);
}

Markup remarkOn(const Snapshot& snapshot, const Node& node, const std::vector<CellEvent>& events) {
    const Search& search = snapshot.search();
    if (node.state == State::Wall) {
        return blockedCellText(search, node.cell);
    }
    if (hasLongHistories(snapshot.trace())) {
        return Text::tr("This search repeats itself too often for each cell's history to be listed.");
    }
    if (isSuspect(search)) {
        return events.empty() ? Text::tr("This search never reaches it.") : Markup();
    }
    if (events.empty()) {
        return snapshot.trace().lastStep() == 0 && !search.repair
                   ? verbatim(outcomeText(search))
                   : methodText(search.settings).neverReached(snapshot, node.cell);
    }
    if (node.state == State::Unseen && search.settings.traits().deepens && events.front().step < snapshot.moment.step) {
        return Text::tr("Forgotten: this search remembers only its current path.");
    }
    if (node.state == State::Unseen && !(snapshot.moment < Moment{events.front().step, events.front().visits}) &&
        events.front().estimates) {
        return Text::tr("Its g and rhs are both ∞: no way into it is known now.");
    }
    if (node.state == State::Unseen) {
        return Text::tr("Not seen yet. It is opened at %1.").arg(stepLink(events.front().step));
    }
    if (node.cell == search.goal && node.state == State::Closed && search.result.outcome == Outcome::Found &&
        search.result.cost < node.g) {
        return Text::tr("The path is straightened after the search, and then costs %1.")
            .arg(costText(search.result.cost));
    }
    if (search.budget && node.state == State::Closed) {
        return Text::tr("Within range, with %1 of the budget to spare.").arg(costText(search, *search.budget - node.g));
    }
    const bool everTaken = std::ranges::count(events, Change::Closed, &CellEvent::change) > 0;
    return everTaken ? Markup() : neverTakenText(snapshot, node.cell);
}

/// Where a trace does not keep an event's sub-step, a G below the node's shows that it has not been reached.
bool isStillToCome(const CellEvent& event, Moment now, const Node& node) {
    const bool unplaced = event.step == now.step && !now.whole() && event.visits == 0 && event.change != Change::Closed;
    return now < Moment{event.step, event.visits} || (unplaced && event.g < node.g);
}

QString stateText(State state) {
    return QStringList{Text::tr("Unseen"), Text::tr("Open: waiting"), Text::tr("Closed"),
                       Text::tr("Blocked")}[static_cast<int>(state)];
}

QString badgeOf(const Snapshot& snapshot, const Node& node) {
    if (const std::optional<int> place = snapshot.placeInLine(node.cell);
        place && node.state == State::Open && !isSuspect(snapshot.search())) {
        return *place == 0 ? Text::tr("Open · next in line")
                           : Text::tr("Open · %1 of %2 in line")
                                 .arg(countText(*place + 1), countText(std::ssize(snapshot.open)));
    }
    if (node.state == State::Closed) {
        const bool now = snapshot.moment.step > 0 && snapshot.step.takesNode() && snapshot.step.node.cell == node.cell;
        if (snapshot.search().settings.traits().deepens) {
            return now ? Text::tr("Taken · this step") : Text::tr("On the current path");
        }
        return now ? Text::tr("Closed · this step") : Text::tr("Closed");
    }
    return stateText(node.state);
}

/// Of a suspect search, the numbers are shown as it has them, and nothing is claimed of their meaning.
QList<Term> equationOf(const Search& search, const Node& node) {
    const QList<Quantity> shown = quantitiesShown(search);
    QList<Term> terms = methodText(search.settings).equation(node, search);
    terms.removeIf([&](const Term& term) { return !shown.contains(term.quantity); });
    for (Term& term : terms) {
        if (isSuspect(search)) {
            term = {u"·"_s, costText(search, valueOf(node, term.quantity)),
                    keyText(search.settings).nameOf(term.quantity), term.quantity};
        }
        term.caption = inTerms(search, term.caption);
    }
    terms.first().sign.clear();
    return terms;
}

QList<Markup> historyOf(const Snapshot& snapshot, const Node& node, const std::vector<CellEvent>& events) {
    constexpr std::ptrdiff_t kMostTold = 8;
    const Search& search = snapshot.search();
    const auto end = std::ranges::find_if(
        events, [&](const CellEvent& event) { return isStillToCome(event, snapshot.moment, node); });
    const std::ptrdiff_t untold = std::max<std::ptrdiff_t>(0, end - events.begin() - kMostTold);
    QList<Markup> lines;
    if (untold > 0) {
        lines.append(Text::tr("Earlier changes, not shown: %1").arg(countText(untold)));
    }
    std::array<Cost, 2> earlierG{};
    for (auto event = events.begin(); event != end; ++event) {
        const Cost before = std::exchange(earlierG[event->frontier], event->g);
        if (event - events.begin() >= untold) {
            const Markup what = eventText(search, *event, before);
            const bool byOther = event->frontier > 0 && snapshot.trace().frontierCount() > 1;
            lines.append(
                inTerms(search, u"%1&nbsp; %2"_s.arg(stepHeading(event->step),
                                                     byOther ? Text::tr("%1, by the goal's search").arg(what) : what)));
        }
    }
    return lines;
}

} // namespace

CellStory storyOf(const Snapshot& snapshot, Cell cell) {
    const Search& search = snapshot.search();
    const Node node = snapshot.node(cell);
    const std::vector<CellEvent> events =
        hasLongHistories(snapshot.trace()) ? std::vector<CellEvent>() : snapshot.trace().history(cell);
    const QString name = cellText(search, cell);
    CellStory story{.node = node,
                    .title = search.grid.graph() != nullptr ? name : Text::tr("Cell %1").arg(name),
                    .ground = groundName(search.grid, cell),
                    .badge = inTerms(search, badgeOf(snapshot, node)),
                    .state = inTerms(search, stateText(node.state)),
                    .names = {inTerms(search, Text::tr("G")), inTerms(search, Text::tr("H")),
                              inTerms(search, keyText(search.settings).nameOf(Quantity::F))},
                    .parent = node.parent && node.reached() ? cellLink(search, *node.parent) : Markup(),
                    .remark = inTerms(search, remarkOn(snapshot, node, events))};
    if (node.state != State::Wall && !isSuspect(search)) {
        story.h = inTerms(search, guessText(search, node));
    }
    if (node.reached()) {
        story.equation = equationOf(search, node);
        story.g = isSuspect(search) ? Markup() : inTerms(search, methodText(search.settings).costSoFar(snapshot, node));
    }
    if (node.reached() || search.settings.traits().deepens) {
        story.history = historyOf(snapshot, node, events);
    }
    return story;
}

void CellStory::hideAnswers() {
    if (node.state == State::Open) {
        badge = state;
    }
    if (node.state == State::Unseen) {
        h.clear();
    }
    if (node.state != State::Wall) {
        remark.clear();
    }
}

Markup CellStory::inFull() const {
    QStringList sum;
    for (const Term& term : equation) {
        sum.append(u"%1 %2 %3"_s.arg(term.sign, term.value, term.caption).trimmed());
    }
    QList<Markup> lines{Text::tr("%1: %2").arg(bold(verbatim(title)), badge),
                        sum.join(u' '),
                        g.isEmpty() ? g : Text::tr("%1: %2").arg(nameOf(Quantity::G), g),
                        h.isEmpty() ? h : Text::tr("%1: %2").arg(nameOf(Quantity::H), h),
                        parent.isEmpty() ? parent : Text::tr("Parent: %1").arg(parent),
                        remark};
    lines += history;
    lines.removeAll(QString());
    return lines.join(u"<br>");
}

} // namespace pathglass

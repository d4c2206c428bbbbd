#include "core/explain/pick.h"
#include "widgets/text/methods/cell_by_cell_text.h"
#include "widgets/text/methods/families.h"
#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

namespace pathglass {
namespace {

/// A search that goes on from the cell that it reached last, and backs up only when it must.
class StackText : public CellByCellText {
protected:
    QString order(const Settings& /*settings*/) const override { return Text::tr("deepest first"); }

    static QString amongNeighbours(const Wording& wording) {
        const Ties ties = wording.settings.tiesInUse();
        if (goesByName(ties)) {
            return firstByName(wording, ties);
        }
        return ties == Ties::Oldest ? Text::tr("was looked at first") : Text::tr("was looked at last");
    }

    QString tieRule(const Wording& wording) const override {
        return Text::tr("Of one cell's waiting neighbours, take the one that %1.").arg(amongNeighbours(wording));
    }

    Markup whyAhead(const Node& first, const Node& second, const Wording& wording) const override {
        const Markup rival = cellLink(wording, second.cell);
        if (pathglass::whyAhead(first, second, wording.settings) != WonBy::Deeper) {
            return Text::tr("it is as deep as %1, and of the two it %2").arg(rival, amongNeighbours(wording));
        }
        return first.cell == second.cell ? Text::tr("it waits twice, and this way in is the deeper")
                                         : Text::tr("it lies deeper than %1").arg(rival);
    }

    Markup ownWork(const Snapshot& snapshot) const override {
        const std::optional<Cell> parent = snapshot.step.node.parent;
        const Cell before = snapshot.trace().step(snapshot.moment.step - 1).node.cell;
        return !parent || *parent == before ? Markup()
                                            : Text::tr("To get there it backed up from %1 to %2.")
                                                  .arg(cellLink(snapshot, before), cellLink(snapshot, *parent));
    }

    Markup lostToGoal(const Snapshot& /*last*/, Cell /*cell*/) const override {
        return Text::tr("Never taken: the search came upon the goal before it had to back up to here.");
    }
};

class DepthFirstText final : public StackText {
    QString description() const override {
        return Text::tr("Takes the deepest waiting cell, and backs up only at a dead end. Any path will do.");
    }
    KeyText key(const Settings& /*settings*/) const override {
        return {
            Text::tr("Depth"), {Quantity::F}, Text::tr("Depth counts the moves from the start, whatever they cost.")};
    }
    std::optional<Handout> handout(const Search& search) const override {
        return Handout{{Text::tr("A closed cell is never taken again. A waiting cell that is seen again gets the new "
                                 "parent and depth."),
                        orderRules(search)}};
    }

    QString takeLine(const Settings& /*settings*/) const override {
        return Text::tr("take the deepest cell; close it");
    }
    Script offerLines(const Settings& /*settings*/) const override {
        return {{Trigger::Open, 2, Text::tr("if it is unseen: open it")},
                {Trigger::Improve, 2, Text::tr("if open: give it this parent and depth")},
                {Trigger::Skip, 2, Text::tr("otherwise leave it")}};
    }

    Markup visit(const Snapshot& snapshot, const Visit& made) const override {
        const Markup cell = cellLink(snapshot, made.cell);
        if (made.result == VisitResult::Rerouted) {
            return Text::tr("%1 was waiting already. It gets this cell as its parent, and the depth %2.")
                .arg(cell, costText(snapshot.step.node.f + kUnitCost));
        }
        return made.result == VisitResult::Closed ? Text::tr("%1 is closed, and no cell is taken twice.").arg(cell)
                                                  : StackText::visit(snapshot, made);
    }
    Markup visits(const Snapshot& snapshot) const override {
        QList<Markup> sentences = changes(snapshot);
        if (const Markup again = namedOrCounted(snapshot, VisitResult::Rerouted, Text::tr("%1 waiting cells"));
            !again.isEmpty()) {
            sentences.append(Text::tr("It becomes the parent of %1, seen before.").arg(again));
        }
        return sentences.isEmpty() ? Text::tr("Nothing new leads on from here.") : sentences.join(u' ');
    }
    QList<Term> equation(const Node& node, const Wording& wording) const override {
        return withCount(node, wording, Text::tr("depth, in moves"));
    }
};

class DeepeningText : public StackText {
    Script script(const Settings& settings, std::size_t goals) const override {
        const QString name = boundedName();
        return withGoalTest({{Trigger::Begin, 0, Text::tr("bound = the start's %1").arg(name)},
                             {Trigger::Loop, 0, Text::tr("again and again, from the start alone:")},
                             {Trigger::Never, 1, Text::tr("while a cell is waiting:")},
                             {Trigger::Take, 2, Text::tr("take the deepest; back up to its parent")},
                             {Trigger::Neighbours, 2, Text::tr("for each neighbour that can be entered:")},
                             {Trigger::Skip, 3, Text::tr("if it is on the current path: leave it")},
                             {Trigger::CutOff, 3, Text::tr("if its %1 is above the bound: cut it off").arg(name)},
                             {Trigger::Open, 3, Text::tr("otherwise open it")},
                             {Trigger::NoPath, 1, Text::tr("if nothing was cut off: there is no path")},
                             {Trigger::Deepen, 1, Text::tr("bound = the lowest %1 that was cut off").arg(name)}},
                            settings,
                            goals > 1 ? Text::tr("if it is a goal: the path is found")
                                      : Text::tr("if it is the goal: the path is found"));
    }

    Markup opening(const Snapshot& snapshot) const override {
        return Text::tr("Only the start, %1, is waiting. The search will go depth-first within a bound on %2, and "
                        "raise the bound each time that it fails.")
            .arg(cellLink(snapshot, snapshot.search().start), boundedName());
    }

    Markup ownWork(const Snapshot& snapshot) const override {
        const Step& step = snapshot.step;
        const Markup start = cellLink(snapshot, step.node.cell);
        if (step.kind != StepKind::Deepened) {
            return StackText::ownWork(snapshot);
        }
        if (snapshot.moment.step == 1) {
            return Text::tr("Took %1, the start. The first bound is its %2, %3.")
                .arg(start, boundedName(), costText(snapshot, step.amount));
        }
        return withCosts(
                   snapshot,
                   Text::tr("Took %3 again. The bound of %1 held no way to %5, so the search forgets "
                            "everything and begins anew with <b>a bound of %2</b>, the lowest %4 that it cut off."),
                   snapshot.trace().step(snapshot.moment.step - 1).amount, step.amount)
            .arg(start, boundedName(), anyGoalText(snapshot.search()));
    }

    QString openedSentence(const Snapshot& /*snapshot*/, const Visit& /*visit*/) const override {
        return Text::tr("%1 is within the bound, so it is opened with G %2: %3 so far, and %4 for the move.");
    }

    Markup visit(const Snapshot& snapshot, const Visit& made) const override {
        const Markup cell = cellLink(snapshot, made.cell);
        if (made.result == VisitResult::OverBound) {
            return withCosts(snapshot, Text::tr("%3 is cut off: its %4 would be %1, above the bound of %2."),
                             snapshot.search().scoring().key(made.cell, made.offeredG, snapshot.step.node.f),
                             snapshot.step.amount)
                .arg(cell, boundedName());
        }
        return made.result == VisitResult::OnPath
                   ? Text::tr("%1 is on the current path, so going there would make a loop.").arg(cell)
                   : StackText::visit(snapshot, made);
    }

    Markup visits(const Snapshot& snapshot) const override {
        QList<Markup> sentences;
        if (const Markup opened = namedOrCounted(snapshot, VisitResult::Opened, Text::tr("%1 cells"));
            !opened.isEmpty()) {
            sentences.append(Text::tr("Opened %1.").arg(opened));
        }
        if (const Markup cut = namedOrCounted(snapshot, VisitResult::OverBound, Text::tr("%1 cells")); !cut.isEmpty()) {
            sentences.append(
                Text::tr("The bound of %1 cuts off %2.").arg(costText(snapshot, snapshot.step.amount), cut));
        }
        return sentences.isEmpty() ? Text::tr("Nothing new leads on from here.") : sentences.join(u' ');
    }

    QString work(int expanded) const override {
        return Text::tr("%1, repeats included").arg(StackText::work(expanded));
    }

    Markup neverReached(const Snapshot& snapshot, Cell cell) const override {
        return snapshot.search().result.outcome == Outcome::NoPath ? StackText::neverReached(snapshot, cell)
                                                                   : Text::tr("Never opened: the search ended first.");
    }

    /// What the bound is on, within a sentence.
    virtual QString boundedName() const = 0;

protected:
    Handout handoutWith(const Search& search, const QString& whyCheapest) const {
        return {{Text::tr("Only the current path is remembered, so a cell is taken again by every other way into it "
                          "that is within the bound."),
                 orderRules(search)},
                whyCheapest};
    }
};

class IterativeDeepeningText final : public DeepeningText {
    QString description() const override {
        return Text::tr("Depth-first to one move, then two, and so on: the fewest moves, in little memory.");
    }
    KeyText key(const Settings& settings) const override { return textOfDepthFirst().key(settings); }
    QString boundedName() const override { return Text::tr("depth"); }
    std::optional<Handout> handout(const Search& search) const override {
        return handoutWith(search, Text::tr("Every path of fewer moves was tried under an earlier bound. Here every "
                                            "move costs the same, so the fewest moves cost the least."));
    }
    QList<Term> equation(const Node& node, const Wording& wording) const override {
        return textOfDepthFirst().equation(node, wording);
    }
};

class IdaStarText final : public DeepeningText {
    QString description() const override {
        return Text::tr("Depth-first within a bound on F that rises each round: A*'s guess, in little memory.");
    }
    KeyText key(const Settings& settings) const override { return sumKey(settings); }
    QString boundedName() const override { return Text::tr("F"); }
    std::optional<Handout> handout(const Search& search) const override {
        return handoutWith(search, Text::tr("The guess is never too high, so no cell on a cheapest path has an F above "
                                            "that path's cost. The bound rises only to the lowest F that was cut off, "
                                            "so it never passes that cost, and a dearer way to the goal is cut off."));
    }
};

} // namespace

const MethodText& textOfDepthFirst() { return only<DepthFirstText>(); }
const MethodText& textOfIterativeDeepening() { return only<IterativeDeepeningText>(); }
const MethodText& textOfIdaStar() { return only<IdaStarText>(); }

} // namespace pathglass

#include "core/formats/input_error.h"
#include "widgets/text/methods/method_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/verdict_text.h"

#include <cmath>

namespace pathglass {
namespace {

Markup admissibilityText(const Search& search, const Diagnosis& diagnosis, const QString& guess) {
    if (diagnosis.admissible()) {
        return Text::tr("<b>Admissible here:</b> %1 is never above the true cost, in any of the %2 cells that can "
                        "reach %3.")
            .arg(guess, countText(diagnosis.cells), anyGoalText(search));
    }
    const Overestimate& worst = *diagnosis.worstOverestimate;
    const int decimals = decimalsToTellApart(search, worst.guess, worst.truth);
    return Text::tr(
               "<b>Not admissible:</b> %1 is too high in %2 of %3 cells. At %4 it says %5, but %7 is only %6 away.")
        .arg(guess, countText(diagnosis.overestimated), countText(diagnosis.cells), cellLink(search, worst.cell),
             costText(worst.guess, decimals), costText(worst.truth, decimals), anyGoalText(search));
}

QString consequenceText(const Search& search, const Diagnosis& diagnosis) {
    const Settings& settings = search.settings;
    if (settings.traits().deepens) {
        return Text::tr("That alone does no harm here, since this search closes no cell for good.");
    }
    const QString early = Text::tr("So a cell can be closed before its cheapest way in is found.");
    return settings.reopen && diagnosis.admissible() && settings.traits().key == SortKey::GPlusH
               ? Text::tr("%1 Reopening mends that, at the price of taking such a cell again.").arg(early)
               : early;
}

Markup consistencyText(const Search& search, const Diagnosis& diagnosis) {
    if (diagnosis.consistent()) {
        return Text::tr("<b>Consistent here:</b> no move lowers it by more than the move costs.");
    }
    const Inconsistency& worst = *diagnosis.worstInconsistency;
    const Cost fall = worst.fromGuess - worst.toGuess;
    const int decimals = decimalsToTellApart(search, fall, worst.moveCost);
    const QString move = search.grid.graph() != nullptr ? Text::tr("that edge") : Text::tr("that move");
    return Text::tr("<b>Not consistent:</b> from %1 to %2 it falls by %3, though %5 costs only %4. %6")
        .arg(cellLink(search, worst.from), cellLink(search, worst.to), costText(fall, decimals),
             costText(worst.moveCost, decimals), worst.byLink ? Text::tr("the link between them") : move,
             consequenceText(search, diagnosis));
}

Markup harmText(const Search& search, const Diagnosis& diagnosis) {
    const Result& result = search.result;
    if (result.outcome != Outcome::Found || isSuspect(search)) {
        return verbatim(outcomeText(search));
    }
    const Cost best = *diagnosis.bestCost;
    if (search.settings.leavesGrid()) {
        const int decimals = decimalsToTellApart(result.cost, best);
        return Text::tr("The guess is judged against grid moves, by which the cheapest path costs %1. The path found "
                        "goes at any angle, and costs %2.")
            .arg(costText(best, decimals), costText(result.cost, decimals));
    }
    if (result.cost == best) {
        return (diagnosis.remedy || !diagnosis.admissible()
                    ? Text::tr("This time it did no harm: the path found, at %1, is a cheapest one.")
                    : Text::tr("The path found, at %1, is a cheapest one."))
            .arg(costText(search, best));
    }
    if (best == 0) {
        return Text::tr("The path found costs %1, but the cheapest is free.").arg(costText(search, result.cost));
    }
    const int decimals = decimalsToTellApart(result.cost, best);
    const int shown = decimalsToTellApart(search, result.cost, best);
    return Text::tr("The path found costs %1, but the cheapest costs %2: it came out %3% dearer.")
        .arg(costText(result.cost, shown), costText(best, shown),
             QString::number(100.0 * static_cast<double>(result.cost - best) / static_cast<double>(best), 'f',
                             decimals - 1));
}

} // namespace

Markup diagnosisText(const Search& search, const Diagnosis& diagnosis) {
    const Settings& settings = search.settings;
    if (search.isRange()) {
        return Text::tr("A range has no goal, so there is no guess to judge.");
    }
    QList<Markup> lines;
    if (!settings.traits().usesHeuristic()) {
        lines.append(Text::tr("%1 makes no guess: H is 0 everywhere, which is admissible and consistent.")
                         .arg(algorithmText(settings)));
    } else if (diagnosis.cells > 0) {
        const QString guess = settings.weightInUse() == 1
                                  ? Text::tr("the guess (%1)").arg(heuristicName(settings, search.grid))
                                  : Text::tr("the guess (%1 × %2)")
                                        .arg(heuristicName(settings, search.grid), numberText(settings.weight, 6));
        lines << admissibilityText(search, diagnosis, guess) << consistencyText(search, diagnosis);
    }
    if (settings.traits().direction != SearchDirection::Forward) {
        lines.append(Text::tr("This judges the guess towards the goal. A search from the goal makes the same kind of "
                              "guess towards the start."));
    }
    lines.append(harmText(search, diagnosis));
    const Guarantee guarantee = search.guarantee;
    if (guarantee == Guarantee::IgnoresCostSoFar || guarantee == Guarantee::CountsMoves ||
        guarantee == Guarantee::ThroughEntrances || guarantee == Guarantee::FirstFound ||
        guarantee == Guarantee::StopsOnSight) {
        lines.append(guaranteeText(search));
    }
    if (diagnosis.remedy) {
        lines.append((diagnosis.remedy->reopen != settings.reopen ? Text::tr("To make the guess safe: %1.")
                                                                  : Text::tr("To fix the guess: %1."))
                         .arg(remedyText(settings, *diagnosis.remedy, search.grid)));
    } else if (const std::optional<Overestimate>& worst = diagnosis.worstOverestimate;
               worst && search.scoring().isTyped(worst->cell)) {
        // Rounded down, so that typing it does mend it.
        const double most = std::floor(toNumber(worst->truth + 1) * kDecimalParts) / kDecimalParts;
        lines.append(Text::tr("To fix the worst guess, type %1 or less for %2.")
                         .arg(numberText(most, 4), cellLink(search, worst->cell)));
    }
    return inTerms(search, lines.join(u"<br>"));
}

QString remedyText(const Settings& settings, const Settings& remedy, const Grid& grid) {
    if (remedy.reopen != settings.reopen) {
        return inTerms({grid, settings}, Text::tr("Reopen closed cells"));
    }
    const QString name = grid.links().empty() || remedy.heuristic != Heuristic::Auto
                             ? heuristicName(remedy, grid)
                             : Text::tr("the automatic heuristic");
    if (heuristicName(remedy, grid) == heuristicName(settings, grid)) {
        return Text::tr("Use weight %1").arg(numberText(remedy.weight, 6));
    }
    return remedy.weight == settings.weight ? Text::tr("Use %1").arg(name)
                                            : Text::tr("Use %1 with weight %2").arg(name, numberText(remedy.weight, 6));
}

} // namespace pathglass

#include "widgets/text/audit_text.h"

#include "core/formats/setting_fields.h"
#include "widgets/text/audit_faults.h"
#include "widgets/text/audit_mistake.h"
#include "widgets/text/course.h"
#include "widgets/text/numbers.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

QString sentences(QStringList parts, QChar separator = u' ') {
    parts.removeAll(QString());
    return parts.join(separator);
}

QString coordinatesText(const Coordinates& coordinates) {
    QStringList ways;
    if (coordinates.worldUnits) {
        ways << (coordinates.cellSize > 0
                     ? Text::tr("in world units, %1 to a cell").arg(numberText(coordinates.cellSize, 4))
                     : Text::tr("in world units"));
    }
    ways << (coordinates.rowsFirst ? Text::tr("with rows before columns") : QString())
         << (coordinates.yUp ? Text::tr("with y upwards") : QString())
         << (coordinates.fromOne ? Text::tr("counting from 1") : QString());
    ways.removeAll(QString());
    return listText(ways);
}

QString arithmeticText(const Audit& audit) {
    const Variation& arithmetic = audit.arithmetic;
    const double diagonal = std::max(arithmetic.diagonal, arithmetic.guessedDiagonal);
    return sentences(
        {arithmetic.classic ? Text::tr("It counts 10 for a straight move and 14 for a diagonal, and was judged so; the "
                                       "costs of paths are the task's own.")
                            : QString(),
         diagonal > 0 ? Text::tr("It fits √2 rounded to %1, and was judged so.").arg(numberText(diagonal, 5))
                      : QString(),
         arithmetic.wholeGuess != Variation::Whole::No ? Text::tr("It rounds H to a whole number.") : QString(),
         arithmetic.printsWhole ? Text::tr("Its numbers are rounded to whole ones.") : QString()});
}

Markup remarksOf(const Audit& audit) {
    const auto when = [](bool holds, const QString& text) { return holds ? text : QString(); };
    return sentences(
        {when(audit.coordinates != Coordinates(),
              Text::tr("The log was read %1; places are named here as in Pathglass.")
                  .arg(coordinatesText(audit.coordinates))),
         when(audit.followsSkippedLine,
              Text::tr("A line just before the wrong step was skipped, as it does not read as a step.")),
         when(audit.reversed, Text::tr("It was read backwards, as it begins at the goal.")),
         when(audit.startLeftOut, Text::tr("It leaves out the start.")),
         when(audit.goalLeftOut, Text::tr("It leaves out the goal's own step, which is allowed.")),
         arithmeticText(audit),
         when(audit.rightAsPath,
              Text::tr(
                  "If this is only the path, and not the order of expansion, it is a right one: judge it as a path.")),
         when(audit.rightIn.has_value(), Text::tr("Read %1, it would be right; print x,y to have it judged so.")
                                             .arg(coordinatesText(audit.rightIn.value_or(Coordinates()))))});
}

Markup costsText(const Audit& audit) {
    if (!audit.bestCost) {
        return Text::tr("There is no path.");
    }
    if (!audit.cost) {
        return (audit.causes.empty() || audit.causes.front().variation.fault != Fault::CutsCorners
                    ? Text::tr("The cheapest path costs %1.")
                    : Text::tr("Its path is not legal; the cheapest costs %1."))
            .arg(bold(costText(wordingOf(audit), *audit.bestCost)));
    }
    if (audit.cost == audit.bestCost) {
        return (audit.right() ? Text::tr("Its path costs %1, which is the cheapest.")
                              : Text::tr("Here its path is still a cheapest one, at %1."))
            .arg(bold(costText(wordingOf(audit), *audit.cost)));
    }
    const int decimals = decimalsToTellApart(wordingOf(audit), *audit.cost, *audit.bestCost);
    return Text::tr("Its path costs %1; the cheapest costs %2.")
        .arg(bold(costText(*audit.cost, decimals)), bold(costText(*audit.bestCost, decimals)));
}

QString tieText(const Audit& audit) {
    if (!audit.habit) {
        const bool irrational = audit.task->grid.graph() == nullptr && !audit.task->grid.lattice().isHex() &&
                                audit.task->settings.rules.moves == Moves::Eight &&
                                audit.task->settings.rules.costs == Costs::Exact && !audit.arithmetic.classic &&
                                audit.task->settings.traits().key <= SortKey::G;
        return irrational
                   ? Text::tr("Each tie is broken legally, but by no one rule: a heap's own order, or the rounding of "
                              "√2, may decide.")
                   : Text::tr(
                         "Each tie is broken legally, but by no one rule: a heap's or a set's own order may decide.");
    }
    const TieHabit& habit = *audit.habit;
    const QString then = std::array{Text::tr("the newest cell"), Text::tr("the oldest cell"),
                                    audit.task->grid.graph() != nullptr ? Text::tr("the first name")
                                                                        : Text::tr("the lowest row and then column"),
                                    Text::tr("the lowest column and then row")}[static_cast<std::size_t>(habit.then)];
    QString rule =
        std::array{
            Text::tr("Its ties fit the rule of taking %1."),
            Text::tr("Its ties fit the rule of taking the lower H, and then %1."),
            Text::tr(
                "Its ties fit the rule of taking the higher H, and then %1.")}[static_cast<std::size_t>(habit.guess)]
            .arg(then) +
        (habit.keepsPlace ? u' ' + Text::tr("A cell that it improves keeps its place, unlike in Pathglass.")
                          : QString());
    if (habit.order.empty()) {
        return rule;
    }
    const QString order = verbatim(settingField("order").get({.rules = {.order = habit.order}}).replace(u',', u", "_s));
    return rule + u' ' +
           (habit.alternate ? Text::tr("It fits looking at neighbours in the order %1, reversed where x + y is even.")
                            : Text::tr("It fits looking at neighbours in the order %1."))
               .arg(order);
}

AuditText rightText(const Audit& audit) {
    const Markup program = bold(programName(audit.task->settings));
    if (audit.kind == LogKind::Expansions) {
        return {.label = audit.ownTies ? Text::tr("Correct") : Text::tr("Correct, other tie rule"),
                .headline = Text::tr("Every step is right."),
                .finding = Text::tr("The whole log matches %1.").arg(program),
                .evidence = sentences({tieText(audit), audit.cost || !audit.bestCost
                                                           ? costsText(audit)
                                                           : Text::tr("It ends at the limit of steps.")})};
    }
    if (!audit.bestCost) {
        return {.label = Text::tr("Correct"), .headline = Text::tr("Right: there is no path.")};
    }
    const bool cheapest = audit.cost == audit.bestCost;
    const bool rounded = audit.arithmetic != Variation();
    return {.label = Text::tr("Correct"),
            .headline = cheapest ? Text::tr("A cheapest path.") : Text::tr("A legal path."),
            .finding = cheapest || rounded
                           ? Text::tr("Every move is legal.")
                           : Text::tr("Every move is legal, and %1 does not promise a cheaper path here.").arg(program),
            .evidence = costsText(audit)};
}

Markup otherMovesText(const Audit& audit) {
    const bool hasEight = audit.task->settings.rules.moves == Moves::Eight;
    if (audit.rightWith) {
        return hasEight ? Text::tr("It would be right with <b>four moves</b>, but the task has eight.")
                        : Text::tr("It would be right with <b>eight moves</b>, but the task has four.");
    }
    return (hasEight ? Text::tr("The task has eight moves. With <b>four moves</b>, the whole log matches %1.")
                     : Text::tr("The task has four moves. With <b>eight moves</b>, the whole log matches %1."))
        .arg(bold(faultText(*audit.task, *audit.faultWithOtherMoves).program));
}

AuditText wrongText(const Audit& audit) {
    AuditText text{.label = mistakeLabel(audit),
                   .headline = mistakeHeadline(audit),
                   .mistake = mistakeText(audit),
                   .evidence = costsText(audit)};
    const bool isPath = audit.kind == LogKind::Path;
    if (audit.withoutRepeats) {
        const Variation& variation = *audit.withoutRepeats;
        text.finding = variation.fault == Fault::None ? Text::tr("Without its repeats, the whole log is right.")
                                                      : Text::tr("Without its repeats, the whole log matches %1.")
                                                            .arg(bold(faultText(*audit.task, variation).program));
        text.remarks =
            Text::tr("A queue that holds a cell twice gives it twice. Skip a cell that is already closed when "
                     "it comes off the queue, and print only after that test.");
        return text;
    }
    if (audit.rightWith || audit.faultWithOtherMoves) {
        text.finding = otherMovesText(audit);
        return text;
    }
    if (audit.causes.empty()) {
        text.finding = isPath ? Text::tr("None of the known faults was found to give this path.")
                              : Text::tr("No one known fault accounts for the whole log.");
        return text;
    }
    const FaultText fault = faultText(*audit.task, audit.causes.front().variation);
    QList<Markup> others;
    for (const Cause& cause : std::span(audit.causes).subspan(1)) {
        others.append(faultText(*audit.task, cause.variation).program);
    }
    Markup fit = Text::tr("It also fits: %1.").arg(others.join(Text::tr("; ")));
    if (others.isEmpty()) {
        fit = isPath || audit.cells.size() == 1
                  ? QString()
                  : Text::tr("All %1 steps fit that one fault.").arg(countText(std::ssize(audit.cells)));
    }
    text.label = fault.label;
    text.finding =
        (isPath ? Text::tr("The path matches %1.") : Text::tr("The whole log matches %1.")).arg(bold(fault.program));
    text.evidence = sentences({fit, text.evidence});
    text.advice = fault.advice;
    text.lineCaption = fault.line.isEmpty() ? QString() : fault.lineCaption;
    text.line = fault.line;
    text.lesson = fault.lesson;
    return text;
}

} // namespace

AuditText auditText(const MarkedLog& log) {
    if (!log.audit) {
        return {.label = Text::tr("Unreadable"),
                .headline = Text::tr("This log cannot be judged."),
                .finding = verbatim(log.problem + u'.')};
    }
    const Audit& audit = *log.audit;
    AuditText text = audit.mistake ? wrongText(audit) : rightText(audit);
    text.remarks = sentences({text.remarks, remarksOf(audit)});
    for (QString* part : {&text.label, &text.finding, &text.mistake, &text.evidence, &text.remarks}) {
        *part = inTerms(wordingOf(audit), *part);
    }
    return text;
}

QString feedbackText(const MarkedLog& log) {
    const AuditText text = auditText(log);
    return sentences(
        {sentences({text.headline, plainText(text.mistake)}), plainText(sentences({text.finding, text.evidence})),
         plainText(text.remarks),
         text.line.isEmpty() ? QString() : Text::tr("%1: “%2”.").arg(text.lineCaption, text.line),
         sentences({plainText(text.advice),
                    text.lesson.isEmpty() ? QString()
                                          : Text::tr("See the lesson “%1”.").arg(plainText(lessonLink(text.lesson)))})},
        u'\n');
}

Markup loggedStepText(const Audit& audit, int step) {
    const int wrong = audit.mistake ? audit.mistake->step : std::numeric_limits<int>::max();
    const Wording wording = wordingOf(audit);
    Markup text;
    if (step == 0) {
        text = Text::tr("Only the start, %1, is waiting.").arg(cellLink(wording, audit.task->start));
    } else if (step == wrong && audit.mistake->kind != Mistake::Kind::Longer) {
        text = mistakeText(audit);
    } else if (audit.kind == LogKind::Path) {
        text = step < std::ssize(audit.cells) ? Text::tr("The path goes to %1.").arg(loggedCellLink(audit, step))
                                              : Text::tr("The path has ended.");
    } else if (step > std::ssize(audit.cells)) {
        text = audit.goalLeftOut ? Text::tr("The log leaves out the step that takes the goal.")
                                 : Text::tr("The log has ended.");
    } else if (step < wrong) {
        text = Text::tr("The log takes %1, as a right search may.").arg(loggedCellLink(audit, step - 1));
    } else if (audit.causes.empty()) {
        text = Text::tr("The log takes %1. It has gone wrong already, so this step is not judged.")
                   .arg(loggedCellLink(audit, step - 1));
    } else {
        text =
            Text::tr("The log takes %1, which fits %2.")
                .arg(loggedCellLink(audit, step - 1), faultText(*audit.task, audit.causes.front().variation).program);
    }
    return inTerms(wording, text);
}

} // namespace pathglass

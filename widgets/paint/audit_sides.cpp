#include "widgets/paint/audit_sides.h"

#include "core/formats/input_error.h"
#include "widgets/paint/theme.h"
#include "widgets/text/audit_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/refusal_text.h"
#include "widgets/text/wording.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

const RecordingPtr& recordingOf(const ShownLog& shown, AuditSide side) {
    return side == AuditSide::Log ? shown.logged : shown.reference;
}

Markup tinted(const QString& text, const QColor& colour) {
    return u"<span style='color:%1'>%2</span>"_s.arg(colour.name(), text.toHtmlEscaped());
}

/// A sum only where it is one: under a fault, F may be something else.
Markup numbersOf(const Project& project, const Node& node) {
    const Theme& theme = Theme::ofApplication();
    const KeyText key = keyText(project.settings);
    if (key.shows(Quantity::H) && key.shows(Quantity::F) && node.f == node.g + node.h) {
        const auto printed = [&](Cost cost) { return costText(project, cost).toDouble(); };
        const bool addsUp = std::abs(printed(node.g) + printed(node.h) - printed(node.f)) < 1e-6;
        return tinted(costText(project, node.g), theme.g) + tinted(u" + "_s, theme.faintInk) +
               tinted(costText(project, node.h), theme.h) + tinted(addsUp ? u" = "_s : u" ≈ "_s, theme.faintInk) +
               costText(project, node.f);
    }
    QStringList parts;
    for (const Quantity quantity : {Quantity::G, Quantity::H, Quantity::F}) {
        if (key.shows(quantity)) {
            parts.append(
                tinted(inTerms(project, key.nameOf(quantity)) + u' ' + costText(project, valueOf(node, quantity)),
                       theme.of(quantity)));
        }
    }
    return parts.join(u"&nbsp; ");
}

Markup named(const Project& project, const QString& sentence, Cell cell) {
    return inTerms(project, sentence).arg(bold(verbatim(cellText(project, cell))));
}

QList<StepFact> loggedMistake(const Audit& audit, const Project& project) {
    const Mistake& mistake = *audit.mistake;
    if (mistake.step > std::ssize(audit.cells)) {
        return {{StepFact::Mark::Wrong, kNowhere, Text::tr("The log has no such step")}};
    }
    const Cause* cause = audit.causes.empty() ? nullptr : &audit.causes.front();
    const Node taken = cause != nullptr ? cause->taken.value_or(Node{}) : mistake.taken;
    StepFact took{StepFact::Mark::Wrong, audit.cells[mistake.step - 1],
                  Text::tr("The program took %1").arg(bold(verbatim(loggedCellText(audit, mistake.step - 1)))),
                  taken.reached() ? numbersOf(project, taken) : Markup()};
    if (mistake.kind == Mistake::Kind::WrongNumber) {
        const QString name = QStringList{Text::tr("G"), Text::tr("H"), Text::tr("F")}[static_cast<int>(mistake.value)];
        took.numbers =
            tinted(inTerms(project, name) + u' ' + numberText(mistake.logged, 4), Theme::ofApplication().goal);
        return {took};
    }
    if (cause == nullptr || !cause->due || !cause->due->reached() || cause->due->cell == took.cell) {
        return {took};
    }
    const QString passed =
        cause->due->f >= taken.f ? Text::tr("By its numbers, %1 looked no better") : Text::tr("It passed over %1");
    return {took,
            {StepFact::Mark::PassedOver, cause->due->cell, named(project, passed, cause->due->cell),
             numbersOf(project, *cause->due)}};
}

QList<StepFact> dueInstead(const Mistake& mistake, const Project& project) {
    if (!mistake.due && mistake.kind != Mistake::Kind::WrongNumber) {
        return {{StepFact::Mark::Earlier, kNowhere, Text::tr("A right search has ended by now")}};
    }
    const Node& due = mistake.kind == Mistake::Kind::WrongNumber ? mistake.taken : *mistake.due;
    QString sentence = Text::tr("A right search takes %1");
    if (mistake.kind == Mistake::Kind::NotFirst && due.f < mistake.taken.f) {
        sentence = Text::tr("%2 was waiting with a lower %1").arg(keyText(project.settings).name);
    } else if (mistake.kind == Mistake::Kind::WrongNumber) {
        sentence = Text::tr("The true numbers of %1");
    }
    QList<StepFact> facts{{StepFact::Mark::Due, due.cell, named(project, sentence, due.cell), numbersOf(project, due)}};
    if (mistake.earlierG && due.parent) {
        facts.append({StepFact::Mark::Earlier, kNowhere,
                      Text::tr("%1 found a cheaper way in, from %2")
                          .arg(stepHeading(mistake.earlierStep), cellLink(project, *due.parent)),
                      tinted(withCosts(project, inTerms(project, Text::tr("G %1 → %2")), *mistake.earlierG, due.g),
                             Theme::ofApplication().g)});
    }
    return facts;
}

QList<StepFact> pathFacts(const Audit& audit, const Project& project, AuditSide side) {
    const bool ours = side == AuditSide::Reference;
    const std::optional<Cost> cost = ours ? audit.bestCost : audit.cost;
    StepFact whole{StepFact::Mark::Earlier};
    if (cost) {
        whole.text = ours ? Text::tr("A cheapest path costs") : Text::tr("Its path costs");
        whole.numbers =
            costText(*cost, decimalsToTellApart(project, audit.cost.value_or(0), audit.bestCost.value_or(0)));
    } else {
        whole.text = ours ? Text::tr("There is no path") : Text::tr("It gives no whole, legal path");
    }
    if (!audit.mistake) {
        return {whole};
    }
    const Mistake& mistake = *audit.mistake;
    if (ours && mistake.due) {
        return {whole,
                {StepFact::Mark::Due, mistake.due->cell,
                 named(project, Text::tr("A cheapest way on is by %1"), mistake.due->cell)}};
    }
    if (!ours && mistake.step > 0 && mistake.step < std::ssize(audit.cells)) {
        return {whole,
                {StepFact::Mark::Wrong, audit.cells[mistake.step],
                 Text::tr("Move %1 goes to %2")
                     .arg(countText(mistake.step), bold(verbatim(loggedCellText(audit, mistake.step))))}};
    }
    return {whole};
}

/// The path so far, as it was logged: a line is broken only where it leaves the map.
OverlayPtr pathOverlay(const Audit& audit, AuditSide side, int step, bool whole) {
    Overlay overlay;
    const std::vector<Cell>& cells = side == AuditSide::Log ? audit.cells : audit.bestPath;
    const auto end = whole ? cells.end() : cells.begin() + std::min<std::ptrdiff_t>(step + 1, std::ssize(cells));
    const auto add = [&](auto first, auto last, const Tint& tint) {
        last = std::find_if(first, last, [&](Cell cell) { return !audit.task->grid.contains(cell); });
        if (last - first > 1) {
            overlay.lines.append({tint, {first, last}});
        }
    };
    if (side == AuditSide::Reference) {
        add(cells.begin(), end, {Text::tr("A cheapest path"), tints::kNeutral});
    } else if (const int wrong = audit.mistake ? std::max(1, audit.mistake->step) : 0;
               wrong > 0 && wrong < end - cells.begin()) {
        add(cells.begin(), cells.begin() + wrong, {Text::tr("Its path"), tints::kGood});
        add(cells.begin() + wrong - 1, end, {Text::tr("From the first wrong move on"), tints::kBad});
    } else {
        add(cells.begin(), end, {Text::tr("Its path"), tints::kGood});
    }
    return std::make_shared<const Overlay>(std::move(overlay));
}

} // namespace

Scene sceneOf(const ShownLog& shown, AuditSide side, int step, Look look) {
    const Project& project = shown.project;
    if (shown.isPath()) {
        return {project, nullptr, look, pathOverlay(*shown.audit(), side, step, step == shown.lastStep())};
    }
    const RecordingPtr& recording = recordingOf(shown, side);
    if (!recording) {
        return {project, nullptr, look};
    }
    const bool before = shown.wrongStep() == step;
    const auto snapshot = std::make_shared<Snapshot>(recording, Moment{step - static_cast<int>(before)});
    if (before) {
        snapshot->step.kind = StepKind::Strayed; // the step before has no ring or route
        look.layers.setFlag(Layer::Route, false);
    }
    return {project, snapshot, look};
}

QString titleOf(const ShownLog& shown, AuditSide side) {
    if (side == AuditSide::Reference) {
        return Text::tr("Reference");
    }
    return shown.log.name.isEmpty() ? Text::tr("Log") : shown.log.name;
}

QString subtitleOf(const ShownLog& shown, AuditSide side, int step) {
    const Audit* audit = shown.audit();
    if (audit == nullptr || audit->refused) {
        return {};
    }
    if (shown.isPath()) {
        return side == AuditSide::Log ? Text::tr("its path") : Text::tr("a cheapest path");
    }
    if (side == AuditSide::Log) {
        if (audit->right()) {
            return Text::tr("with the true numbers");
        }
        return audit->causes.empty() ? Text::tr("its steps, with true numbers")
                                     : Text::tr("its numbers under the fault");
    }
    const QString name = algorithmName(audit->task->settings);
    if (const std::optional<int> wrong = shown.wrongStep(); wrong && step >= *wrong) {
        return step > *wrong ? Text::tr("%1, going on by itself").arg(name)
                             : Text::tr("%1, just before step %2").arg(name, countText(step));
    }
    return Text::tr("%1, following the log's ties").arg(name);
}

QList<StepFact> factsOf(const ShownLog& shown, AuditSide side, int step) {
    const Audit* audit = shown.audit();
    const Project& project = shown.project;
    if (shown.isPath()) {
        return pathFacts(*audit, project, side);
    }
    const RecordingPtr& recording = recordingOf(shown, side);
    if (!recording || step == 0) {
        return {};
    }
    if (shown.wrongStep() == step) {
        return side == AuditSide::Log ? loggedMistake(*audit, project) : dueInstead(*audit->mistake, project);
    }
    if (step > recording->trace->lastStep()) {
        return {{StepFact::Mark::Earlier, kNowhere,
                 Text::tr("It ended at step %1").arg(countText(recording->trace->lastStep()))}};
    }
    const Step made = recording->trace->step(step);
    const QString took = side == AuditSide::Log ? Text::tr("The program took %1") : Text::tr("The reference takes %1");
    return {{StepFact::Mark::Taken, kNowhere, took.arg(bold(verbatim(entryOf(shown, side, step)))),
             made.takesNode() && made.node.reached() ? numbersOf(project, made.node) : Markup()}};
}

QString entryOf(const ShownLog& shown, AuditSide side, int step) {
    const Audit* audit = shown.audit();
    const int entry = shown.isPath() ? step : step - 1;
    if (audit == nullptr || entry < 0) {
        return {};
    }
    if (side == AuditSide::Log) {
        return entry < std::ssize(audit->cells) ? loggedCellText(*audit, entry) : QString();
    }
    if (shown.isPath()) {
        return entry < std::ssize(audit->bestPath) ? cellText(shown.project, audit->bestPath[entry]) : QString();
    }
    const RecordingPtr& reference = shown.reference;
    return reference && step <= reference->trace->lastStep()
               ? cellText(shown.project, reference->trace->step(step).node.cell)
               : QString();
}

Markup narrationOf(const ShownLog& shown, int step) {
    const QString heading = (shown.isPath() ? Text::tr("Move %1.") : Text::tr("Step %1.")).arg(countText(step));
    return shown.audit() != nullptr ? bold(heading) + u' ' + loggedStepText(*shown.audit(), step) : Markup();
}

} // namespace pathglass

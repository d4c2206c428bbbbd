#include "widgets/text/algorithm_text.h"

namespace pathglass {
namespace {

Trigger triggerOf(VisitResult result) {
    switch (result) {
    case VisitResult::Opened: return Trigger::Open;
    case VisitResult::Rerouted:
    case VisitResult::Improved: return Trigger::Improve;
    case VisitResult::Reopened: return Trigger::Reopen;
    case VisitResult::Worsened: return Trigger::Worsen;
    case VisitResult::OverBound: return Trigger::CutOff;
    case VisitResult::OnPath:
    case VisitResult::NoBetter:
    case VisitResult::Closed: return Trigger::Skip;
    default: return Trigger::Neighbours;
    }
}

std::optional<Trigger> triggerOf(StepKind kind) {
    switch (kind) {
    case StepKind::Met: return Trigger::Meet;
    case StepKind::PassedOver: return Trigger::PassOver;
    case StepKind::Raised: return Trigger::Raise;
    case StepKind::Refined: return Trigger::Refine;
    case StepKind::Straightened: return Trigger::Straighten;
    case StepKind::Narrowed: return Trigger::Narrow;
    case StepKind::Turned: return Trigger::Turn;
    case StepKind::Arrived: return Trigger::Arrive;
    default: return std::nullopt;
    }
}

Trigger triggerAt(const Snapshot& snapshot) {
    if (snapshot.moment.step == 0) {
        return snapshot.search().repair ? Trigger::Repair : Trigger::Begin;
    }
    if (snapshot.step.takesNode() && snapshot.moment.whole() &&
        snapshot.moment.step == snapshot.search().result.steps()) {
        const Outcome outcome = snapshot.search().result.outcome;
        return outcome == Outcome::StepLimit || outcome == Outcome::RecordingFull || outcome == Outcome::GaveUp
                   ? Trigger::Loop
                   : methodText(snapshot.search().settings).ending(snapshot);
    }
    if (const Visit* visit = snapshot.currentVisit()) {
        return triggerOf(visit->result);
    }
    if (snapshot.step.kind == StepKind::Deepened && snapshot.moment.step > 1) {
        return Trigger::Deepen;
    }
    if (const std::optional<Trigger> trigger = triggerOf(snapshot.step.kind)) {
        return *trigger;
    }
    // A whole step is shown by the most telling thing that it did.
    for (const VisitResult result : {VisitResult::Reopened, VisitResult::Improved, VisitResult::Rerouted,
                                     VisitResult::Opened, VisitResult::OverBound}) {
        if (std::ranges::count(snapshot.visits, result, &Visit::result) > 0) {
            return triggerOf(result);
        }
    }
    return Trigger::Take;
}

} // namespace

QString tieRuleText(const Wording& wording) { return inTerms(wording, methodText(wording.settings).tieRule(wording)); }

std::optional<Handout> handoutText(const Search& search) {
    std::optional<Handout> handout = methodText(search.settings).handout(search);
    if (handout) {
        for (QString& rule : handout->rules) {
            rule = plainText(inTerms(search, rule));
        }
        handout->whyCheapest = inTerms(search, handout->whyCheapest);
    }
    return handout;
}

Pseudocode pseudocodeOf(const Settings& settings, const Snapshot* snapshot) {
    Pseudocode code;
    const Settings& run = snapshot != nullptr ? snapshot->search().settings : settings;
    const std::size_t goals = snapshot != nullptr ? snapshot->search().goals.size() : 1;
    const bool ran =
        snapshot != nullptr && snapshot->search().result.outcome != Outcome::Refused && !isSuspect(snapshot->search());
    for (const ScriptLine& line : methodText(run).script(run, goals)) {
        if (ran && triggerAt(*snapshot) == line.trigger) {
            code.lit = code.lines.size();
        }
        code.lines.append(QString(2 * line.depth, u' ') +
                          (snapshot != nullptr ? inTerms(*snapshot, line.text) : inTerms(settings, line.text)));
    }
    return code;
}

} // namespace pathglass

#include "widgets/fog/fog_timeline.h"

#include "core/formats/input_error.h"
#include "widgets/text/fog_text.h"
#include "widgets/text/numbers.h"

namespace pathglass {

FogTimeline::FogTimeline(FogSession& session) : session_(session) {
    connect(&session, &ViewState::changed, this, &Notifier::changed);
}

Markup FogTimeline::narration() {
    if (!ready()) {
        return session_.status().toHtmlEscaped();
    }
    const QString news =
        session_.move() == session_.playhead.lastStep()
            ? fogFindingText(session_.walks()[0], session_.walks()[1])
            : Text::tr("Each agent knows only what it has seen. When that spoils its plan, A* starts again from "
                       "nothing, and D* Lite mends its last search.");
    return Text::tr("<b>Move %1.</b> %2").arg(countText(session_.move()), news.toHtmlEscaped());
}

std::vector<TimelineSource::Scale> FogTimeline::scales(int first, int last, int columns) const {
    Scale scale{{}, Theme::ofApplication().faintInk};
    std::vector<double> totals(session_.playhead.lastStep() + 1);
    for (const FogWalk& walk : session_.walks()) {
        for (int move = 0; move < std::ssize(totals); ++move) {
            totals[move] = static_cast<double>(walk.planAt(move).expandedSoFar);
        }
        scale.lines.push_back({curveOf(totals, first, last, columns), tints::kSearches[scale.lines.size()]});
    }
    return {scale};
}

std::vector<TimelineSource::Heading> FogTimeline::headings() const {
    std::vector<Heading> headings;
    for (const FogWalk& walk : session_.walks()) {
        headings.push_back(
            {Text::tr("Expanded so far by %1").arg(plannerText(walk)), tints::kSearches[headings.size()]});
    }
    return headings;
}

std::optional<int> FogTimeline::nextDiamond(int after) const {
    std::optional<int> next;
    for (const FogWalk& walk : session_.walks()) {
        if (const auto plan = std::ranges::upper_bound(walk.plans, std::max(after, 0), {}, &FogPlan::move);
            plan != walk.plans.end()) {
            next = std::min(next.value_or(plan->move), plan->move);
        }
    }
    return next;
}

QString FogTimeline::trackTip() const { return Text::tr("Drag to scrub. A diamond is a new plan."); }

QList<QWidget*> FogTimeline::makeControls() { return {}; }

} // namespace pathglass

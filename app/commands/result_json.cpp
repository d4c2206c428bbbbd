#include "app/commands/result_json.h"

#include "core/methods/guarantee.h"

namespace pathglass {
namespace {

QString nameOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Found: return "found";
    case Outcome::NoPath: return "no-path";
    case Outcome::StartBlocked: return "start-blocked";
    case Outcome::GoalBlocked: return "goal-blocked";
    case Outcome::StepLimit: return "step-limit";
    case Outcome::Refused: return "refused";
    case Outcome::Covered: return "covered";
    case Outcome::RecordingFull: return "recording-full";
    case Outcome::GaveUp: return "gave-up";
    case Outcome::Cancelled: break;
    }
    return "cancelled";
}

} // namespace

QJsonObject summaryJson(const Search& search) {
    const Result& result = search.result;
    return {{"outcome", nameOf(result.outcome)},
            {"cost", result.path.empty() ? QJsonValue() : toNumber(result.cost)},
            {"expanded", result.expanded},
            {"optimal", result.outcome != Outcome::StepLimit && result.outcome != Outcome::GaveUp &&
                            search.guarantee == Guarantee::Cheapest}};
}

} // namespace pathglass

#include "app/commands/result_json.h"

#include "core/methods/guarantee.h"

namespace pathglass {

QString outcomeName(Outcome outcome) {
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

QJsonValue costJson(const Grid& grid, Cost cost, bool known) {
    if (!known) {
        return {};
    }
    return grid.graph() != nullptr ? toDecimal(cost) : toNumber(cost);
}

void writePlace(JsonWriter& json, const Wording& wording, Cell cell) {
    wording.grid.graph() != nullptr ? json.text(cellText(wording, cell)) : json.cell(cell);
}

void writePlaceAndCost(JsonWriter& json, const Wording& wording, Cell cell, Cost cost) {
    json.list([&] {
        if (wording.grid.graph() != nullptr) {
            json.text(cellText(wording, cell));
        } else {
            json.number(cell.x);
            json.number(cell.y);
        }
        json.number(costJson(wording.grid, cost).toDouble());
    });
}

void printJson(const JsonWriter::Part& whole) {
    JsonWriter::write(whole, printPart);
    print({});
}

void printJson(const QJsonObject& members, const JsonWriter::Parts& parts) {
    printJson([&](JsonWriter& json) { json.object(members, parts); });
}

QJsonObject summaryJson(const Search& search) {
    const Result& result = search.result;
    return {{"outcome", outcomeName(result.outcome)},
            {"cost", costJson(search.grid, result.cost, !result.path.empty())},
            {"expanded", result.expanded},
            {"optimal", result.outcome != Outcome::StepLimit && result.outcome != Outcome::GaveUp &&
                            search.guarantee == Guarantee::Cheapest}};
}

} // namespace pathglass

#include "widgets/text/play_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"
#include "widgets/text/refusal_text.h"

namespace pathglass {
namespace {

constexpr int kLongWait = 20 * kTicksPerSecond;
constexpr int kNoticeTicks = 6 * kTicksPerSecond;

} // namespace

std::optional<QString> playRefusalText(const Grid& grid, const Rules& rules) {
    return refusalText({.rules = rules}, grid);
}

QString tooManyUnitsText(qsizetype wanted, qsizetype room) {
    return Text::tr("%1 units do not fit: each needs free ground of its own, and there is room for %2.")
        .arg(countText(wanted), countText(room));
}

void checkUnitsFit(qsizetype wanted, qsizetype room) {
    if (wanted > kMostUnits) {
        throw InputError(Text::tr("%1 units are over the limit of %2.").arg(countText(wanted), countText(kMostUnits)));
    }
    if (wanted > room) {
        throw InputError(tooManyUnitsText(wanted, room));
    }
}

QString noticeText(const Wording& wording, const Notice& notice) {
    const auto filled = [&](const QString& text) {
        return text.arg(QString::number(notice.unit), cellText(wording, notice.asked), cellText(wording, notice.given));
    };
    switch (notice.kind) {
    case Notice::Kind::GoalBlocked:
        return filled(Text::tr("%2 is blocked, so unit %1 goes to the nearest cell it can reach, %3."));
    case Notice::Kind::GoalUnreachable:
        return filled(Text::tr("Unit %1 cannot reach %2, so it goes to the nearest cell it can, %3."));
    case Notice::Kind::WalledIn:
        return filled(Text::tr("Walls have cut unit %1 off from %2. It waits at %3 until a way opens."));
    case Notice::Kind::StartMoved: return filled(Text::tr("%2 is not free, so unit %1 starts at %3."));
    case Notice::Kind::Stalled:
        return filled(Text::tr("The run has stalled: no unit gets any nearer to its goal. Unit %1 is stuck at %3, on "
                               "its way to %2."));
    case Notice::Kind::CellOccupied:
        return Text::tr("No wall was built at %2: unit %1 stands there.")
            .arg(notice.unit)
            .arg(cellText(wording, notice.asked));
    case Notice::Kind::None: break;
    }
    return {};
}

QString gaugeText(Gauge gauge) {
    const QStringList texts{Text::tr("Units arrived"),
                            Text::tr("Planning time (ms)"),
                            Text::tr("Expansions"),
                            Text::tr("Queue length"),
                            Text::tr("Cache hit rate so far (%)"),
                            Text::tr("Deepest overlap (% of radius)"),
                            Text::tr("Expansions spent reacting")};
    return texts[static_cast<int>(gauge)];
}

QString taskText(Task task) {
    const QStringList texts{Text::tr("Sequence: each in turn"),
                            Text::tr("Selector: the first that works"),
                            Text::tr("Sees an enemy?"),
                            Text::tr("In cover?"),
                            Text::tr("Move to cover"),
                            Text::tr("Attack"),
                            Text::tr("Move to the next cover"),
                            Text::tr("Patrol"),
                            Text::tr("Chase"),
                            Text::tr("Wait a second")};
    return texts[static_cast<int>(task)];
}

QString reactionText(Reaction reaction) {
    const QStringList texts{Text::tr("Search again"), Text::tr("Repair locally"), Text::tr("D* Lite")};
    return texts[static_cast<int>(reaction)];
}

QString activityText(const Wording& wording, const Unit& unit) {
    const QStringList texts{Text::tr("Stands at %1, with nowhere to go."),
                            Text::tr("Waits for a path to %1."),
                            Text::tr("Walks to %1."),
                            unit.atGoal() ? Text::tr("Has arrived at %1.")
                                          : Text::tr("Has made way, and returns to %1."),
                            Text::tr("Is as near as it can get to %1."),
                            Text::tr("Is stuck on its way to %1.")};
    return texts[static_cast<int>(unit.activity)].arg(
        cellText(wording, unit.activity == Activity::Idle ? unit.cell : unit.goal));
}

QString routeText(const Route& route) {
    if (route.cells.size() == 1) {
        return Text::tr("Its path needed no search.");
    }
    const QString steps = countText(route.expanded);
    switch (route.source) {
    case Source::JumpPoints: return Text::tr("JPS found its path in %1 steps.").arg(steps);
    case Source::FlowField: return Text::tr("Its path follows the flow field, which one search made for everyone.");
    case Source::LocalRepair: return Text::tr("A* found a way round the blockage in %1 steps.").arg(steps);
    case Source::DStarLite: return Text::tr("D* Lite found its path in %1 steps.").arg(steps);
    case Source::DStarRepair: return Text::tr("D* Lite mended its earlier search in %1 steps.").arg(steps);
    case Source::AStar: break;
    }
    return Text::tr("A* found its path in %1 steps.").arg(steps);
}

QString steeringText(const Steering& steering, bool avoidance) {
    if (!avoidance) {
        return Text::tr("Avoidance is off, so it walks through other units.");
    }
    const Signal& signal = steering.signal;
    if (signal.precedence == Precedence::BacksOut && signal.givesWayTo >= 0) {
        return Text::tr("There is no room to pass, so it backs out to let unit %1 by.").arg(signal.givesWayTo);
    }
    if (signal.stops() && signal.givesWayTo >= 0) {
        return (signal.kind == Signal::Kind::Hold
                    ? Text::tr("There is no room to pass, so it waits for unit %1.")
                    : Text::tr("There is no room to pass, so it steps aside for unit %1."))
            .arg(signal.givesWayTo);
    }
    if (signal.stops()) {
        return Text::tr("It waits for others to clear the way.");
    }
    if (steering.crosses) {
        return Text::tr("It is taking a ledge, a link or a gap between corners, where nothing can push it.");
    }
    if (steering.planeCount == 0) {
        return Text::tr("No one is near, so it takes the velocity that it wants.");
    }
    const bool squeezed =
        std::ranges::any_of(std::span(steering.planes).first(steering.planeCount),
                            [&](const HalfPlane& plane) { return plane.violation(steering.chosen) > 1e-6; });
    QStringList sentences{
        Text::tr("Each neighbour (red: %1) and wall (grey: %2) rules out a half-plane of velocities.")
            .arg(steering.planeCount - steering.wallCount)
            .arg(steering.wallCount),
        (squeezed
             ? Text::tr(
                   "None is left, so instead of %1 cells a second (grey arrow) it takes the least unsafe, %2 (green).")
             : Text::tr("It wants %1 cells a second (grey arrow), and takes the nearest that is left, %2 (green)."))
            .arg(numberText(steering.wanted.length()), numberText(steering.chosen.length()))};
    if (steering.yieldsTo >= 0) {
        sentences.append(Text::tr("It is making way for unit %1.").arg(steering.yieldsTo));
    }
    return sentences.join(u' ');
}

QString timeText(int tick) { return Text::tr("%1 s").arg(QString::number(tick * kTickSeconds, 'f', 1)); }

QString runText(const Wording& wording, const PlayState& state) {
    const QString text = Text::tr("Walking: %1. Arrived: %2 of %3.")
                             .arg(countText(std::ranges::count(state.units, Activity::Walking, &Unit::activity)),
                                  countText(state.arrived()), countText(std::ssize(state.units)));
    QStringList sentences{text};
    if (!state.queue.empty()) {
        sentences.append(Text::tr("Waiting for a path: %1.").arg(countText(std::ssize(state.queue))));
    }
    if (const int stuck = state.stuck(); stuck > 0) {
        sentences.append(Text::tr("Stuck: %1.").arg(countText(stuck)));
    } else if (const int idle = state.tick - state.progressAt;
               idle > kLongWait && std::ranges::any_of(state.units, &Unit::underWay)) {
        sentences.append(Text::tr("No unit has got any nearer to its goal for %1.").arg(timeText(idle)));
    }
    const bool stalled = state.notice.kind == Notice::Kind::Stalled;
    if (state.notice.kind != Notice::Kind::None &&
        (stalled ? state.stuck() > 0 : state.tick - state.notice.tick < kNoticeTicks)) {
        sentences.append(noticeText(wording, state.notice));
    }
    return sentences.join(u' ');
}

} // namespace pathglass

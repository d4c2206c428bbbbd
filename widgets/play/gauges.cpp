#include "widgets/play/gauges.h"

namespace pathglass {
namespace {

double valueOf(Gauge gauge, const TickFigures& now, const TickFigures& before) {
    switch (gauge) {
    case Gauge::PlanningTime: return now.report.planningSeconds * 1000;
    case Gauge::Expansions: return static_cast<double>(now.work.expanded - before.work.expanded);
    case Gauge::Queue: return now.waiting;
    case Gauge::HitRate: return 100.0 * now.work.hits / std::max(1, now.work.lookups);
    case Gauge::Overlap: return 100 * now.report.worstOverlap;
    case Gauge::Reacting: return static_cast<double>(now.work.expandedReacting);
    case Gauge::Arrived: break;
    }
    return now.arrived;
}

} // namespace

std::vector<Gauged> readGauge(Gauge gauge, const std::vector<TickFigures>& figures,
                              const std::optional<ReactionWork>& comparison) {
    std::vector<Gauged> lines;
    if (gauge == Gauge::Reacting && comparison) {
        for (const std::vector<double>& work : *comparison) {
            lines.push_back({reactionText(static_cast<Reaction>(lines.size())), work});
        }
        return lines;
    }
    lines.push_back({gaugeText(gauge), {}});
    for (std::size_t tick = 0; tick < figures.size(); ++tick) {
        lines.back().values.push_back(valueOf(gauge, figures[tick], figures[std::max<std::size_t>(tick, 1) - 1]));
    }
    return lines;
}

} // namespace pathglass

#include "core/audit/auditor.h"
#include "core/audit/replayer.h"
#include "core/audit/steered_search.h"
#include "core/trace/event_trace.h"
#include "core/trace/record.h"

namespace pathglass {
namespace {

std::shared_ptr<const Trace> traceOf(LogReplayer& replayer, SteeredSearch& search, EventLog& log, Fault fault,
                                     std::optional<Guarantee> guarantee, bool wholeSearch) {
    Search recorded = search.world().search;
    recorded.settings.fault = fault;
    recorded.guarantee = guarantee.value_or(recorded.guarantee);
    Result& result = recorded.result;
    result = {.outcome = wholeSearch && search.first() == nullptr ? Outcome::NoPath : Outcome::Cancelled,
              .expanded = search.steps()};
    if (const std::optional<Cell> end = search.end() ? search.end() : search.goalDue()) {
        if (std::vector<Cell> path = search.pathTo(*end); path.front() == recorded.start) {
            recorded.goal = *end;
            result.outcome = Outcome::Found;
            result.cost = costOfMoves(search.world().map, path);
            result.path = std::move(path);
        }
    }
    result.outcome = log.full() && !replayer.stop.stop_requested() ? Outcome::RecordingFull : result.outcome;
    return std::make_shared<const EventTrace>(std::move(recorded), std::move(log));
}

std::shared_ptr<const Trace> loggedTrace(LogReplayer& replayer, const Audit& audit) {
    const Variation& variation = audit.causes.empty() ? audit.arithmetic : audit.causes.front().variation;
    const Settings settings = variation.appliedTo(replayer.settings());
    std::optional<CostField> cheapest;
    EventLog log(audit.task->grid.bounds(), replayer.stop, kMostRecordingBytes);
    SteeredSearch search(replayer, replayer.settings(), variation, &log);
    for (std::size_t entry = 0; entry < audit.cells.size() && !log.stopped(); ++entry) {
        const Cell cell = audit.cells[entry];
        if (!search.world().map.topology().isFree(cell)) {
            log.follow(StepKind::Strayed, 0, {}, {});
            continue;
        }
        // A cell that was never opened has no G of the search's, so it shows the least that any way to it costs.
        if (search.find(cell) == nullptr && !cheapest) {
            cheapest = replayer.solver({.rules = settings.rules}).costsFrom(audit.task->start, replayer.stop);
        }
        search.take(cell, cheapest && (*cheapest)[cell] != kUnreachable ? (*cheapest)[cell] : 0,
                    entry + 1 < audit.cells.size());
    }
    return traceOf(replayer, search, log, variation.fault,
                   audit.right() ? std::nullopt : std::optional(Guarantee::Faulty), audit.right());
}

std::shared_ptr<const Trace> referenceTrace(LogReplayer& replayer, const Audit& audit) {
    EventLog log(audit.task->grid.bounds(), replayer.stop, kMostRecordingBytes);
    SteeredSearch search(replayer, replayer.settings(), audit.arithmetic, &log);
    for (const Cell cell : audit.cells) {
        if (search.end() || log.stopped() || !search.mayTake(search.find(cell))) {
            break;
        }
        search.take(cell);
    }
    search.finish([&] { return audit.goalLeftOut ? search.goalDue().value_or(kNowhere) : kNowhere; });
    return traceOf(replayer, search, log, Fault::None, std::nullopt, true);
}

} // namespace

AuditTraces tracesOf(const Audit& audit, const std::stop_token& stop) {
    const AuditTask& task = *audit.task;
    LogReplayer replayer(audit.task);
    replayer.stop = stop;
    if (audit.kind == LogKind::Path || audit.refused) {
        return {nullptr, recordSearch(replayer.solver(replayer.settings()), task.start, task.goals, stop)};
    }
    // Of a right log, the reference is the log, but for a goal's step that one has and the other lacks.
    const auto reference = referenceTrace(replayer, audit);
    const bool same = audit.right() && reference->lastStep() == std::ssize(audit.cells);
    return {same ? reference : loggedTrace(replayer, audit), reference};
}

} // namespace pathglass

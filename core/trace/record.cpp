#include "core/trace/record.h"

#include "core/trace/event_trace.h"
#include "core/trace/grid_trace.h"

namespace pathglass {

std::shared_ptr<const Trace> recordSearch(Solver& solver, Cell start, Cell goal, const std::stop_token& stop) {
    if (solver.settings().cellByCell()) {
        return record(solver, start, goal, stop);
    }
    EventLog log(solver.grid().bounds(), stop);
    Subject subject = subjectOf(solver, start, goal, solver.plan(start, goal, &log));
    subject.repair = log.repair;
    if (subject.repair) {
        subject.repair->expandedAfresh = solver.expandedAfresh(start, goal, stop);
    }
    return std::make_shared<const EventTrace>(std::move(subject), std::move(log));
}

Subject subjectOf(const Solver& solver, Cell start, Cell goal, Result result) {
    return {solver.grid(), solver.walkable(), solver.settings(), start, goal, std::move(result), solver.landmarks()};
}

} // namespace pathglass

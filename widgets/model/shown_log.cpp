#include "widgets/model/shown_log.h"

namespace pathglass {

ShownLog ShownLog::of(MarkedLog marked, Project map) {
    if (marked.audit) {
        const AuditTask& task = *marked.audit->task;
        const Query query{.start = task.start,
                          .goal = task.goals.front(),
                          .moreGoals = QList<Cell>(task.goals.begin() + 1, task.goals.end())};
        map = {.grid = task.grid, .placement = task.placement, .queries = {query}, .settings = task.settings};
    }
    return {std::move(marked), std::move(map)};
}

ShownLog ShownLog::replayed(const std::stop_token& stop) const {
    if (!log.audit || log.audit->refused || isPath()) {
        return *this;
    }
    const AuditTraces traces = tracesOf(*log.audit, stop);
    if (stop.stop_requested()) {
        return *this;
    }
    return {log, project, std::make_shared<const Recording>(traces.logged),
            std::make_shared<const Recording>(traces.reference)};
}

std::optional<int> ShownLog::wrongStep() const {
    return log.audit && log.audit->mistake ? std::optional(log.audit->mistake->step) : std::nullopt;
}

int ShownLog::lastStep() const {
    const int entries = log.audit ? static_cast<int>(log.audit->cells.size()) : 0;
    return std::max(entries - static_cast<int>(isPath()), wrongStep().value_or(0));
}

} // namespace pathglass

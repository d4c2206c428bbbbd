#pragma once

#include "core/audit/audit.h"
#include "core/trace/trace.h"

#include <functional>
#include <stop_token>

namespace pathglass {

class LogReplayer;

struct AuditOptions {
    /// Without these, the log decides.
    std::optional<LogKind> kind{};
    std::optional<Coordinates> coordinates{};
    /// Once stopped, the result is of no use.
    std::stop_token stop{};
    /// Hears the share that is done, from 0 to 1, on the thread that works.
    std::function<void(double)> progress{};
};

/// Judges logs of one task. Keep it for a whole class: it prepares the map once. It serves one thread at a time.
class Auditor {
public:
    /// The settings must be ones that refusalOf accepts, and a path must be made of moves.
    explicit Auditor(AuditTask task);
    Auditor(const Auditor&) = delete;
    Auditor& operator=(const Auditor&) = delete;
    ~Auditor();

    Audit judge(const SearchLog& log, const AuditOptions& options = {});
    /// Of plain cells from the start to a goal. No cells say that there is no path.
    Audit judgePath(std::vector<Cell> cells, const std::stop_token& stop = {});

private:
    std::unique_ptr<LogReplayer> replayer_;
};

/// Whether expansions can be judged, and not only paths.
bool judgesExpansions(const Settings& settings);

struct AuditTraces {
    /// Step n takes the log's nth cell, right or wrong; a wall or a place off the map is a StepKind::Strayed. Its
    /// numbers are those of the likeliest cause or, without one, those that a right search gives the cells so taken.
    std::shared_ptr<const Trace> logged;
    /// It follows the log as far as that is right, and then goes on by itself.
    std::shared_ptr<const Trace> reference;
};

/// For a path alone there is only the reference, which is the task's own search.
AuditTraces tracesOf(const Audit& audit, const std::stop_token& stop = {});

} // namespace pathglass

#pragma once

#include "core/audit/replay_memory.h"
#include "core/search/solver.h"
#include "core/trace/search.h"

#include <list>

namespace pathglass {

/// What every replay of one task shares: its maps and guesses, each made when first needed, and the memory.
class LogReplayer {
public:
    /// The task under some settings.
    struct World {
        Search search;
        const MoveMap& map;
    };

    explicit LogReplayer(std::shared_ptr<const AuditTask> task);

    const std::shared_ptr<const AuditTask>& shared() const { return task_; }
    const AuditTask& task() const { return *task_; }
    /// The task's, without any fault or anything that only dresses the path.
    const Settings& settings() const { return settings_; }
    bool isGoal(Cell cell) const { return std::ranges::binary_search(goals_, cell); }

    const World& world(const Settings& settings);
    /// By the task's own rules.
    const MoveMap& map() { return mapUnder(settings_.rules); }
    const Result& cheapest();
    /// Ready for these settings.
    Solver& solver(const Settings& settings);
    /// Empty unless each move is legal.
    std::optional<Cost> costOf(std::span<const Cell> path);

    ReplayMemory memory;
    std::stop_token stop;

private:
    const MoveMap& mapUnder(const Rules& rules);

    std::shared_ptr<const AuditTask> task_;
    Settings settings_;
    std::vector<Cell> goals_; ///< in order
    std::optional<Solver> solver_;
    std::list<std::pair<Rules, MoveMap>> maps_;
    std::list<World> worlds_;
    std::optional<Result> cheapest_;
};

} // namespace pathglass

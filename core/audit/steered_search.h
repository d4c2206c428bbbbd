#pragma once

#include "core/audit/replayer.h"
#include "core/methods/best_first/whole_map.h"
#include "core/methods/faulty/faulty_policy.h"

namespace pathglass {

/// The real search under a variation, taking whichever cell it is told to. Only one of a replayer runs at a time.
class SteeredSearch {
public:
    /// Without an order, ties go as the settings say.
    SteeredSearch(LogReplayer& replayer, const Settings& settings, const Variation& variation, EventLog* log = nullptr,
                  std::optional<ReplayQueue::Order> order = {});
    SteeredSearch(const SteeredSearch&) = delete;
    SteeredSearch& operator=(const SteeredSearch&) = delete;
    ~SteeredSearch() = default;

    const LogReplayer::World& world() const { return world_; }
    const Settings& settings() const { return world_.search.settings; }
    const Scoring& scoring() const { return scoring_; }
    const FaultyPolicy& policy() const { return policy_; }
    int steps() const { return memory_.open.step; }
    /// The goal that the last step took or, where that ends the search, saw.
    std::optional<Cell> end() const { return end_; }

    /// Null unless it has been reached. It holds until the next step.
    const ReplayNode* find(Cell cell) {
        return space_.area.contains(cell) ? memory_.nodes.find(space_.idOf(cell)) : nullptr;
    }
    const ReplayNode* first() { return memory_.open.first(); }
    ReplayRank rankOf(const ReplayNode& node) const { return memory_.open.rankOf(node); }
    Cell cellOf(const ReplayNode& node) const { return space_.cellOf(node.tag); }
    Cell openerOf(const ReplayNode& node) const { return space_.cellOf(node.opener); }
    Node nodeAt(Cell cell);
    /// Whether it is waiting, and some way of breaking ties takes it now.
    bool mayTake(const ReplayNode* node);
    /// A goal that may be taken now.
    std::optional<Cell> goalDue();

    /// Of a free cell, waiting or not. One that was never reached gets `strayG` and no parent.
    void take(Cell cell, Cost strayG = 0, bool pastGoal = false);
    /// Takes the first in line until the search ends or is stopped. `prefer()` may name a cell to win any tie.
    template <typename Prefer> void finish(Prefer prefer);
    void finish() {
        finish([] { return kNowhere; });
    }
    /// By the parents, from where they begin.
    std::vector<Cell> pathTo(Cell cell);

private:
    using Space = WholeMap<FaultyPolicy>;

    LogReplayer& replayer_;
    ReplayMemory& memory_;
    const LogReplayer::World& world_;
    Scoring scoring_;
    FaultyPolicy policy_;
    std::optional<Cell> end_;
    Space space_;
    GraphSearch<Space, const FaultyPolicy&, ReplayMemory> search_;
};

template <typename Prefer> void SteeredSearch::finish(Prefer prefer) {
    while (!end_ && first() != nullptr && !replayer_.stop.stop_requested() &&
           !interruption(settings(), search_.log(), steps())) {
        const Cell preferred = prefer();
        take(mayTake(find(preferred)) ? preferred : cellOf(*first()));
    }
}

/// The habit that is the settings' own tie rule, without an order of neighbours.
TieHabit habitOf(const Settings& settings);

} // namespace pathglass

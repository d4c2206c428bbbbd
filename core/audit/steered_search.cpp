#include "core/audit/steered_search.h"

namespace pathglass {
namespace {

/// How far apart two keys may be and still tie. Floating point, even of 32 bits, stays within this, and the hundredths
/// of a map's costs and the four decimals of a graph's do not.
Cost slackOf(Cost key, bool onGraph) {
    constexpr Cost kMost = kUnitCost / 500;
    constexpr Cost kLeast = kUnitCost / 100'000;
    return onGraph ? kLeast : std::min(kLeast + key / 1'000'000, kMost);
}

} // namespace

TieHabit habitOf(const Settings& settings) {
    switch (settings.tiesInUse()) {
    case Ties::LowH: return {.guess = TieHabit::Guess::Low};
    case Ties::HighH: return {.guess = TieHabit::Guess::High};
    case Ties::Oldest: return {.then = TieHabit::Then::Oldest};
    case Ties::Name: return {.then = TieHabit::Then::Name};
    case Ties::Column: return {.then = TieHabit::Then::Column};
    default: return {};
    }
}

SteeredSearch::SteeredSearch(LogReplayer& replayer, const Settings& settings, const Variation& variation, EventLog* log,
                             std::optional<ReplayQueue::Order> order)
    : replayer_(replayer), memory_(replayer.memory), world_(replayer.world(variation.appliedTo(settings))),
      scoring_(world_.search.scoring()), policy_(world_.map, scoring_, variation),
      space_{{world_.map, world_.search.grid.bounds()},
             policy_,
             this->settings().stopsOnSight() ? &scoring_ : nullptr,
             end_},
      search_(space_, memory_, policy_, this->settings(), log) {
    if (const TieHabit habit = habitOf(this->settings()); !order) {
        order = {habit.guess, habit.then};
    }
    order->deepestFirst = scoring_.sortKey() == SortKey::Depth;
    memory_.open.follow(*order, space_, scoring_.graph());
    search_.begin(space_.idOf(world_.search.start));
}

Node SteeredSearch::nodeAt(Cell cell) {
    const ReplayNode* node = find(cell);
    if (node == nullptr) {
        const bool free = world_.map.topology().isFree(cell);
        return {.cell = cell, .state = free ? State::Unseen : State::Wall, .h = free ? policy_.h(cell) : 0};
    }
    return {cell,      node->closed ? State::Closed : State::Open,
            node->g,   policy_.h(cell),
            node->key, node->parent != node->tag ? std::optional(space_.cellOf(node->parent)) : std::nullopt};
}

bool SteeredSearch::mayTake(const ReplayNode* node) {
    return node != nullptr && !node->closed &&
           rankOf(*node).key - rankOf(*first()).key <= slackOf(node->key, scoring_.graph() != nullptr);
}

std::optional<Cell> SteeredSearch::goalDue() {
    const std::vector<Cell>& goals = world_.search.goals;
    const auto due = std::ranges::find_if(goals, [this](Cell goal) { return mayTake(find(goal)); });
    return due != goals.end() ? std::optional(*due) : std::nullopt;
}

void SteeredSearch::take(Cell cell, Cost strayG, bool pastGoal) {
    const NodeId id = space_.idOf(cell);
    ReplayNode* node = memory_.nodes.find(id);
    if (node == nullptr) {
        node = &memory_.nodes.add(id);
        node->g = strayG;
        node->parent = id;
        node->key = policy_.key(cell, strayG, -kUnitCost);
    }
    node->step = ++memory_.open.step;
    const TakenNode taken{id, cell, node->g, node->key, node->parent};
    search_.close(taken);
    end_.reset();
    if (scoring_.isGoal(cell) && !pastGoal) {
        end_ = cell;
    } else {
        search_.expand(taken);
    }
}

std::vector<Cell> SteeredSearch::pathTo(Cell cell) {
    std::vector<Cell> path;
    search_.addCellsBack(space_.idOf(cell), path);
    std::ranges::reverse(path);
    return path;
}

} // namespace pathglass

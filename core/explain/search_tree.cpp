#include "core/explain/search_tree.h"

#include <set>

namespace pathglass {
namespace {

/// Where a node may be the parent of any that it sees, no more children than these are looked for.
constexpr std::size_t kMostInSight = 100;

} // namespace

Node SearchTree::nodeAfter(Cell cell, const CellEvent& event) const {
    const Node node = trace_.node(cell, std::min(Moment{event.step}, snapshot_.moment));
    if (node.frontier == event.frontier) {
        return node;
    }
    // The start is a goal too, and both frontiers begin on it.
    return {.cell = cell, .g = event.g, .parent = event.parent, .frontier = event.frontier};
}

std::optional<TreeNode> SearchTree::wayInto(Cell cell, int frontier, int by) const {
    if (traits().incremental) {
        const Node node = snapshot_.node(cell);
        return node.reached() ? std::optional(TreeNode{node}) : std::nullopt;
    }
    const bool isVisited = std::ranges::count(snapshot_.visits, cell, &Visit::cell) > 0;
    std::optional<TreeNode> way;
    for (const CellEvent& event : trace_.history(cell)) {
        const bool closes = event.change == Change::Closed;
        const bool isPast =
            event.step < now() || (event.step == now() && (closes || isVisited || snapshot_.moment.whole()));
        if (event.frontier != frontier || !isPast || (way && way->beaten > 0)) {
            continue;
        }
        if (closes && way) {
            way->taken = event.step;
        } else if (!closes && event.step <= by) {
            way = TreeNode{.node = nodeAfter(cell, event), .opened = event.step};
        } else if (way) {
            way->beaten = event.step;
        }
    }
    if (way) {
        way->node.state = way->taken > 0 ? State::Closed : State::Open;
    }
    return way;
}

std::vector<TreeNode> SearchTree::openedFrom(const TreeNode& parent) const {
    std::vector<TreeNode> children;
    // A line of sight hands a node's own parent on to the nodes that it opens.
    std::vector<int> steps{parent.taken};
    for (std::size_t i = 0; i < steps.size() && (i == 0 || children.size() < kMostInSight); ++i) {
        const std::size_t first = children.size();
        for (const Visit& visit : visitsOf(steps[i])) {
            const auto child =
                changesCell(visit.result) ? wayInto(visit.cell, parent.node.frontier, steps[i]) : std::nullopt;
            // A link may lead to a neighbour, which is then looked at twice.
            if (!child || child->node.parent != parent.node.cell ||
                std::ranges::any_of(std::span(children).subspan(first),
                                    [&](const TreeNode& other) { return other.isSameAs(*child); })) {
                continue;
            }
            children.push_back(*child);
            if (child->taken > 0 && traits().successors == Successors::InSight) {
                steps.push_back(child->taken);
            }
        }
    }
    return children;
}

std::vector<TreeNode> SearchTree::pointingAt(const TreeNode& parent) const {
    const Topology& topology = trace_.search().topology;
    const bool backward = traits().direction == SearchDirection::Backward;
    std::vector<TreeNode> children;
    for (const Move& move : backward ? topology.movesInto(parent.node.cell) : topology.movesFrom(parent.node.cell)) {
        const Cell cell = backward ? move.from : move.to;
        const std::optional<TreeNode> child = move.legal() ? wayInto(cell, 0, now()) : std::nullopt;
        if (child && child->node.parent == parent.node.cell &&
            std::ranges::none_of(children, [&](const TreeNode& other) { return other.isSameAs(*child); })) {
            children.push_back(*child);
        }
    }
    return children;
}

int SearchTree::stepWithPathUpTo(int length, int first, int direction) const {
    for (int step = first; step >= 1 && step <= now();) {
        // The summary rules out whole runs of steps, if they are aligned with its own.
        int run = 1;
        for (const int size : {4096, 64}) {
            const int low = direction > 0 ? step : step + 1 - size;
            if (run == 1 && low >= 0 && low % size == 0 && low + size - 1 <= trace_.lastStep() &&
                snapshot_.recording->series.over(low, low + size - 1)[Curve::ClosedCount].low > length) {
                run = size;
            }
        }
        if (run == 1 && trace_.step(step).closedCount <= length) {
            return step;
        }
        step += direction * run;
    }
    return 0;
}

TreeNode SearchTree::branchTakenAt(int step) const {
    const Step taken = trace_.step(step);
    TreeNode branch{.node = taken.node, .taken = step};
    branch.opened = taken.closedCount > 1 ? stepWithPathUpTo(taken.closedCount - 1, step - 1, -1) : 0;
    branch.node.state = stepWithPathUpTo(taken.closedCount, step + 1, 1) > 0 ? State::Unseen : State::Closed;
    return branch;
}

std::vector<TreeNode> SearchTree::branchesFrom(const TreeNode& parent) const {
    const Scoring scoring = trace_.search().scoring();
    std::vector<TreeNode> children;
    for (const Visit& visit : visitsOf(parent.taken)) {
        if (visit.result == VisitResult::Opened || visit.result == VisitResult::OverBound) {
            children.push_back({.node = {.cell = visit.cell,
                                         .state = State::Open,
                                         .g = visit.offeredG,
                                         .h = scoring.h(visit.cell),
                                         .f = scoring.key(visit.cell, visit.offeredG, parent.node.f),
                                         .parent = parent.node.cell},
                                .opened = parent.taken,
                                .overBound = visit.result == VisitResult::OverBound});
        }
    }
    const int length = trace_.step(parent.taken).closedCount + 1;
    for (int step = parent.taken + 1; step > 0 && step <= now() && trace_.step(step).closedCount == length;) {
        const Node taken = trace_.step(step).node;
        const int next = stepWithPathUpTo(length, step + 1, 1);
        const auto child = std::ranges::find_if(children, [&](const TreeNode& one) {
            return one.node.cell == taken.cell && one.node.g == taken.g && one.taken == 0 && !one.overBound;
        });
        if (child != children.end()) {
            child->taken = step;
            child->node.state = next > 0 ? State::Unseen : State::Closed;
        }
        step = next;
    }
    return children;
}

std::vector<TreeNode> SearchTree::roots() const {
    if (traits().deepens && now() > 0) {
        return {branchTakenAt(stepWithPathUpTo(1, now(), -1))};
    }
    const Search& search = trace_.search();
    std::vector<TreeNode> roots;
    const auto add = [&](Cell cell, int frontier) {
        if (traits().deepens) {
            roots.push_back({trace_.step(0).node});
        } else if (const std::optional<TreeNode> root = wayInto(cell, frontier, 0)) {
            roots.push_back(*root);
        }
    };
    if (traits().direction != SearchDirection::Backward && trace_.step(0).node.reached()) {
        add(search.start, 0);
    }
    if (traits().direction != SearchDirection::Forward) {
        for (const Cell goal : std::set(search.goals.begin(), search.goals.end())) {
            add(goal, 1);
        }
    }
    return roots;
}

std::vector<TreeNode> SearchTree::childrenOf(const TreeNode& parent) const {
    if (traits().incremental) {
        return pointingAt(parent);
    }
    if (parent.taken == 0) {
        return {};
    }
    return traits().deepens ? branchesFrom(parent) : openedFrom(parent);
}

std::optional<TreeNode> SearchTree::parentOf(const TreeNode& child) const {
    if (traits().deepens) {
        return child.opened > 0 ? std::optional(branchTakenAt(child.opened)) : std::nullopt;
    }
    return child.node.parent ? wayInto(*child.node.parent, child.node.frontier, child.opened - 1) : std::nullopt;
}

std::optional<TreeNode> SearchTree::current() const {
    if (now() == 0) {
        const std::vector<TreeNode> first = roots();
        return first.empty() ? std::nullopt : std::optional(first.front());
    }
    const Node& node = snapshot_.step.node;
    const std::optional<TreeNode> taken =
        traits().deepens ? branchTakenAt(now()) : wayInto(node.cell, node.frontier, now());
    const Search& search = trace_.search();
    if (taken && snapshot_.atEnd() && search.settings.stopsOnSight() && search.result.outcome == Outcome::Found) {
        for (const TreeNode& child : childrenOf(*taken)) {
            if (child.node.cell == search.result.path.back()) {
                return child;
            }
        }
    }
    return taken;
}

std::optional<TreeNode> SearchTree::find(Cell cell) const {
    if (!traits().deepens) {
        const Node node = snapshot_.node(cell);
        return node.reached() ? wayInto(cell, node.frontier, now()) : std::nullopt;
    }
    // A cell may be on many branches, so only the current path is looked along.
    constexpr int kMostAncestors = 100;
    std::optional<TreeNode> ancestor = current();
    for (int climbed = 0; ancestor && ancestor->node.cell != cell && climbed < kMostAncestors; ++climbed) {
        ancestor = parentOf(*ancestor);
    }
    return ancestor && ancestor->node.cell == cell ? ancestor : std::nullopt;
}

} // namespace pathglass

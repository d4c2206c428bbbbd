#include "core/units/tree_edits.h"

#include "core/units/behaviour.h"

#include <utility>

namespace pathglass {
namespace {

/// Of the node and all above it.
void growBy(Behaviour& behaviour, int node, int count) {
    for (; node >= 0; node = parentOf(behaviour, node)) {
        behaviour.nodes[node].size += count;
    }
}

void insertUnder(Behaviour& behaviour, int parent, int place, Task task) {
    growBy(behaviour, parent, 1);
    behaviour.nodes.insert(behaviour.nodes.begin() + place, {task});
}

void eraseUnder(Behaviour& behaviour, int parent, int first, int count) {
    growBy(behaviour, parent, -count);
    behaviour.nodes.erase(behaviour.nodes.begin() + first, behaviour.nodes.begin() + first + count);
}

void changeTask(Behaviour& behaviour, int node, Task task) {
    const BehaviourNode was = behaviour.nodes[node];
    behaviour.nodes[node].task = task;
    if (!isComposite(task)) {
        eraseUnder(behaviour, node, node + 1, was.size - 1);
    } else if (!isComposite(was.task)) {
        insertUnder(behaviour, node, node + 1, was.task);
    }
}

std::optional<TreeCursor> ifWellFormed(TreeCursor at) {
    return isWellFormed(at.behaviour) ? std::optional(std::move(at)) : std::nullopt;
}

} // namespace

int parentOf(const Behaviour& behaviour, int node) {
    int parent = node - 1;
    while (parent >= 0 && parent + behaviour.nodes[parent].size <= node) {
        --parent;
    }
    return parent;
}

std::optional<TreeCursor> withNodeAdded(TreeCursor at) {
    auto& [behaviour, node] = at;
    if (behaviour.nodes.size() == 1) {
        changeTask(behaviour, node, Task::Sequence);
    }
    const int parent = isComposite(behaviour.nodes[node].task) ? node : parentOf(behaviour, node);
    node += behaviour.nodes[node].size;
    insertUnder(behaviour, parent, node, Task::Wait);
    return ifWellFormed(std::move(at));
}

std::optional<TreeCursor> withNodeRemoved(TreeCursor at) {
    auto& [behaviour, node] = at;
    int parent = parentOf(behaviour, node);
    while (parent >= 0 && behaviour.nodes[parent].size == behaviour.nodes[node].size + 1) {
        node = std::exchange(parent, parentOf(behaviour, parent));
    }
    eraseUnder(behaviour, parent, node, behaviour.nodes[node].size);
    --node;
    return ifWellFormed(std::move(at));
}

std::optional<TreeCursor> withNodeMovedUp(TreeCursor at) {
    auto& [behaviour, node] = at;
    const int parent = parentOf(behaviour, node);
    if (node == parent + 1) {
        return std::nullopt;
    }
    int before = node - 1;
    while (parentOf(behaviour, before) != parent) {
        before = parentOf(behaviour, before);
    }
    const auto nodes = behaviour.nodes.begin();
    std::rotate(nodes + before, nodes + node, nodes + node + nodes[node].size);
    node = before;
    return at;
}

std::optional<TreeCursor> withNodeMovedDown(TreeCursor at) {
    const std::vector<BehaviourNode>& nodes = at.behaviour.nodes;
    const int after = at.node + nodes[at.node].size;
    if (after == std::ssize(nodes) || parentOf(at.behaviour, after) != parentOf(at.behaviour, at.node)) {
        return std::nullopt;
    }
    const int place = at.node + nodes[after].size;
    return TreeCursor{withNodeMovedUp({std::move(at.behaviour), after})->behaviour, place};
}

std::optional<TreeCursor> withNodeChanged(TreeCursor at, Task task) {
    changeTask(at.behaviour, at.node, task);
    return ifWellFormed(std::move(at));
}

} // namespace pathglass

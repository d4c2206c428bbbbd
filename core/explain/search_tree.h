#pragma once

#include "core/trace/snapshot.h"

namespace pathglass {

/// One way into a cell. A cell is in the tree once for each way that the search kept, however briefly.
struct TreeNode {
    Node node;              ///< with the G, H and F of this way, and its state at the tree's moment
    int opened = 0;         ///< the step that found it
    int taken = 0;          ///< the step that expanded it, or 0
    int beaten = 0;         ///< the step that put another way in its place, or 0
    bool overBound = false; ///< a search that deepens turned it down

    /// It leads nowhere, and never will.
    bool isDiscarded() const { return overBound || (beaten > 0 && taken == 0); }
    bool isSameAs(const TreeNode& other) const {
        return node.cell == other.node.cell && node.frontier == other.node.frontier && opened == other.opened;
    }
};

/// The tree of a search at one moment. It is read from the trace a node at a time, so its cost is that of the part that
/// is asked for. A search that deepens has the tree of its current bound, in which a node that it has backed out of is
/// Unseen again. A search that repairs has its parents as they stand, without steps.
class SearchTree {
public:
    /// The snapshot must outlive it.
    explicit SearchTree(const Snapshot& snapshot) : snapshot_(snapshot), trace_(snapshot.trace()) {}

    /// The start, and the goals of a search from both ends. Empty if nothing was searched.
    std::vector<TreeNode> roots() const;
    /// In the order that they were found.
    std::vector<TreeNode> childrenOf(const TreeNode& parent) const;
    std::optional<TreeNode> parentOf(const TreeNode& child) const;

    /// The node that the step took or, at the end of a search that stops on sight, the goal.
    std::optional<TreeNode> current() const;
    /// The way into a cell that the search holds now.
    std::optional<TreeNode> find(Cell cell) const;

private:
    const Traits& traits() const { return trace_.search().settings.traits(); }
    int now() const { return snapshot_.moment.step; }
    std::vector<Visit> visitsOf(int step) const { return step == now() ? snapshot_.visits : trace_.visits(step); }

    Node nodeAfter(Cell cell, const CellEvent& event) const;
    /// The last way into a cell that was found up to step `by`.
    std::optional<TreeNode> wayInto(Cell cell, int frontier, int by) const;
    std::vector<TreeNode> openedFrom(const TreeNode& parent) const;
    std::vector<TreeNode> pointingAt(const TreeNode& parent) const;

    /// The nearest step from `first` on, going by `direction`, whose path has at most `length` nodes; 0 if none.
    int stepWithPathUpTo(int length, int first, int direction) const;
    TreeNode branchTakenAt(int step) const;
    std::vector<TreeNode> branchesFrom(const TreeNode& parent) const;

    const Snapshot& snapshot_;
    const Trace& trace_;
};

} // namespace pathglass

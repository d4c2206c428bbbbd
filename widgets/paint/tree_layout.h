#pragma once

#include "core/explain/search_tree.h"
#include "widgets/paint/scene.h"

#include <QRectF>

namespace pathglass {

struct TreeBox {
    TreeNode node;
    int row = 0;
    int parent = -1;        ///< among the boxes
    bool isDistant = false; ///< the nodes between it and that one are folded away
    bool onRoute = false;
    int folded = 0; ///< how many of its children are left out
    QRectF box{};
};

/// As much of a scene's search tree as fits an area: the way to one node, and then what branches off nearest to it.
class TreeLayout {
public:
    /// Without a `focus`, that node is the chosen cell's or else the step's.
    TreeLayout(const Scene& scene, const QRectF& area, double smallestType, std::optional<TreeNode> focus = {});

    /// Parents come before their children.
    const std::vector<TreeBox>& boxes() const { return boxes_; }
    double typeSize() const { return type_; }

private:
    std::vector<TreeNode> shownChildren(const TreeNode& parent) const;
    double emsOf(const TreeNode& node) const;
    void addSpine(const TreeNode& focus, int rows);
    void addBranches(int columns, int rows);
    void place(const QRectF& area, double smallestType);

    const Scene& scene_;
    SearchTree tree_;
    std::vector<TreeBox> boxes_;
    std::vector<int> ranks_; ///< of each box among its parent's children
    double ems_ = 0;         ///< the width of a box
    double type_ = 0;
};

} // namespace pathglass

#pragma once

#include "widgets/paint/theme.h"
#include "widgets/paint/tree_layout.h"

#include <QPainter>

namespace pathglass {

/// The search tree of a scene with its key, folded to fit. Nothing, if the scene has no search.
void paintSearchTree(QPainter& painter, const QRectF& area, const Scene& scene, const Theme& theme, double smallestType,
                     const std::optional<TreeNode>& focus = {});

/// Where that puts the nodes. The scene must have a search.
TreeLayout treeLayoutOf(const QRectF& area, const Scene& scene, double smallestType,
                        const std::optional<TreeNode>& focus = {});

} // namespace pathglass

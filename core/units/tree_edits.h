#pragma once

#include "core/units/play_scene.h"

namespace pathglass {

/// A well-formed behaviour, and one of its nodes.
struct TreeCursor {
    Behaviour behaviour;
    int node = 0;
};

/// -1 for the root.
int parentOf(const Behaviour& behaviour, int node);

/// Each gives the tree after the edit, at the node to go on from, or nothing if no well-formed tree would be left.

/// A wait, as a composite's last child or after a leaf. A lone leaf is put in a sequence first.
std::optional<TreeCursor> withNodeAdded(TreeCursor at);
/// With its subtree, and any composites that it leaves empty.
std::optional<TreeCursor> withNodeRemoved(TreeCursor at);
std::optional<TreeCursor> withNodeMovedUp(TreeCursor at);
std::optional<TreeCursor> withNodeMovedDown(TreeCursor at);
/// A leaf that becomes a composite is kept as its child; a composite that becomes a leaf loses its children.
std::optional<TreeCursor> withNodeChanged(TreeCursor at, Task task);

} // namespace pathglass
